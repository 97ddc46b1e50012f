const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 24;

/**
 * Makes a double click one action. Its second half would repeat the first, or press whatever took that button's place.
 * @param {HTMLElement} root
 */
export function ignoreDoubleClicks(root) {
  /** @type {MouseEvent | null} */
  let last = null;
  let touched = false;

  /** Not every phone counts taps. @param {MouseEvent} tap */
  function repeats({ timeStamp, clientX, clientY }) {
    if (!touched || !last) return false;
    const distance = Math.hypot(clientX - last.clientX, clientY - last.clientY);
    return timeStamp - last.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
  }

  /** @param {MouseEvent} event */
  function filter(event) {
    if (!event.detail || !(event.target instanceof Element && event.target.closest("button, dialog"))) return;
    if (event.detail > 1 || repeats(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = event;
  }

  root.addEventListener("pointerdown", ({ pointerType }) => (touched = pointerType === "touch"));
  root.addEventListener("click", filter, { capture: true });
}
