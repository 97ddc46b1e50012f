// While a source is being read (data-busy), each data-live part of the page is kept fresh.
// A choice of files that the server would cut off is refused before it is sent.

const EVERY_MS = 1500;
const PATIENCE_MS = 15_000;

async function refresh() {
  const fresh = await fetchPage().catch(() => null);
  document.getElementById("offline").hidden = Boolean(fresh);
  for (const part of fresh ? document.querySelectorAll("[data-live]") : []) {
    const next = fresh.getElementById(part.id);
    // It is another page now: the next step, or the one to sign in.
    if (!next) return location.replace(location.pathname + location.search);
    if (part.open) next.open = true;
    if (!next.isEqualNode(part)) part.replaceWith(next);
  }
  refreshWhileBusy();
}

async function fetchPage() {
  const response = await fetch(location.pathname, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.status < 500 ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

function refreshWhileBusy() {
  if (document.querySelector("[data-busy]")) setTimeout(refresh, EVERY_MS);
}

refreshWhileBusy();

for (const input of document.querySelectorAll("input[data-max-bytes]")) {
  const problem = Object.assign(document.createElement("p"), { className: "ho-error", role: "alert", hidden: true });
  input.after(problem);
  input.addEventListener("change", () => {
    const { maxBytes, maxFiles, tooLarge, tooMany } = input.dataset;
    const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
    problem.textContent = bytes > maxBytes ? tooLarge : input.files.length > maxFiles ? tooMany : "";
    problem.hidden = !problem.textContent;
    input.setCustomValidity(problem.textContent);
  });
}
