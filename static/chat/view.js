// The whole chat, drawn into the markup of templates/chat/view.html.

import { ignoreDoubleClicks } from "./clicks.js";
import { mountComposer } from "./composer.js";
import { mountDesk } from "./desk.js";
import { initial, part, phrase, setText } from "./dom.js";
import { mountEarlier } from "./earlier.js";
import { mountRating } from "./rating.js";
import { followTheEnd } from "./scrolling.js";
import { Transcript } from "./transcript.js";

/** @import { Chat } from "./client.js" */
/** @import { Look, State, Typed } from "./types.js" */

const COPIED_MS = 1500;
const ANNOUNCED_MS = 1000;

/**
 * Draws `chat` in `root` and connects it.
 * @param {HTMLElement} root
 * @param {Chat} chat
 * @param {Look} look
 * @param {{ canRestart?: boolean, typed?: Typed }} [options] `canRestart`: the visitor may start a new conversation
 */
export function mountChat(root, chat, look, { canRestart = false, typed } = {}) {
  const transcript = new Transcript(root, chat, look);
  const scrolling = followTheEnd(root);
  const drawDesk = mountDesk(root, chat);
  const drawEarlier = mountEarlier(root, chat, canRestart);
  const drawRating = mountRating(root, chat);
  let drawn = chat.getSnapshot();
  /** @type {number | null} Null until history has loaded, which is not news. */
  let seenUpTo = null;
  let startedHere = false; // such a conversation has no history
  let lastSent = "";
  let frame = 0;

  function draw() {
    const state = chat.getSnapshot();
    const focused = root.querySelector(":focus");
    transcript.draw(state);
    drawFrame(root, state, canRestart);
    drawDesk(state);
    drawEarlier(state);
    drawRating(state);
    if (focused && !focused.checkVisibility()) restoreFocus(root);
    for (const event of takeNews(state)) {
      announce(root, transcript.spoken(event));
      const whole = event.type === "message" && event.id !== drawn.draft?.id && transcript.replyEntry(event.id);
      if (whole) scrolling.stopAt(whole);
    }
    drawn = state;
  }

  /** The events that arrived while the visitor was here, since the last drawing. @param {State} state */
  function takeNews(state) {
    if (!state.session) seenUpTo = 0;
    else if (state.session !== drawn.session && !startedHere) seenUpTo = null;
    if (state.connection !== "open") return [];
    const from = seenUpTo ?? Infinity;
    seenUpTo = state.events.at(-1)?.seq ?? 0;
    return state.events.filter(({ seq }) => seq > from);
  }

  dress(root, look, transcript);
  ignoreDoubleClicks(root);
  mountComposer(root, chat, look, typed);
  root.addEventListener("click", copyCode);
  chat.subscribe(() => {
    const { session, outbox } = chat.getSnapshot();
    if (!session) startedHere = outbox.length > 0;
    else if (drawn.session && session !== drawn.session) startedHere = false;
    const sent = outbox.at(-1)?.client_id;
    if (sent && sent !== lastSent) scrolling.jump();
    lastSent = sent ?? "";
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  });
  chat.connect();
  draw();
}

/** @param {HTMLElement} root @param {Look} look @param {Transcript} transcript */
function dress(root, look, transcript) {
  root.style.setProperty("--accent", look.colour);
  root.style.setProperty("--on-accent", look.ink);
  setText(part(root, "title"), look.title);
  setText(part(root, "badge"), initial(look.title));
  part(root, "greeting").replaceChildren(...transcript.markdown(look.greeting));
  part(root, "starters").replaceChildren(...transcript.suggestionButtons(look.suggestions));
  root.hidden = false;
}

/** Everything around the transcript. @param {HTMLElement} root @param {State} state @param {boolean} canRestart */
function drawFrame(root, state, canRestart) {
  const { connection, conversation, error } = state;
  const over = connection === "expired";
  const fresh = !state.events.length && !state.outbox.length && (!state.session || over || connection === "open");
  root.classList.toggle("is-fresh", fresh);
  root.dataset.connection = connection;
  part(root, "welcome").hidden = !fresh && !state.events.length && !state.outbox.length;
  part(root, "composer").hidden = over && !canRestart;
  part(root, "stop").hidden = !state.running.length;
  part(root, "stop").ariaDisabled = String(state.stopping !== null);
  const owner = conversation?.status === "closed" ? "" : (conversation?.owner_name ?? "");
  setText(part(root, "owner"), owner);
  part(root, "with").hidden = !owner || owner === part(root, "title").textContent;
  setText(part(root, "connection"), connection === "reconnecting" ? phrase(root, "reconnecting") : "");
  setText(part(root, "error"), error ? phrase(root, `error-${error.code}`) || error.detail : "");
}

/**
 * Screen readers get each reply once, whole, and never token by token.
 * @param {HTMLElement} root @param {string} text
 */
function announce(root, text) {
  if (!text) return;
  const line = Object.assign(document.createElement("p"), { textContent: text });
  part(root, "spoken").append(line);
  setTimeout(() => line.remove(), ANNOUNCED_MS);
}

/** For when the focused button has gone. A phone's keyboard should not open unasked. @param {HTMLElement} root */
function restoreFocus(root) {
  part(root, matchMedia("(pointer: coarse)").matches ? "scroller" : "input").focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
async function copyCode({ target }) {
  const button = target instanceof Element ? target.closest('[data-part="copy"]') : null;
  const code = button?.closest("figure")?.querySelector("code");
  if (!button || !code) return;
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.classList.add("is-done");
    setTimeout(() => button.classList.remove("is-done"), COPIED_MS);
  } catch {
    getSelection()?.selectAllChildren(code); // plain HTTP has no clipboard
  }
}
