/**
 * @param {ParentNode} root @param {string} name
 * @returns {HTMLElement} the element marked data-part="name"
 */
export function part(root, name) {
  const element = root.querySelector(`[data-part="${name}"]`);
  if (!(element instanceof HTMLElement)) throw new Error(`The chat's markup has no part named ${name}.`);
  return element;
}

/** @param {ParentNode} root @param {string} name @returns {HTMLElement} a copy of that <template> */
export function stamp(root, name) {
  const template = /** @type {HTMLTemplateElement} */ (part(root, `${name}-template`));
  return /** @type {HTMLElement} */ (document.importNode(template.content, true).firstElementChild);
}

/** @param {ParentNode} root @param {string} name @returns {string} that translated string, or "" */
export function phrase(root, name) {
  return root.querySelector(`[data-phrase="${CSS.escape(name)}"]`)?.textContent ?? "";
}

/**
 * Rewriting equal text would drop the visitor's selection, and make a live region speak again.
 * @param {HTMLElement} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Like replaceChildren, but nodes that stay are not touched, so they keep their focus and scroll.
 * @param {Element} parent @param {readonly Node[]} nodes
 */
export function setChildren(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {string} name @returns {string} the first letter as a reader sees it, accents and all */
export function initial(name) {
  const [first] = new Intl.Segmenter().segment(name.trim());
  return first?.segment.toUpperCase() ?? "";
}

/** @param {string} at @returns {string} the time, with the date unless it is today's */
export function shortTime(at) {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const language = document.documentElement.lang || undefined;
  return date.toLocaleString(language, { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

/** @param {readonly string[]} [texts] */
export function listItems(texts = []) {
  return texts.map((text) => Object.assign(document.createElement("li"), { textContent: text }));
}

/**
 * Whether the key is meant for an input method. Safari ends the composition before the Enter that confirms
 * it, and marks that Enter with 229 alone.
 * @param {KeyboardEvent} event
 */
export function isComposing(event) {
  return event.isComposing || event.keyCode === 229;
}
