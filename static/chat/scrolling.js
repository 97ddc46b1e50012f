import { part } from "./dom.js";

const NEAR_END_PX = 40;

/**
 * Follows the end of the conversation, unless the visitor has scrolled up to read.
 * @param {HTMLElement} root
 * @returns {() => void} jumps to the end and follows it again
 */
export function followTheEnd(root) {
  const [scroller, log, button] = [part(root, "scroller"), part(root, "log"), part(root, "latest")];
  let following = true;
  let lastTop = 0;

  // Called before following too, since a scroll event can arrive after the content has grown again.
  function notice() {
    const top = scroller.scrollTop;
    if (scroller.scrollHeight - top - scroller.clientHeight < NEAR_END_PX) following = true;
    else if (top < lastTop) following = false;
    lastTop = top;
    button.hidden = following;
  }

  function jump() {
    scroller.scrollTop = log.childElementCount ? scroller.scrollHeight : 0;
    lastTop = scroller.scrollTop;
    following = button.hidden = true;
  }

  const observer = new ResizeObserver(() => {
    notice();
    if (following) jump();
  });
  observer.observe(scroller);
  observer.observe(log);
  scroller.addEventListener("scroll", notice);
  button.addEventListener("click", jump);
  return jump;
}
