/** @import { Look, Session } from "./types.js" */
/** @typedef {{ team: string, look: Look | null, lookUrl: string, origin?: string }} Config */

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
  const response = await fetch(lookUrl, { headers: { Authorization: `Bearer ${encodeURI(session.token)}` } });
  return response.ok ? response.json() : null;
}
