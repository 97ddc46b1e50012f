// Tries a sentence against the guardrail as it stands in the form.

document.addEventListener("DOMContentLoaded", () => {
  const box = document.getElementById("guardrail-try");
  if (!box) return;
  const [sentence, button, result] = box.querySelectorAll("input, button, [role=status]");
  let latest = 0;

  function show({ verdict, tone }) {
    result.className = tone ? `ho-text ho-note ho-${tone}` : "ho-text";
    result.textContent = verdict;
  }

  async function check() {
    const attempt = ++latest;
    const body = new FormData(document.getElementById("guardrail_form"));
    body.delete("_ticket"); // that is for saving
    body.set("sentence", sentence.value);
    if (box.dataset.team) body.set("team", box.dataset.team);
    show({ verdict: box.dataset.busy });
    const answer = await fetch(box.dataset.url, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => ({ verdict: box.dataset.failed, tone: "bad" }));
    if (attempt === latest) show(answer);
  }

  button.addEventListener("click", check);
  sentence.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && check());
});
