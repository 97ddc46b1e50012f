// Markdown to DOM nodes. They are built from the parser's tokens, so no text is ever read as HTML.

import MarkdownIt from "../vendor/markdown-it/markdown-it.js";
import { orient } from "./direction.js";

/** @import { Token } from "../vendor/markdown-it/markdown-it.js" */

const EAST_ASIAN = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff01-\uff65]/u;

const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
parser.validateLink = isSafeLink;

// CommonMark wants a space beside **注意：**, and Chinese, Japanese and Korean put none there.
parser.inline.State = class extends parser.inline.State {
  /** @param {number} start @param {boolean} canSplitWord */
  scanDelims(start, canSplitWord) {
    const run = super.scanDelims(start, canSplitWord);
    const [before, after] = [this.src[start - 1] ?? " ", this.src[start + run.length] ?? " "];
    if (!canSplitWord || !EAST_ASIAN.test(before + after)) return run;
    return { ...run, can_open: /\S/.test(after), can_close: /\S/.test(before) };
  }
};

/** @param {string} url */
export function isSafeLink(url) {
  return /^(https?:\/\/|mailto:|tel:)/i.test(url);
}

/**
 * @param {string} text
 * @param {() => HTMLElement} codeFrame makes the box around a code block
 * @returns {Element[]} the top-level blocks
 */
export function renderMarkdown(text, codeFrame) {
  const root = document.createElement("div");
  build(parser.parse(text, {}), root, codeFrame);
  for (const block of root.children) if (block instanceof HTMLElement && !block.dir) orient(block);
  for (const table of root.querySelectorAll("table")) table.tabIndex = 0; // a wide one scrolls by keyboard
  return [...root.children];
}

/** @param {Token[]} tokens @param {HTMLElement} root @param {() => HTMLElement} codeFrame */
function build(tokens, root, codeFrame) {
  const open = [root];
  for (const token of tokens) {
    const parent = open[open.length - 1];
    if (token.hidden) continue;
    if (token.type === "inline") build(token.children ?? [], parent, codeFrame);
    else if (token.nesting === 1) open.push(parent.appendChild(container(token)));
    else if (token.nesting === -1) open.pop();
    else parent.append(...leaf(token, parent, codeFrame));
  }
}

/** @param {Token} token */
function container(token) {
  if (token.type === "link_open") return link(String(token.attrGet("href")));
  // The page's title is its only h1.
  const element = document.createElement(token.tag === "h1" ? "h2" : token.tag);
  const [start, style] = [token.attrGet("start"), token.attrGet("style")];
  if (start !== null) element.setAttribute("start", String(start));
  if (style) element.style.textAlign = String(style).replace("text-align:", "");
  return element;
}

/**
 * @param {Token} token @param {HTMLElement} parent @param {() => HTMLElement} codeFrame
 * @returns {(Node | string)[]}
 */
function leaf(token, parent, codeFrame) {
  switch (token.type) {
    case "fence":
    case "code_block":
      return [codeBlock(token, codeFrame())];
    case "code_inline":
      return [Object.assign(document.createElement("code"), { textContent: token.content, dir: "ltr" })];
    case "image": {
      // Loading it would tell its host what the model put in the address.
      const url = String(token.attrGet("src"));
      const text = token.content || url;
      return [parent.closest("a") ? text : Object.assign(link(url), { textContent: text })];
    }
    case "softbreak":
    case "hardbreak":
    case "hr":
      return [document.createElement(token.tag)];
    default:
      return parent.closest("td") ? withBreaks(token.content) : [token.content];
  }
}

/** A table cell has no other way to start a new line than <br>, and models use it. @param {string} text */
function withBreaks(text) {
  return text.split(/<br ?\/?>/i).flatMap((line, index) => (index ? [document.createElement("br"), line] : line));
}

/** @param {string} href */
export function link(href) {
  return Object.assign(document.createElement("a"), { href, target: "_blank", rel: "noopener noreferrer" });
}

/** @param {Token} token @param {HTMLElement} frame */
function codeBlock(token, frame) {
  const [language] = token.info.trim().split(/\s/);
  const code = frame.querySelector("pre")?.appendChild(document.createElement("code"));
  frame.querySelector("figcaption")?.prepend(language);
  code?.setAttribute("data-language", language);
  code?.append(token.content.replace(/\n$/, ""));
  return frame;
}

/** Colours code blocks. The highlighter is fetched only when there is one. @param {ParentNode} root */
export async function highlight(root) {
  for (const code of root.querySelectorAll("[data-language]:not([data-language=''])")) {
    const { default: highlighter } = await import("../vendor/highlight.js/highlight.js");
    const language = code.getAttribute("data-language") ?? "";
    if (highlighter.getLanguage(language)) {
      code.innerHTML = highlighter.highlight(code.textContent, { language }).value; // escaped by the highlighter
    }
  }
}
