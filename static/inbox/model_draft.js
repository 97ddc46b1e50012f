// A reply drafted by a model. It goes into an empty box, and beside one that holds the operator's own words.

import { part, phrase, setText } from "../chat/dom.js";
import { sourceItems } from "../chat/sources.js";
import { post } from "./posting.js";
import { typeInto } from "./typing.js";

const PATIENCE_MS = 180_000;

/** @param {HTMLElement} composer @param {HTMLTextAreaElement} input */
export function offerModelDrafts(composer, input) {
  const [button, card] = [part(composer, "ask-model"), part(composer, "model-draft")];
  const [words, offer] = [part(card, "words"), part(card, "offer")];
  const label = button.textContent ?? "";

  async function ask() {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    setText(button, phrase(composer, "drafting"));
    const options = { patience: PATIENCE_MS, failure: "no-draft" };
    const { answer, problem } = await post(button.dataset.url ?? "", new FormData(), options);
    button.ariaBusy = null;
    setText(button, label);
    setText(part(composer, "error"), problem);
    if (!answer) return;
    setText(words, answer.text);
    part(card, "cut").hidden = answer.complete;
    part(card, "pages").replaceChildren(...sourceItems(answer));
    card.hidden = offer.hidden = false;
    // Putting it in takes the focus, which must not happen to someone who is typing elsewhere.
    const isElsewhere = document.activeElement !== input && document.activeElement?.matches("textarea, select");
    if (!input.value && !isElsewhere) add();
  }

  function add() {
    const end = input.value.length;
    offer.hidden = true;
    typeInto(input, (input.value.trim() ? "\n\n" : "") + words.textContent, end, end);
  }

  button.addEventListener("click", (event) => event.detail > 1 || ask());
  part(card, "add").addEventListener("click", add);
  part(card, "discard").addEventListener("click", () => {
    card.hidden = true;
    input.focus();
  });
  // Once the draft has been sent or deleted, the remark about it is no longer true.
  const forget = () => offer.hidden && !input.value && (card.hidden = true);
  input.addEventListener("input", forget);
  composer.addEventListener("sent", forget);
}
