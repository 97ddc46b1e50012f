// Draws the conversation. Each entry keeps its element for life, so streaming disturbs nothing around it.

import { setMixedText } from "./direction.js";
import { initial, listItems, part, phrase, setChildren, setText, shortTime, stamp } from "./dom.js";
import { fileItemsIn } from "./files.js";
import { highlight, isSafeLink, renderMarkdown } from "./markdown.js";
import { inReadingOrder } from "./order.js";
import { sourceItems } from "./sources.js";

/** @import { Chat } from "./client.js" */
/** @import { ChatEvent, Draft, Look, Message, Outcome, Question, State, Turn, Unsent } from "./types.js" */

const HUES = [255, 160, 45, 320, 205, 100, 10, 290];

export class Transcript {
  /** @type {Map<string, HTMLElement>} */
  #entries = new Map();
  /** @type {WeakMap<HTMLElement, Draft | Message>} */
  #drawn = new WeakMap();
  /** @type {string[]} */
  #speakers = [];

  /** @param {HTMLElement} root @param {Chat} chat @param {Look} look */
  constructor(root, chat, look) {
    this.root = root;
    this.chat = chat;
    this.look = look;
    this.fileItems = fileItemsIn(root, () => chat.getSnapshot().session);
  }

  /** @param {State} state */
  draw(state) {
    const entries = [
      ...inReadingOrder(state).map((item) => ("seq" in item ? this.#event(item, state) : this.#reply(item))),
      this.#stopped(state),
      ...state.outbox.map((message) => this.#own(message.client_id, message, true)),
      state.running.length && !state.draft?.text ? this.#entry("typing", "") : null,
      this.#suggestions(state),
    ].filter((entry) => entry !== null);
    setChildren(part(this.root, "log"), entries);
    for (const [key, entry] of this.#entries) if (!entry.isConnected) this.#entries.delete(key);
    if (!entries.length) this.#speakers = [];
  }

  /** What a screen reader should say when this event arrives. @param {ChatEvent} event */
  spoken(event) {
    if (event.type === "question") return event.approver === "staff" ? phrase(this.root, "approval") : event.text;
    if (event.type === "turn.ended" && event.turn.status === "failed") return this.#why(event.turn);
    if (event.type === "turn.ended") return event.turn === this.chat.getSnapshot().stopped ? phrase(this.root, "stopped") : "";
    if (event.type !== "message" || event.role === "user") return "";
    if (event.role === "notice") return event.text;
    const entry = this.replyEntry(event.id);
    const names = (event.files ?? []).map(({ name }) => name);
    return entry ? `${event.author_name}: ${[part(entry, "body").innerText, ...names].join(" ")}` : "";
  }

  /** @param {string} id */
  replyEntry(id) {
    return this.#entries.get(`reply:${id}`);
  }

  /** @param {string} text */
  markdown(text) {
    return renderMarkdown(text, () => stamp(this.root, "code"));
  }

  /** @param {readonly string[]} texts */
  suggestionButtons(texts) {
    return texts.map((text) => {
      const button = stamp(this.root, "suggestion");
      setMixedText(button, text);
      button.addEventListener("click", () => this.chat.send(text));
      return button;
    });
  }

  /** @param {string} template @param {string} id @param {(entry: HTMLElement) => void} [prepare] */
  #entry(template, id, prepare) {
    let entry = this.#entries.get(`${template}:${id}`);
    if (!entry) {
      entry = stamp(this.root, template);
      prepare?.(entry);
      this.#entries.set(`${template}:${id}`, entry);
    }
    return entry;
  }

  /** @param {ChatEvent} event @param {State} state */
  #event(event, state) {
    if (event.type === "question") return this.#question(event, state);
    if (event.type === "turn.ended" && event.turn.status === "failed") return this.#failure(event, state);
    if (event.type !== "message") return null;
    if (event.role === "user") return this.#own(event.client_id ?? event.id, event, false);
    if (event.role !== "notice") {
      const entry = this.#reply(event);
      // Only the last message has buttons. An earlier one that promised questions still lists them.
      part(entry, "offered").hidden = !event.suggestions?.length || event === lastMessage(state);
      part(entry, "ask-person").hidden = !event.offers_person || !state.conversation?.options.person;
      return entry;
    }
    return this.#entry("notice", event.id, (entry) => {
      entry.dataset.about = event.about;
      setMixedText(part(entry, "text"), event.text);
    });
  }

