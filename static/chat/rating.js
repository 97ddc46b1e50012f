// Asks for a rating when the conversation is closed, or has gone quiet after an agent's answer.

import { part, phrase, setText } from "./dom.js";

/** @import { Chat } from "./client.js" */
/** @import { Message, State } from "./types.js" */

const QUIET_MS = 30_000;

/** @param {HTMLElement} root @param {Chat} chat @returns {(state: State) => void} what draws it */
export function mountRating(root, chat) {
  const [card, form, opener] = [part(root, "rating"), part(root, "rating-form"), part(root, "rate")];
  const stars = [...card.querySelectorAll("button[value]")];
  const comment = /** @type {HTMLTextAreaElement} */ (part(root, "rating-comment"));
  const input = /** @type {HTMLTextAreaElement} */ (part(root, "input"));
  /** @type {"no" | "asking" | "in use"} Whether the card is open. The chat's going on ends only the asking. */
  let open = "no";
  /** @type {Set<string>} The moments at which it has asked, since each comes only once. */
  const asked = new Set();
  let [conversationId, moment, storedComment, timer] = ["", "", "", 0];
  let sending = Promise.resolve(true);

  /** @param {State} state */
  function draw(state) {
    const { id = "", rating, options } = state.conversation ?? {};
    if (id !== conversationId) [conversationId, open, comment.value, storedComment] = [id, "no", "", ""];
    if (comment.value === storedComment) comment.value = rating?.comment ?? ""; // unless they are rewriting it
    storedComment = rating?.comment ?? "";
    const offered = Boolean(options?.rating) && messagesIn(state).some(({ role }) => ["agent", "staff"].includes(role));
    awaitMoment(offered && !rating ? momentIn(state) : "");

    card.hidden = !offered || open === "no";
    opener.hidden = !offered || open !== "no";
    form.hidden = !rating;
    setText(part(root, "rating-title"), card.hidden ? "" : phrase(root, rating ? "rating-thanks" : "rating-ask"));
    setText(part(root, "rate-label"), phrase(root, rating ? "rating-change" : "rating-give"));
    for (const [index, star] of stars.entries()) {
      star.classList.toggle("is-lit", index < (rating?.score ?? 0));
      star.ariaPressed = String(index + 1 === rating?.score);
    }
  }

  /** @param {string} next */
  function awaitMoment(next) {
    if (next === moment) return;
    moment = next;
    clearTimeout(timer);
    if (open === "asking") open = "no";
    if (moment) timer = setTimeout(ask, moment === "closed" ? 0 : QUIET_MS);
  }

  function ask() {
    const key = `${conversationId} ${moment}`;
    if (asked.has(key) || open !== "no") return;
    if (input.value) return void (timer = setTimeout(ask, QUIET_MS));
    asked.add(key);
    show("asking");
  }

  /** @param {typeof open} how */
  function show(how) {
    open = how;
    draw(chat.getSnapshot());
  }

  /** One after another, so that the last choice is the one that stays. @param {number} [score] */
  function send(score) {
    const [id, text] = [conversationId, comment.value];
    open = "in use";
    return (sending = sending.then(() => {
      const { conversation } = chat.getSnapshot();
      return conversation?.id === id && chat.rate(score ?? conversation.rating?.score ?? 0, text);
    }));
  }

  /** @param {typeof open} how @param {Element} [focus] */
  function showAndFocus(how, focus) {
    show(how);
    if (focus instanceof HTMLElement) focus.focus();
  }

  for (const [index, star] of stars.entries()) star.addEventListener("click", () => send(index + 1));
  opener.addEventListener("click", () => showAndFocus("in use", stars[0]));
  part(root, "rating-close").addEventListener("click", () => {
    asked.add(`${conversationId} quiet`);
    showAndFocus("no", opener);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!(await send())) return;
    comment.value = storedComment = ""; // for the comment as it was stored, with any masks
    showAndFocus("no", opener);
  });
  return draw;
}

/** Whether this may be the end: never while the visitor waits, is being asked something, or is with staff. @param {State} state */
function momentIn(state) {
  const { conversation, running, outbox, question, failed } = state;
  if (running.length || outbox.length || question) return "";
  if (conversation?.status === "closed") return "closed";
  const last = messagesIn(state).at(-1);
  const answered = last?.role === "agent" && last.complete && !last.offers_person && !/[?？؟]\s*$/.test(last.text);
  return conversation?.status === "open" && answered && !failed ? "quiet" : "";
}

/** @param {State} state @returns {Message[]} */
function messagesIn({ events }) {
  return events.filter((event) => event.type === "message");
}
