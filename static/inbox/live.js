// Keeps a server-drawn part of the page fresh. Each fetch also tells the server that the operator is online.

import { part, phrase, setText } from "../chat/dom.js";

export const EVERY_MS = 3000;
export const PATIENCE_MS = 15_000;
const REACTION_MS = 600;
const title = document.title;

/**
 * @param {HTMLElement} region its data-url answers with its content
 * @param {() => void} [onDraw]
 * @returns {() => Promise<void>} fetches it now
 */
export function keepFresh(region, onDraw) {
  let drawn = "";
  let timer = 0;
  let latest = 0;
  let pressed = false;

  async function refresh() {
    clearTimeout(timer);
    const ticket = ++latest;
    const { text: html, trouble } = await fetchText(region.dataset.url ?? "");
    if (ticket !== latest) return;
    showTrouble(trouble);
    // A button that is replaced while it is held down never gets its click.
    if (html && html !== drawn && !pressed) draw(html);
    timer = setTimeout(refresh, EVERY_MS);
  }

  /** @param {string} html from our own templates, which escape what people wrote */
  function draw(html) {
    const focused = region.querySelector(":focus")?.id;
    const before = buttonsIn(region);
    region.innerHTML = drawn = html;
    if (buttonsIn(region) !== before) holdClicks(region);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    settle();
  }

  function settle() {
    const count = Number(region.querySelector("[data-attention]")?.getAttribute("data-attention"));
    document.title = count ? `(${count}) ${title}` : title;
    onDraw?.();
  }

  region.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[aria-disabled=true]")) event.preventDefault();
  });
  region.addEventListener("pointerdown", ({ button }) => (pressed = button === 0));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (pressed = false));
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  settle();
  void refresh();
  return refresh;
}

/** @param {HTMLElement} region */
function buttonsIn(region) {
  return [...region.querySelectorAll("button")].map((button) => button.id).join();
}

/** A click meant for the button that was there a moment ago must not approve another call. @param {HTMLElement} region */
function holdClicks(region) {
  for (const button of region.querySelectorAll("button")) {
    button.ariaDisabled = "true";
    setTimeout(() => (button.ariaDisabled = null), REACTION_MS);
  }
}

/** @param {string} url @returns {Promise<{ text?: string, trouble?: string }>} */
export async function fetchText(url) {
  try {
    const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? { text: await response.text() } : { trouble: troubleWith(response) ?? "offline" };
  } catch {
    return { trouble: "offline" };
  }
}

/** @param {Response} response @returns {string | undefined} the name of a phrase */
export function troubleWith(response) {
  if (response.type === "opaqueredirect") return "signed-out";
  if (response.status === 403) return "forbidden";
  return response.status === 404 ? "gone" : undefined;
}

/** @param {string} [name] */
function showTrouble(name) {
  setText(part(document, "trouble"), name ? phrase(document, name) : "");
  part(document, "trouble").hidden = !name;
}
