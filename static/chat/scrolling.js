import { part } from "./dom.js";

const NEAR_END_PX = 40;
const LEAD_IN_PX = 56; // room for the handoff line above a reply

/**
 * Follows the end of the conversation, unless the visitor has scrolled up to read.
 * @param {HTMLElement} root
 */
export function followTheEnd(root) {
  const [scroller, log, button] = [part(root, "scroller"), part(root, "log"), part(root, "latest")];
  let following = true;
  let lastTop = 0;
  let lastHeight = 0;

  // Called before following too, since a scroll event can arrive after the content has grown again.
  function notice() {
    const top = scroller.scrollTop;
    if (scroller.scrollHeight - top - scroller.clientHeight < NEAR_END_PX) following = true;
    // Buttons that wrap and unwrap below it also move it, and that is not the visitor's doing.
    else if (top < lastTop && scroller.clientHeight === lastHeight) following = false;
    [lastTop, lastHeight] = [top, scroller.clientHeight];
    button.hidden = following;
  }

  function jump() {
    scroller.scrollTop = log.childElementCount ? scroller.scrollHeight : 0;
    lastTop = scroller.scrollTop;
    following = button.hidden = true;
  }

  /** A long reply that arrives whole is read from its start. @param {HTMLElement} entry */
  function stopAt(entry) {
    const top = entry.offsetTop - LEAD_IN_PX;
    if (!following || scroller.scrollHeight - top <= scroller.clientHeight + NEAR_END_PX) return;
    scroller.scrollTop = lastTop = top;
    following = button.hidden = false;
  }

  const observer = new ResizeObserver(() => {
    notice();
    if (following) jump();
  });
  observer.observe(scroller);
  observer.observe(log);
  scroller.addEventListener("scroll", notice);
  button.addEventListener("click", jump);
  return { jump, stopAt };
}
