// Starts the chat on its own page.

import { createChat } from "./client.js";
import { lookFor, pageConfig } from "./config.js";
import { part } from "./dom.js";
import { mountChat } from "./view.js";

const config = pageConfig();
const chat = createChat({ team: config.team, baseUrl: location.origin, storage: browserStorage() });

/** Reading it throws where the visitor has blocked site data; the chat then lasts until a reload. */
function browserStorage() {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

/** Takes the conversation from a resume link, and the token out of the address bar and history. */
function followResumeLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [link.get("conversation"), link.get("token")];
  if (!id || !token) return false;
  history.replaceState(null, "", location.pathname + location.search);
  chat.resume({ id, token });
  return true;
}

followResumeLink();
const look = await lookFor(config, chat.getSnapshot().session);
addEventListener("hashchange", () => followResumeLink() && !look && location.reload());

if (look) {
  const root = part(document, "chat");
  document.title = look.title;
  document.querySelector(".notice-page")?.remove();
  mountChat(root, chat, look, { canRestart: config.look !== null });
  if (matchMedia("(pointer: fine)").matches) part(root, "input").focus();
} else {
  chat.disconnect();
}
