// What an operator is writing. It outlasts a reload, and so does the id by which the server stores it once.

/** @param {HTMLTextAreaElement} input @param {string} conversation */
export function draftIn(input, conversation) {
  const key = `handoff:inbox:${conversation}`;
  let { id, text } = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? { id: newId(), text: "" };
  input.value ||= text;

  function changed() {
    id = newId();
    if (input.value) sessionStorage.setItem(key, JSON.stringify({ id, text: input.value }));
    else sessionStorage.removeItem(key);
  }

  input.addEventListener("input", changed);
  return {
    id: () => id,
    /** What was typed while it was being sent stays. @param {string} text */
    sent(text) {
      if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
      changed();
    },
  };
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