  /** @param {string} id @param {Message | Unsent} message @param {boolean} pending */
  #own(id, { text, files }, pending) {
    const entry = this.#entry("own", id, (entry) => {
      setMixedText(part(entry, "text"), text);
      part(entry, "files").append(...this.fileItems(files));
    });
    // What was stored may differ from what was typed, where a guardrail hid a part.
    if (!pending && entry.classList.contains("is-pending")) setMixedText(part(entry, "text"), text);
    entry.classList.toggle("is-pending", pending);
    return entry;
  }

  /** @param {Draft | Message} message */
  #reply(message) {
    const entry = this.#entry("reply", message.id, (entry) => this.#sign(entry, message.author_name));
    if (this.#drawn.get(entry) === message) return entry;
    this.#drawn.set(entry, message);
    const body = part(entry, "body");
    const unchanged = (/** @type {Element} */ block, /** @type {number} */ index) =>
      block.isEqualNode(body.children[index] ?? null) ? body.children[index] : block;
    setChildren(body, this.markdown(message.text).map(unchanged));
    entry.ariaBusy = String(!("seq" in message));
    if ("seq" in message) this.#finish(entry, message);
    return entry;
  }

  /** Each speaker gets a colour in order of appearance; the team itself keeps its own. */
  #sign(/** @type {HTMLElement} */ entry, /** @type {string} */ name) {
    const avatar = part(entry, "avatar");
    setText(part(entry, "author"), name);
    setText(avatar, initial(name));
    if (name === this.look.name) return;
    if (!this.#speakers.includes(name)) this.#speakers.push(name);
    avatar.classList.add("is-tinted");
    avatar.style.setProperty("--hue", String(HUES[this.#speakers.indexOf(name) % HUES.length]));
  }

  /** @param {HTMLElement} entry @param {Message} message */
  #finish(entry, message) {
    part(entry, "time").setAttribute("datetime", message.at);
    setText(part(entry, "time"), shortTime(message.at));
    part(entry, "staff").hidden = message.role !== "staff";
    part(entry, "saved").hidden = !message.saved;
    part(entry, "cut").hidden = message.complete;
    part(entry, "offered").replaceChildren(...listItems(message.suggestions));
    part(entry, "files").replaceChildren(...this.fileItems(message.files));
    const pages = sourceItems(message);
    part(entry, "sources").hidden = !pages.length;
    part(entry, "pages").replaceChildren(...pages);
    part(entry, "ask-person").addEventListener("click", this.chat.person);
    const listed = message.sources?.some(({ url }) => url === message.source_url);
    if (message.source_url && !listed && isSafeLink(message.source_url)) {
      Object.assign(part(entry, "source"), { href: message.source_url, hidden: false });
    }
    void highlight(entry);
  }

  /** @param {Question} question @param {State} state */
  #question(question, state) {
    const mine = question.approver === "visitor";
    const entry = this.#entry("question", question.id, (entry) => {
      setMixedText(part(entry, "text"), mine ? question.text : phrase(this.root, "approval"));
      part(entry, "yes").addEventListener("click", () => this.chat.answer(question.id, true));
      part(entry, "no").addEventListener("click", () => this.chat.answer(question.id, false));
    });
    const outcome = outcomeOf(question, state);
    part(entry, "choices").hidden = !mine || question !== state.question;
    setText(part(entry, "outcome"), phrase(this.root, `${question.approver}-${outcome ?? "waiting"}`));
    return entry;
  }

  /** @param {ChatEvent & { turn: Turn }} event @param {State} state */
  #failure({ seq, turn }, state) {
    const latest = turn.id === state.failed?.id;
    // Once it has been retried, the failure no longer explains anything.
    const next = state.events.find((event) => event.seq > seq && event.type === "message");
    if (!latest && !(next?.type === "message" && next.role === "user")) return null;
    const entry = this.#entry("failure", turn.id, (entry) => {
      setMixedText(part(entry, "text"), this.#why(turn));
      part(entry, "retry").addEventListener("click", this.chat.retry);
    });
    part(entry, "retry").hidden = !latest || !turn.retryable || state.running.length > 0;
    return entry;
  }

  /** @param {State} state */
  #stopped({ stopped, outbox }) {
    if (!stopped || outbox.length) return null;
    return this.#entry("stopped", stopped.id, (entry) => {
      setText(part(entry, "text"), phrase(this.root, "stopped"));
      part(entry, "retry").hidden = !stopped.retryable;
      part(entry, "retry").addEventListener("click", this.chat.retry);
    });
  }

  /** @param {Turn} turn */
  #why(turn) {
    return turn.error?.detail ?? phrase(this.root, "failed");
  }

  /** @param {State} state */
  #suggestions(state) {
    const last = lastMessage(state);
    const texts = last?.suggestions;
    if (!last || !texts?.length || state.outbox.length || state.running.length || state.question) return null;
    if (state.connection === "expired") return null;
    return this.#entry("suggestions", last.id, (entry) => entry.append(...this.suggestionButtons(texts)));
  }
}

/** @param {State} state */
function lastMessage(state) {
  return state.events.findLast((event) => event.type === "message");
}

/** @param {Question} question @param {State} state @returns {Outcome | null} */
function outcomeOf(question, state) {
  for (const event of state.events) {
    if (event.type === "question.resolved" && event.id === question.id) return event.outcome;
  }
  return null;
}
