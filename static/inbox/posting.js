import { phrase } from "../chat/dom.js";
import { PATIENCE_MS, troubleWith } from "./live.js";

/**
 * @param {string} url @param {FormData} body
 * @param {{ patience?: number, failure?: string }} [options] `failure` names the phrase for no answer at all
 * @returns {Promise<{ answer?: any, problem: string }>} `problem` is "" if nothing went wrong
 */
export async function post(url, body, { patience = PATIENCE_MS, failure = "failed" } = {}) {
  try {
    const [headers, signal] = [{ Accept: "application/json" }, AbortSignal.timeout(patience)];
    const response = await fetch(url, { method: "POST", body: withCsrfToken(body), headers, signal, redirect: "manual" });
    if (response.headers.get("Content-Type") !== "application/json") {
      return { problem: phrase(document, troubleWith(response) ?? failure) };
    }
    const answer = await response.json();
    return response.ok ? { answer, problem: "" } : { problem: answer.error.detail };
  } catch {
    return { problem: phrase(document, failure) };
  }
}

/** Signing in again replaces the token that the page was drawn with. @param {FormData} body */
export function withCsrfToken(body) {
  const current = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  if (current) body.set("csrfmiddlewaretoken", current);
  return body;
}
