// Sends the form without leaving the page, so that the key stays in its box and the server never returns it.

const form = document.getElementById("connect-model");
const words = form.dataset;
const addresses = JSON.parse(document.getElementById("addresses").textContent);
const typeNames = document.getElementById("type-names");
const nameBoxes = ["id_name", "id_cheap_name"].map((id) => document.getElementById(id));

function offerModels(models) {
  for (const [index, box] of nameBoxes.entries()) {
    const current = document.getElementById(box.id);
    const list = Object.assign(document.createElement("select"), { id: box.id, name: box.name });
    list.add(new Option(index ? words.none : words.choose, ""));
    for (const model of models) list.add(new Option(model, model, false, model === current.value));
    current.replaceWith(models.length ? list : box);
  }
  typeNames.hidden = !models.length;
}

function report(place, tone, ...lines) {
  place.className = `ho-note ${tone}`;
  place.replaceChildren(
    ...lines.filter(Boolean).map((textContent, index) =>
      Object.assign(document.createElement("p"), { textContent, className: index ? "ho-help" : "" }),
    ),
  );
  place.hidden = false;
}

async function send(button) {
  const body = new FormData(form, button);
  button.disabled = true;
  try {
    return await (await fetch(location.href, { method: "POST", body })).json();
  } catch {
    return { advice: words.noAnswer };
  } finally {
    button.disabled = false;
  }
}

function showService() {
  const usual = addresses[form.elements.preset.value];
  Object.assign(form.elements.base_url, { placeholder: usual || "https://", required: !usual });
  document.getElementById("id_base_url_helptext").hidden = !usual;
  for (const result of form.querySelectorAll("[role=status]")) result.hidden = true;
  offerModels([]);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const place = document.getElementById(`${event.submitter.value}-result`);
  report(place, "ho-info", words.waiting);
  const answer = await send(event.submitter);
  if (answer.next) {
    location.assign(answer.next);
  } else if (answer.models) {
    offerModels(answer.models);
    report(place, "ho-good", answer.models.length ? words.works : words.noModels);
  } else {
    report(place, "ho-bad", answer.advice, answer.detail);
  }
});
typeNames.addEventListener("click", () => offerModels([]));
form.elements.preset.addEventListener("change", () => {
  form.elements.base_url.value = ""; // or the next service's key would be sent to the last one's address
  showService();
});
showService();
