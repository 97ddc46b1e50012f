/** @import { ChatEvent, Draft, State } from "./types.js" */

/**
 * The events and the reply being written, with each of the visitor's messages just above its answer.
 * As they happened, a message that was sent during a reply comes before that reply.
 * @param {State} state @returns {(ChatEvent | Draft)[]}
 */
export function inReadingOrder({ events, draft }) {
  /** @type {(ChatEvent | Draft)[]} */
  const ordered = [];
  /** @type {ChatEvent[]} */
  const waiting = [];
  for (const item of draft?.text ? [...events, draft] : events) {
    if ("role" in item && item.role === "user") {
      waiting.push(item);
    } else {
      const answered = item.turn_id ? waiting.findLastIndex(({ turn_id }) => turn_id === item.turn_id) + 1 : Infinity;
      ordered.push(...waiting.splice(0, answered), item);
    }
  }
  return [...ordered, ...waiting];
}
