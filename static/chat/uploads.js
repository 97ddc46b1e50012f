import { filesUrl, withToken } from "./files.js";
import { mountTray } from "./tray.js";

/** @import { Chat } from "./client.js" */

/**
 * The visitor's tray, whose files go to whichever conversation is open.
 * @param {HTMLElement} root @param {Chat} chat @param {() => void} changed
 */
export function mountUploads(root, chat, changed) {
  /** @type {string | undefined} */
  let uploadedTo;
  const tray = mountTray(root, post, changed);

  /** @param {FormData} body @param {AbortSignal} signal */
  async function post(body, signal) {
    const session = await chat.start();
    if (!session) throw new Error("The conversation could not be started.");
    uploadedTo = session.id;
    return fetch(filesUrl(root, session), { ...withToken(session), method: "POST", body, signal });
  }

  chat.subscribe(() => {
    if (!uploadedTo || uploadedTo === chat.getSnapshot().session?.id) return;
    uploadedTo = undefined;
    tray.uploadAgain();
  });
  return tray;
}
