/** @import { Typed } from "./types.js" */

/**
 * Reading it throws where the visitor has blocked site data.
 * @param {"localStorage" | "sessionStorage"} area
 */
export function browserStorage(area) {
  try {
    return window[area];
  } catch {
    return undefined;
  }
}

/** Keeps a half-typed message through a reload. Each tab has its own. @param {string} name @returns {Typed} */
export function typedInThisTab(name) {
  const [storage, key] = [browserStorage("sessionStorage"), `handoff:${name}:typed`];
  let text = "";
  try {
    text = storage?.getItem(key) ?? "";
  } catch {
    // The box starts empty.
  }
  return {
    text,
    keep(text) {
      try {
        if (text) storage?.setItem(key, text);
        else storage?.removeItem(key);
      } catch {
        // It is still in the box.
      }
    },
  };
}
