// Starts the chat inside the widget's frame. widget.js is the other end of these messages.

import { createChat } from "./client.js";
import { lookFor, pageConfig } from "./config.js";
import { part, phrase } from "./dom.js";
import { mountChat } from "./view.js";

/** @import { Session } from "./types.js" */

const config = pageConfig();
const root = part(document, "chat");

/** @param {object} message */
function tell(message) {
  parent.postMessage(message, config.origin ?? location.origin);
}

/** @param {{ session?: Session, saved: string | null }} start */
async function begin({ session, saved }) {
  // The site's page does the storing, because browsers may deny a frame any storage of its own.
  const storage = {
    getItem: () => saved,
    setItem: (/** @type {string} */ _key, /** @type {string} */ value) => tell({ type: "save", value }),
    removeItem: () => tell({ type: "save", value: null }),
  };
  const chat = createChat({ team: config.team, baseUrl: location.origin, session, storage });
  const look = await lookFor(config, chat.getSnapshot().session);
  if (!look) return console.error("Handoff: a private team's widget needs a valid data-conversation and data-token.");
  mountChat(root, chat, look, { canRestart: config.look !== null && !session });
  const [open, close, unread] = ["open", "close", "unread"].map((name) => phrase(root, name));
  tell({ type: "ready", look, labels: { open, close, unread } });

  let told = "";
  chat.subscribe(() => {
    const reply = chat.getSnapshot().events.findLast((event) => event.type === "message" && event.role !== "user");
    if (reply && reply.at !== told) tell({ type: "reply", at: (told = reply.at) });
  });
}

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || origin !== config.origin) return;
  if (data.type === "start") void begin(data);
  if (data.type === "focus") part(root, matchMedia("(pointer: fine)").matches ? "input" : "scroller").focus();
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing) tell({ type: "close" });
});
part(root, "close").hidden = false;
part(root, "close").addEventListener("click", () => tell({ type: "close" }));
tell({ type: "loaded" });
