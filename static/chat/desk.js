// The ways to a person and back, and the address to which their replies are mailed.

import { part, phrase, setText } from "./dom.js";

/** @import { Chat } from "./client.js" */
/** @import { Conversation, State } from "./types.js" */

const REFRESH_MS = 5000;
const PRESENCE_EVERY = 4; // refreshes

/** @param {HTMLElement} root @param {Chat} chat @returns {(state: State) => void} what draws it */
export function mountDesk(root, chat) {
  const input = /** @type {HTMLInputElement} */ (part(root, "email"));
  let editing = false;
  let ticks = 0;

  /** @param {State} state */
  function draw({ conversation, events, running }) {
    const withStaff = conversation?.status === "with_staff";
    part(root, "back").hidden = !conversation?.options.back;
    part(root, "person").hidden = !conversation?.options.person;
    // Who "back" leads to can change while a turn runs. A person can be asked for at any time.
    part(root, "back").inert = running.length > 0 && !withStaff;
    const email = conversation?.email ?? "";
    editing &&= withStaff && email !== "";

    const roles = events.flatMap((event) => (event.type === "message" ? event.role : []));
    // Once staff have written, their presence is news only if they have since gone and the visitor writes on.
    const here = conversation?.options.staff_online && !conversation.options.email;
    const answered = (here ? roles.findLast((role) => role !== "user") : roles.at(-1)) === "staff";
    const presence = withStaff && !answered ? presenceIn(conversation) : "";
    part(root, "desk").hidden = !withStaff || !(presence || email);
    part(root, "desk").dataset.presence = presence;
    const opensAt = presence && conversation?.options.opens_at;
    const opening = opensAt ? phrase(root, "opens").replace("{when}", inVisitorsTime(opensAt)) : "";
    setText(part(root, "presence"), `${opening} ${phrase(root, presence)}`.trim());
    part(root, "contact").hidden = !editing && !presence.endsWith("-ask");
    part(root, "left").hidden = editing || !email;
    part(root, "no-email").hidden = !editing;
    setText(part(root, "address"), email);
  }

  /** @param {string} email */
  async function leave(email) {
    if (!(await chat.contact(email))) return;
    editing = false;
    input.value = "";
    draw(chat.getSnapshot());
  }

  part(root, "back").addEventListener("click", chat.back);
  part(root, "person").addEventListener("click", chat.person);
  part(root, "no-email").addEventListener("click", () => leave(""));
  part(root, "contact").addEventListener("submit", (event) => {
    event.preventDefault();
    void leave(input.value);
  });
  part(root, "change").addEventListener("click", () => {
    editing = true;
    draw(chat.getSnapshot());
    input.value = chat.getSnapshot().conversation?.email ?? "";
    input.focus();
  });
  // Staff come and go with no event in the conversation. So does their claim, which ends the way back.
  setInterval(() => {
    const { conversation } = chat.getSnapshot();
    const due = ++ticks % PRESENCE_EVERY === 0 || conversation?.options.back;
    if (due && conversation?.status === "with_staff" && !document.hidden) void chat.refresh();
  }, REFRESH_MS);
  return draw;
}

/** The name of the phrase for the wait. @param {Conversation} conversation */
function presenceIn({ options, email }) {
  const away = options.opens_at ? "shut" : "offline";
  if (!options.email) return options.staff_online ? "online" : away;
  return `${options.staff_online ? "slow" : away}-${email ? "mail" : "ask"}`;
}

/** @param {string} at */
function inVisitorsTime(at) {
  return new Date(at).toLocaleString(document.documentElement.lang || undefined, {
    weekday: "long",
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
