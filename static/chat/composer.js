import { isComposing, part } from "./dom.js";
import { mountUploads } from "./uploads.js";

/** @import { Chat } from "./client.js" */
/** @import { Look, Typed, Unsent } from "./types.js" */

/** Wires up the message box. @param {HTMLElement} root @param {Chat} chat @param {Look} look @param {Typed} [typed] */
export function mountComposer(root, chat, look, typed) {
  const form = /** @type {HTMLFormElement} */ (part(root, "composer"));
  const input = /** @type {HTMLTextAreaElement} */ (part(root, "input"));
  /** @type {WeakSet<Unsent>} */
  const givenBack = new WeakSet();
  const tray = look.uploads ? mountUploads(root, chat, fit) : null;
  let awaitsUploads = false;

  /** @param {string} text */
  function fill(text) {
    input.value = text;
    fit();
  }

  function fit() {
    typed?.keep(input.value);
    form.classList.toggle("is-blank", !input.value.trim() && (!tray || tray.isEmpty()));
    input.style.height = "";
    if (input.value) input.style.height = `${input.scrollHeight}px`;
  }

  input.addEventListener("input", fit);
  addEventListener("resize", fit); // a closed widget has no size to fit to
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (awaitsUploads) return;
    awaitsUploads = true;
    const files = tray && !tray.isEmpty() ? await tray.ready() : [];
    awaitsUploads = false;
    if (!files) return;
    const text = input.value.trim();
    fill("");
    tray?.sent(files);
    chat.send(text, files);
    input.focus();
  });
  part(root, "stop").addEventListener("click", chat.cancel);

  chat.subscribe(() => {
    const refused = chat.getSnapshot().refused.filter((message) => !givenBack.has(message));
    if (!refused.length) return;
    for (const message of refused) givenBack.add(message);
    tray?.giveBack(refused.flatMap((message) => message.files ?? []));
    fill([...refused.map((message) => message.text), input.value].filter(Boolean).join("\n\n"));
  });
  fill(typed?.text ?? input.value);
}
