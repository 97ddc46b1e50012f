// The conversation as staff read it: with notes, handoffs and actions between the messages.

import { orient, setMixedText } from "../chat/direction.js";
import { listItems, part, phrase, setChildren, setText, stamp } from "../chat/dom.js";
import { renderMarkdown } from "../chat/markdown.js";
import { inReadingOrder } from "../chat/order.js";
import { sourceItems } from "../chat/sources.js";

/** @import { ChatEvent, FileInfo, State } from "../chat/types.js" */

/** @typedef {(files?: readonly FileInfo[]) => HTMLElement[]} FileItems */

/** @param {HTMLElement} log @param {FileItems} fileItems @returns {(state: State) => void} */
export function transcriptIn(log, fileItems) {
  /** @type {WeakMap<ChatEvent, HTMLElement | null>} */
  const entries = new WeakMap();
  return (state) => {
    const { events, draft } = state;
    for (const event of events) if (!entries.has(event)) entries.set(event, entryFor(event, fileItems));
    const writing = draft?.text ? message("agent", draft.author_name, draft.text) : null;
    writing?.setAttribute("aria-hidden", "true"); // it is read aloud once, when it is whole
    const ordered = inReadingOrder(state).map((item) => ("seq" in item ? entries.get(item) : writing));
    setChildren(log, ordered.filter((entry) => !!entry));
  };
}

/** @param {ChatEvent} event @param {FileItems} fileItems @returns {HTMLElement | null} */
function entryFor(event, fileItems) {
  switch (event.type) {
    case "message": {
      if (event.role === "notice") return event.about === "handoff" ? null : aside(say("told"), event.text);
      const author = event.role === "user" ? say("visitor") : event.author_name;
      const entry = message(event.role, author, event.text, event.at, event.complete ? "" : say("cut"));
      part(entry, "files").append(...fileItems(event.files));
      part(entry, "offered").append(...listItems(event.suggestions));
      part(entry, "sources").append(...sourceItems(event));
      return entry;
    }
    case "note":
      return message("note", event.author, event.text, event.at, say("private"));
    case "handoff":
      return aside(`${nameIn(event, "source")} → ${nameIn(event, "target")}`, event.reason);
    case "guardrail": {
      const done = ["mask", "flag"].includes(event.action) ? event.action : "stop";
      return aside(say(`${done}-${event.checks}`), event.slug);
    }
    case "question":
      return aside(say(`asked-${event.approver}`), event.text);
    case "question.resolved":
      return aside(say(event.outcome));
    case "tool":
      return event.status === "started" ? null : aside(say(`tool-${event.status}`), event.name);
    case "turn.ended":
      return event.turn.error && aside(say("told"), event.turn.error.detail);
    default:
      return null;
  }
}

/** @param {string} role @param {string} author @param {string} text @param {string} [at] */
function message(role, author, text, at, remark = "") {
  const entry = stamp(document, "message");
  const body = part(entry, "body");
  entry.dataset.role = role;
  setText(part(entry, "author"), author);
  setText(part(entry, "remark"), remark);
  if (at) setText(part(entry, "time"), timeOf(new Date(at)));
  // As the visitor sees them: replies in Markdown, and their own words as typed.
  const isReply = role === "agent" || role === "staff";
  body.className = isReply ? "chat-prose" : "ho-text";
  body.append(...(isReply ? renderMarkdown(text, () => stamp(document, "code")) : [text]));
  if (!isReply) orient(body);
  return entry;
}

/** @param {string} label */
function aside(label, text = "") {
  const entry = stamp(document, "aside");
  setText(part(entry, "label"), label);
  setMixedText(part(entry, "text"), text);
  return entry;
}

/** @param {Record<string, any>} handoff @param {"source" | "target"} end */
function nameIn(handoff, end) {
  return handoff[end] === "any-staff" ? say("any-staff") : handoff[`${end}_name`];
}

/** @param {Date} at */
function timeOf(at) {
  const today = at.toDateString() === new Date().toDateString();
  const language = document.documentElement.lang || undefined;
  return at.toLocaleString(language, { dateStyle: today ? undefined : "medium", timeStyle: "short" });
}

/** @param {string} name */
function say(name) {
  return phrase(document, name);
}
