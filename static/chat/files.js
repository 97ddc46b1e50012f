// The files on a message. They need the token, so they are fetched and shown from memory.

import { part, phrase, setText, stamp } from "./dom.js";

/** @import { FileInfo, Session } from "./types.js" */

/**
 * Draws a message's files as list items. `root` holds the markup of templates/chat/files.html.
 * @param {ParentNode} root @param {() => Session | null} session
 * @returns {(files?: readonly FileInfo[]) => HTMLElement[]}
 */
export function fileItemsIn(root, session) {
  return (files = []) => files.map((file) => fileItem(root, file, session));
}

/** @param {ParentNode} root @param {FileInfo} file @param {() => Session | null} session */
function fileItem(root, file, session) {
  const item = stamp(root, "file");
  const link = /** @type {HTMLAnchorElement} */ (part(item, "open"));
  const isImage = file.content_type.startsWith("image/");
  /** @type {Promise<boolean> | null} */
  let loading = null;

  async function load() {
    setText(part(item, "size"), phrase(root, "file-loading"));
    const blob = await download(root, file, session());
    setText(part(item, "size"), blob ? sizeInWords(file.size) : phrase(root, "file-failed"));
    if (!blob) loading = null;
    else link.href = URL.createObjectURL(blob);
    if (blob && isImage) link.replaceChildren(Object.assign(new Image(), { src: link.href, alt: file.name }));
    return blob !== null;
  }

  setText(part(item, "name"), file.name);
  setText(part(item, "size"), sizeInWords(file.size));
  link.title = file.name;
  // A browser keeps what a frame has fetched from other tabs, so the widget saves images too.
  if (isImage && self === top) link.target = "_blank";
  else link.download = file.name;
  link.addEventListener("click", async (event) => {
    if (link.protocol === "blob:") return;
    event.preventDefault();
    if (!loading && (await (loading = load())) && !isImage) link.click();
  });
  if (isImage) onceInView(item, () => (loading ??= load()));
  return item;
}

/** @param {ParentNode} root @param {FileInfo} file @param {Session | null} session */
async function download(root, file, session) {
  if (!session) return null;
  try {
    const response = await fetch(`${filesUrl(root, session)}${encodeURIComponent(file.id)}/`, withToken(session));
    return response.ok ? await response.blob() : null;
  } catch {
    return null;
  }
}

/** @param {Element} element @param {() => void} act */
function onceInView(element, act) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    act();
  });
  observer.observe(element);
}

/** @param {ParentNode} root @param {Session} session */
export function filesUrl(root, { id }) {
  return `${part(root, "tray").dataset.basePath}api/v1/conversations/${encodeURIComponent(id)}/files/`;
}

/** @param {Session} session @returns {RequestInit} */
export function withToken({ token }) {
  return { headers: { Authorization: `Bearer ${token}` }, credentials: "omit" };
}

/** @param {number} bytes */
export function sizeInWords(bytes) {
  const [size, unit] = bytes < 2 ** 20 ? [Math.ceil(bytes / 1024), "kilobyte"] : [bytes / 2 ** 20, "megabyte"];
  return size.toLocaleString(document.documentElement.lang || undefined, { style: "unit", unit, maximumFractionDigits: 1 });
}
