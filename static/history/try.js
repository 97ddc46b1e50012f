// The test chat, and beside it the server's account of each turn.

import { createChat } from "../chat/client.js";
import { part, setChildren } from "../chat/dom.js";
import { browserStorage, typedInThisTab } from "../chat/storage.js";
import { mountChat } from "../chat/view.js";

const NEWS = ["handoff", "turn.waiting", "turn.ended"];

const { team, session, look } = JSON.parse(document.getElementById("try-config").textContent);
const panel = document.getElementById("turns");
const { basePath } = panel.dataset;
const chat = createChat({ team, session, baseUrl: location.origin, basePath, storage: browserStorage("sessionStorage") });
let cards = new Map([...panel.children].map((card) => [card.outerHTML, card]));
let shownUpTo = 0;

chat.subscribe(() => {
  const seq = chat.getSnapshot().events.findLast(({ type }) => NEWS.includes(type))?.seq ?? 0;
  if (seq > shownUpTo) void refresh((shownUpTo = seq));
});
mountChat(part(document, "chat"), chat, look, { typed: typedInThisTab(`try:${team}`) });

/** A card that has not changed is kept, so whatever was opened in it stays open. */
async function refresh(seq) {
  const response = await fetch(panel.dataset.url).catch(() => null);
  const html = response?.ok && !response.redirected ? await response.text().catch(() => null) : null;
  if (seq !== shownUpTo) return;
  if (html === null) return void (shownUpTo = 0); // tried again at the next change, such as reconnecting
  const fresh = new DOMParser().parseFromString(html, "text/html").body.children;
  cards = new Map([...fresh].map((card) => [card.outerHTML, cards.get(card.outerHTML) ?? card]));
  setChildren(panel, [...cards.values()]);
  panel.scrollTop = panel.lastElementChild.offsetTop;
}
