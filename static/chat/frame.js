// Starts the chat inside the widget's frame. widget.js is the other end of these messages.

import { createChat } from "./client.js";
import { followLanguage, lookFor, pageConfig } from "./config.js";
import { isComposing, part, phrase } from "./dom.js";
import { KEPT_CHATS } from "./earlier.js";
import { mountChat } from "./view.js";

/** @import { ChatEvent, Session } from "./types.js" */

const config = pageConfig();
const root = part(document, "chat");
/** @type {string | null} A copy of what the site's page stores, because browsers may deny a frame any storage. */
let saved = null;
let saves = 0;

/** @param {object} message */
function tell(message) {
  parent.postMessage(message, config.origin ?? location.origin);
}

/** @param {string | null} value */
function save(value) {
  saved = value;
  tell({ type: "save", value, saves: ++saves });
}

/** @param {{ session?: Session, saved: string | null, typed?: string | null }} start */
async function begin({ session, ...start }) {
  saved = start.saved;
  const storage = {
    getItem: () => saved,
    setItem: (/** @type {string} */ _key, /** @type {string} */ value) => save(value),
    removeItem: () => save(null),
  };
  const typed = { text: start.typed ?? "", keep: (/** @type {string} */ text) => tell({ type: "typed", text }) };
  const { team, basePath, language } = config;
  const chat = createChat({ team, baseUrl: location.origin, basePath, language, session, storage, keep: KEPT_CHATS });
  const look = await lookFor(config, chat.getSnapshot().session);
  if (!look) return console.error("Handoff: a private team's widget needs a valid data-conversation and data-token.");
  followLanguage(chat, look);
  mountChat(root, chat, look, { canRestart: config.look !== null && !session, typed });
  const [open, close, unread] = ["open", "close", "unread"].map((name) => phrase(root, name));
  const { lang, dir } = document.documentElement;
  tell({ type: "ready", look, labels: { open, close, unread }, lang, dir });

  let told = "";
  chat.subscribe(() => {
    const at = chat.getSnapshot().events.findLast(callsForAttention)?.at ?? "";
    if (at !== told) tell({ type: "reply", at: (told = at) });
  });
}

/** @param {ChatEvent} event */
function callsForAttention(event) {
  if (event.type === "turn.ended") return event.turn.status === "failed";
  if (event.type === "question") return event.approver === "visitor";
  return event.type === "message" && event.role !== "user";
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || origin !== config.origin) return;
  if (data.type === "start") void begin(data);
  // Another tab's change is stale if ours is still on its way to overwrite it.
  if (data.type === "saved" && data.saves === saves) {
    saved = data.value;
    dispatchEvent(new StorageEvent("storage"));
  }
  if (data.type === "focus") part(root, matchMedia("(pointer: fine)").matches ? "input" : "scroller").focus();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !isComposing(event) && !root.querySelector("dialog[open]")) tell({ type: "close" });
});
part(root, "close").hidden = false;
part(root, "close").addEventListener("click", () => tell({ type: "close" }));
tell({ type: "loaded" });
