import { part } from "./dom.js";

/** @import { Chat } from "./client.js" */
/** @import { Typed, Unsent } from "./types.js" */

/** Wires up the message box. @param {HTMLElement} root @param {Chat} chat @param {Typed} [typed] */
export function mountComposer(root, chat, typed) {
  const form = /** @type {HTMLFormElement} */ (part(root, "composer"));
  const input = /** @type {HTMLTextAreaElement} */ (part(root, "input"));
  /** @type {WeakSet<Unsent>} */
  const givenBack = new WeakSet();

  /** @param {string} text */
  function fill(text) {
    input.value = text;
    fit();
  }

  function fit() {
    typed?.keep(input.value);
    form.classList.toggle("is-blank", !input.value.trim());
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight}px`;
  }

  input.addEventListener("input", fit);
  addEventListener("resize", fit); // a closed widget has no size to fit to
  input.addEventListener("keydown", (event) => {
    // Safari ends the composition before the Enter that confirms it, and marks that Enter with 229 alone.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    fill("");
    chat.send(text);
    input.focus();
  });
  part(root, "stop").addEventListener("click", chat.cancel);

  chat.subscribe(() => {
    const refused = chat.getSnapshot().refused.filter((message) => !givenBack.has(message));
    if (!refused.length) return;
    for (const message of refused) givenBack.add(message);
    fill([...refused.map((message) => message.text), input.value].filter(Boolean).join("\n\n"));
  });
  fill(typed?.text ?? input.value);
}
