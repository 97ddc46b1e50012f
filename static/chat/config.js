/** @import { Chat } from "./client.js" */
/** @import { Look, Session } from "./types.js" */
/** @typedef {{ team: string, look: Look | null, lookUrl: string, basePath: string, language: string, origin?: string }} Config */

const RETRY_MS = 3000;

/** @returns {Config} */
export function pageConfig() {
  return JSON.parse(document.getElementById("chat-config")?.textContent ?? "");
}

/**
 * A private team's look is not in the page: it is told only to someone who holds a token.
 * @param {Config} config @param {Session | null} session @returns {Promise<Look | null>}
 */
export async function lookFor({ look, lookUrl }, session) {
  if (look || !session) return look;
  const headers = { Authorization: `Bearer ${encodeURI(session.token)}` };
  for (;;) {
    const response = await fetch(lookUrl, { headers }).catch(() => null);
    if (response && response.status < 500) return response.ok ? response.json() : null;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS)); // an outage says nothing about the token
  }
}

/**
 * Loads the page again in its conversation's language, unless the address names one.
 * @param {Chat} chat @param {Look} look
 */
export function followLanguage(chat, look) {
  const url = new URL(location.href);
  if (url.searchParams.has("language")) return;
  const stop = chat.subscribe(() => {
    const language = chat.getSnapshot().conversation?.language ?? "";
    if (language === document.documentElement.lang || !look.languages.includes(language)) return;
    stop();
    url.searchParams.set("language", language);
    location.replace(url);
  });
}
