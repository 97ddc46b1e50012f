/**
 * Puts text in the box as if it were typed. Only execCommand leaves it for Ctrl+Z to take back.
 * @param {HTMLTextAreaElement} input @param {string} text @param {number} start @param {number} end
 */
export function typeInto(input, text, start, end) {
  input.focus();
  input.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}
