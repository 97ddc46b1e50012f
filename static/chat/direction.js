// Keeps text that mixes Hebrew or Arabic with Latin letters and numbers in reading order.
// conversations/services/direction.py does the same for mail and the inbox's lists.

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;
// An order number, a link, a phone number or an English phrase, without the punctuation around it.
const LATIN_RUN =
  /([+#$€£]?[\p{sc=Latin}\d](?:[!#-'*-/:;=?@_~]{0,9}[\p{sc=Latin}\d]| [\p{sc=Latin}\d]|(?<=\p{L})[,.:;!?] \p{sc=Latin}| \([ -'*-~]{1,80}\))*[/%]?)/u;

/** By its words and not its first letter, since a Hebrew sentence may begin with "PayPal". @param {string} text */
function readsRightToLeft(text) {
  const words = text.split(/\s+/).filter((word) => /\p{L}/u.test(word) && !word.includes("://"));
  const count = words.filter((word) => RIGHT_TO_LEFT.test(word)).length;
  return count > 0 && count / words.length >= (RIGHT_TO_LEFT.test(words[0]) ? 0.2 : 0.45);
}

/**
 * Gives an element the direction of the text in it. No character is added, so what is copied stays exact.
 * @template {HTMLElement} T @param {T} element @returns {T}
 */
export function orient(element) {
  element.dir = "auto";
  if (!RIGHT_TO_LEFT.test(element.textContent)) return element;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  element.dir = readsRightToLeft(texts.map(({ data }) => data).join(" ")) ? "rtl" : "ltr";
  if (element.dir === "rtl") texts.filter((text) => !text.parentElement?.closest("code")).forEach(isolateLatin);
  return element;
}

/** @param {HTMLElement} element @param {string} text */
export function setMixedText(element, text) {
  element.textContent = text;
  orient(element);
}

/** Or 2024-AB would be shown as AB-2024. @param {Text} text */
function isolateLatin(text) {
  const isolated = (/** @type {string} */ run) => Object.assign(document.createElement("span"), { dir: "ltr", textContent: run });
  text.replaceWith(...text.data.split(LATIN_RUN).map((piece, index) => (index % 2 ? isolated(piece) : piece)));
}
