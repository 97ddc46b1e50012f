// Draws replies as the visitor saw them. Without this they show as the Markdown that was written.

import { orient } from "../chat/direction.js";
import { renderMarkdown } from "../chat/markdown.js";

function codeFrame() {
  const figure = document.createElement("figure");
  figure.append(Object.assign(document.createElement("pre"), { className: "ho-code" }));
  return figure;
}

for (const reply of document.querySelectorAll("[data-markdown]")) {
  reply.replaceChildren(...renderMarkdown(reply.textContent, codeFrame));
  reply.className = "chat-prose";
}
for (const text of document.querySelectorAll(".lines .ho-text[dir=auto]")) orient(text);
