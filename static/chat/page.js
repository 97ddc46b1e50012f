// Starts the chat on its own page.

import { createChat } from "./client.js";
import { followLanguage, lookFor, pageConfig } from "./config.js";
import { part } from "./dom.js";
import { KEPT_CHATS } from "./earlier.js";
import { browserStorage, typedInThisTab } from "./storage.js";
import { mountChat } from "./view.js";

const config = pageConfig();
const storage = browserStorage("localStorage");
const { team, basePath, language } = config;
const chat = createChat({ team, baseUrl: location.origin, basePath, language, storage, keep: KEPT_CHATS });
const notice = document.querySelector(".notice-page");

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
notice?.toggleAttribute("hidden", true); // it may not be true
const look = await lookFor(config, chat.getSnapshot().session);
addEventListener("hashchange", () => followResumeLink() && !look && location.reload());

if (look) {
  const root = part(document, "chat");
  document.title = look.title;
  followLanguage(chat, look);
  mountChat(root, chat, look, { canRestart: config.look !== null, typed: typedInThisTab(config.team) });
  if (matchMedia("(pointer: fine)").matches) part(root, "input").focus();
} else {
  notice?.toggleAttribute("hidden", false);
  chat.disconnect();
}
