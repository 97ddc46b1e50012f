// Typing / in the reply box lists the canned replies. Arrows choose one, and Enter or Tab puts it in.

import { isComposing, part, setText, stamp } from "../chat/dom.js";
import { fetchText } from "./live.js";
import { typeInto } from "./typing.js";

/** @typedef {{ shortcut: string, text: string }} Reply */

const SHORTCUT = /(?<=^|\s)\/([\p{L}\p{M}\p{N}_-]*)$/u;
const BLANK = /\{\{\s*[A-Za-z_][\w-]*\s*\}\}/; // a variable that had no value
const MOST_SHOWN = 50;

/** @param {string} text @returns {string | undefined} */
export function firstBlank(text) {
  return text.match(BLANK)?.[0];
}

/** @param {HTMLElement} composer @param {HTMLTextAreaElement} input */
export function offerCannedReplies(composer, input) {
  const [list, button] = [part(composer, "canned"), part(composer, "open-canned")];
  /** @type {Reply[]} */ let replies = [];
  /** @type {Reply[]} */ let shown = [];
  let chosen = 0;
  let wanted = false;

  /** Each time that the list opens, since variables and replies may have changed. */
  async function load() {
    const { text } = await fetchText(list.dataset.url ?? "");
    if (text) replies = JSON.parse(text).replies;
    button.hidden = !replies.length;
    draw();
  }

  function typed() {
    return input.value.slice(0, input.selectionStart).match(SHORTCUT);
  }

  function draw() {
    const word = wanted ? typed()?.[1] : undefined;
    shown = word === undefined ? [] : matching(replies, word.toLowerCase());
    list.replaceChildren(...shown.map(optionFor));
    list.hidden = !shown.length;
    choose(Math.min(chosen, Math.max(shown.length - 1, 0)));
  }

  /** @param {Reply} reply @param {number} index */
  function optionFor(reply, index) {
    const option = stamp(composer, "canned");
    option.id = `canned-${index}`;
    setText(part(option, "shortcut"), `/${reply.shortcut}`);
    setText(part(option, "words"), reply.text);
    option.addEventListener("click", () => insert(reply));
    return option;
  }

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, at) => (option.ariaSelected = String(at === index)));
    list.children[index]?.scrollIntoView({ block: "nearest" });
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function close() {
    wanted = false;
    draw();
  }

  /** @param {Reply} reply */
  function insert({ text }) {
    const start = typed()?.index ?? input.selectionStart;
    typeInto(input, text, start, input.selectionStart);
    close();
    selectBlank(start);
  }

  /** @param {number} from @returns {boolean} whether there was one */
  function selectBlank(from) {
    const blank = firstBlank(input.value.slice(from));
    const at = blank ? input.value.indexOf(blank, from) : -1;
    if (blank) input.setSelectionRange(at, at + blank.length);
    return Boolean(blank);
  }

  /** @param {string} key @returns {boolean} whether the key was used */
  function press(key) {
    if (!shown.length) return key === "Tab" && selectBlank(input.selectionEnd);
    if (key === "ArrowDown") choose((chosen + 1) % shown.length);
    else if (key === "ArrowUp") choose((chosen || shown.length) - 1);
    else if (key === "Enter" || key === "Tab") insert(shown[chosen]);
    else if (key === "Escape") close();
    else return false;
    return true;
  }

  input.addEventListener("input", () => {
    const wasWanted = wanted;
    [wanted, chosen] = [typed() !== null, 0];
    draw();
    if (wanted && !wasWanted) void load();
  });
  input.addEventListener("keydown", (event) => {
    if (isComposing(event) || event.shiftKey || !press(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // or Ctrl+Enter would send a reply that nobody has read
  }, { capture: true });
  input.addEventListener("keyup", () => wanted && !typed() && close());
  input.addEventListener("click", close);
  input.addEventListener("blur", close);
  for (const each of [list, button]) each.addEventListener("mousedown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    const at = input.selectionEnd;
    if (!typed()) typeInto(input, /\S$/.test(input.value.slice(0, at)) ? " /" : "/", at, at);
    input.focus();
    wanted = true;
    draw();
  });
  void load();
}

/** By shortcut first, then by text. @param {Reply[]} replies @param {string} word */
function matching(replies, word) {
  const found = new Set([
    ...replies.filter(({ shortcut }) => shortcut.startsWith(word)),
    ...replies.filter(({ shortcut, text }) => `${shortcut} ${text}`.toLowerCase().includes(word)),
  ]);
  return [...found].slice(0, MOST_SHOWN);
}
