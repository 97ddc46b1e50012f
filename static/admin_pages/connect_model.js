// Sends the form without leaving the page, so that the key stays in its box and the server never returns it.

const form = document.getElementById("connect-model");
const words = form.dataset;
const addresses = JSON.parse(document.getElementById("addresses").textContent);
const typeNames = document.getElementById("type-names");
const whichModel = document.getElementById("which-model");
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

async function send(step) {
  const body = new FormData(form);
  body.set("step", step);
  try {
    return await (await fetch(location.href, { method: "POST", body })).json();
  } catch {
    return { advice: words.noAnswer };
  }
}

let latestPriceQuestion;
async function askForUnknownPrices() {
  const question = send("prices");
  latestPriceQuestion = question;
  const { unpriced } = await question;
  if (unpriced && question === latestPriceQuestion) showPrices(unpriced);
}

function showPrices(fields) {
  for (const prices of form.querySelectorAll("[data-prices-of]")) {
    prices.hidden = prices.disabled = !fields.includes(prices.dataset.pricesOf);
  }
}

function showService() {
  const usual = addresses[form.elements.preset.value];
  Object.assign(form.elements.base_url, { placeholder: usual || "https://", required: !usual });
  document.getElementById("id_base_url_helptext").hidden = !usual;
  for (const result of form.querySelectorAll("[role=status]")) result.hidden = true;
  offerModels([]);
  showPrices([]);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const place = document.getElementById(`${event.submitter.value}-result`);
  report(place, "ho-info", words.waiting);
  event.submitter.disabled = true;
  const answer = await send(event.submitter.value);
  event.submitter.disabled = false;
  if (answer.next) {
    location.assign(answer.next);
  } else if (answer.models) {
    offerModels(answer.models);
    const lines = [answer.unproven && words.unproven, !answer.models.length && words.noModels].filter(Boolean);
    report(place, lines.length ? "ho-info" : "ho-good", ...(lines.length ? lines : [words.works]));
  } else {
    report(place, "ho-bad", answer.advice, answer.detail);
  }
});
// On typing, not on leaving the box: fields that appeared then would move Connect from under the pointer.
let pause;
whichModel.addEventListener("input", ({ target }) => {
  if (!nameBoxes.some((box) => box.id === target.id)) return;
  clearTimeout(pause);
  pause = setTimeout(askForUnknownPrices, 300);
});
// A browser would press the form's first button, which is Test.
whichModel.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  whichModel.querySelector("[value=connect]").click();
});
typeNames.addEventListener("click", () => offerModels([]));
form.elements.preset.addEventListener("change", () => {
  form.elements.base_url.value = ""; // or the next service's key would be sent to the last one's address
  showService();
});
showService();
