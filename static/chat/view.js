// The whole chat, drawn into the markup of templates/chat/view.html.

import { mountComposer } from "./composer.js";
import { initial, part, phrase, setText } from "./dom.js";
import { followTheEnd } from "./scrolling.js";
import { Transcript } from "./transcript.js";

/** @import { Chat } from "./client.js" */
/** @import { Look, Session, State } from "./types.js" */

const PRESENCE_REFRESH_MS = 20_000;
const COPIED_MS = 1500;
const ANNOUNCED_MS = 1000;

/**
 * Draws `chat` in `root` and connects it.
 * @param {HTMLElement} root
 * @param {Chat} chat
 * @param {Look} look
 * @param {{ canRestart?: boolean }} [options] whether the visitor may start a new conversation
 */
export function mountChat(root, chat, look, { canRestart = false } = {}) {
  const transcript = new Transcript(root, chat, look);
  const scrolling = followTheEnd(root);
  /** @type {Session | null} The conversation before "New chat", in case that was a slip. */
  let previous = null;
  let drawn = chat.getSnapshot();
  /** @type {number | null} Null until history has loaded, which is not news. */
  let seenUpTo = null;
  let lastSent = "";
  let frame = 0;

  function draw() {
    const state = chat.getSnapshot();
    const focused = root.querySelector(":focus");
    transcript.draw(state);
    drawFrame(root, state, canRestart);
    drawDesk(root, state);
    part(root, "previous").hidden = !previous;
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
    else if (drawn.session && state.session !== drawn.session) seenUpTo = null;
    if (state.connection !== "open") return [];
    const from = seenUpTo ?? Infinity;
    seenUpTo = state.events.at(-1)?.seq ?? 0;
    return state.events.filter(({ seq }) => seq > from);
  }

  /** @param {Session | null} session */
  function switchTo(session) {
    const state = chat.getSnapshot();
    previous = session || state.connection === "expired" ? null : state.session;
    seenUpTo = null;
    chat.resume(session);
  }

  dress(root, look, transcript);
  mountComposer(root, chat);
  wireDesk(root, chat);
  root.addEventListener("click", copyCode);
  part(root, "restart").addEventListener("click", () => switchTo(null));
  part(root, "previous").addEventListener("click", () => switchTo(previous));
  chat.subscribe(() => {
    const sent = chat.getSnapshot().outbox.at(-1)?.client_id;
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
  root.classList.toggle("is-busy", state.running.length > 0);
  root.dataset.connection = connection;
  part(root, "welcome").hidden = !fresh && !state.events.length && !state.outbox.length;
  part(root, "restart").hidden = !canRestart || !state.session;
  part(root, "composer").hidden = over && !canRestart;
  part(root, "stop").hidden = !state.running.length;
  const owner = conversation?.status === "closed" ? "" : (conversation?.owner_name ?? "");
  setText(part(root, "owner"), owner);
  part(root, "with").hidden = !owner || owner === part(root, "title").textContent;
  setText(part(root, "connection"), connection === "reconnecting" ? phrase(root, "reconnecting") : "");
  setText(part(root, "error"), error ? phrase(root, `error-${error.code}`) || error.detail : "");
}

/** The ways to a person and back. @param {HTMLElement} root @param {State} state */
function drawDesk(root, { conversation, connection, events, running }) {
  const options = connection === "expired" ? undefined : conversation?.options;
  const roles = events.flatMap((event) => (event.type === "message" ? event.role : []));
  // Once staff have written, their presence is news only if they have since gone and the visitor writes on.
  const answered = (options?.staff_online ? roles.findLast((role) => role !== "user") : roles.at(-1)) === "staff";
  const withStaff = options && conversation?.status === "with_staff";
  part(root, "back").hidden = !options?.back;
  part(root, "person").hidden = !options?.person;
  // Who "back" leads to can change while a turn runs. A person can be asked for at any time.
  part(root, "back").inert = running.length > 0 && !withStaff;
  part(root, "desk").hidden = !withStaff || answered;
  if (!withStaff) return;
  const presence = options.staff_online ? "online" : options.email_left ? "email-left" : "offline";
  part(root, "desk").dataset.presence = presence;
  setText(part(root, "presence"), phrase(root, presence));
  part(root, "contact").hidden = presence !== "offline";
}

/** @param {HTMLElement} root @param {Chat} chat */
function wireDesk(root, chat) {
  part(root, "back").addEventListener("click", chat.back);
  part(root, "person").addEventListener("click", chat.person);
  part(root, "contact").addEventListener("submit", (event) => {
    event.preventDefault();
    void chat.contact(/** @type {HTMLInputElement} */ (part(root, "email")).value);
  });
  // Staff come and go without an event in the conversation.
  setInterval(() => {
    if (chat.getSnapshot().conversation?.status === "with_staff" && !document.hidden) void chat.refresh();
  }, PRESENCE_REFRESH_MS);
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
