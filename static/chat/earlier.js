// Starting a new chat, and reopening an earlier one.

import { part, phrase, setText, shortTime, stamp } from "./dom.js";

/** @import { Chat } from "./client.js" */
/** @import { EarlierChat, State } from "./types.js" */

/** How many of a visitor's earlier chats their browser keeps. */
export const KEPT_CHATS = 20;

/**
 * @param {HTMLElement} root @param {Chat} chat @param {boolean} canRestart
 * @returns {(state: State) => void} what draws them
 */
export function mountEarlier(root, chat, canRestart) {
  const dialog = /** @type {HTMLDialogElement} */ (part(root, "earlier"));
  let listed = "[]";

  /** @param {EarlierChat} earlier */
  function row({ key, title, at }) {
    const item = stamp(root, "earlier-chat");
    setText(part(item, "name"), title || phrase(root, "untitled"));
    setText(part(item, "time"), shortTime(at));
    item.addEventListener("click", () => {
      dialog.close();
      chat.reopen(key);
    });
    return item;
  }

  part(root, "restart").addEventListener("click", chat.reset);
  part(root, "previous").addEventListener("click", () => chat.reopen(chat.getSnapshot().earlier[0]?.key));
  part(root, "show-earlier").addEventListener("click", () => dialog.showModal());
  part(root, "forget").addEventListener("click", chat.forgetEarlier);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  return ({ earlier, session, outbox }) => {
    part(root, "restart").hidden = !canRestart || !(session || outbox.length);
    part(root, "previous").hidden = part(root, "show-earlier").hidden = !earlier.length;
    if (!earlier.length) dialog.close();
    if (listed === JSON.stringify(earlier)) return;
    listed = JSON.stringify(earlier);
    part(root, "earlier-chats").replaceChildren(...earlier.map(row));
  };
}
