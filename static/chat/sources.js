import { isSafeLink, link } from "./markdown.js";

/** @import { Message } from "./types.js" */

/**
 * The pages that a reply used, as list items, unless its own text links to them all.
 * @param {Message} message
 */
export function sourceItems({ text, sources = [] }) {
  if (sources.every(({ url }) => url && text.includes(`](${url})`))) return [];
  return sources.map(({ title, url }) => {
    const item = document.createElement("li");
    const name = item.appendChild(isSafeLink(url) ? link(url) : document.createElement("span"));
    Object.assign(name, { textContent: title || url, title, dir: "auto" });
    return item;
  });
}
