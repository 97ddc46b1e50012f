// Sound and desktop alerts, on every page of the inbox. Nothing is fetched while both are switched off.

import { part } from "../chat/dom.js";
import { takeNew } from "./alerted.js";
import { canChime, chime, wakeSound } from "./chime.js";
import { EVERY_MS, fetchText } from "./live.js";

/** @import { Alert } from "./alerted.js" */
/** @typedef {"sound" | "desktop"} Means */

const MOST_AT_ONCE = 3;
const hint = part(document, "muted");

/** @type {Worker | undefined} */
let ticker;
let checking = false;

/** @param {Means} means */
export function isOn(means) {
  const allowed = means === "sound" || window.Notification?.permission === "granted";
  return allowed && localStorage.getItem(`handoff:inbox:${means}`) !== null;
}

/** @param {Means} means @param {boolean} on */
export function setOn(means, on) {
  if (on) localStorage.setItem(`handoff:inbox:${means}`, "on");
  else localStorage.removeItem(`handoff:inbox:${means}`);
  followSettings();
}

function followSettings() {
  ticker?.terminate();
  hint.hidden = true;
  if (!isOn("sound") && !isOn("desktop")) return;
  ticker = new Worker(new URL("ticker.js", import.meta.url), { type: "module" });
  ticker.onmessage = () => {
    hint.hidden = !isOn("sound") || canChime();
    void check();
  };
  ticker.postMessage(EVERY_MS);
  allowSound();
  void check();
}

function allowSound() {
  if (isOn("sound")) void wakeSound().then(() => (hint.hidden = true));
}

async function check() {
  if (checking) return;
  checking = true;
  const { text } = await fetchText(hint.dataset.alertsUrl ?? "");
  checking = false;
  if (!text) return;
  const report = JSON.parse(text);
  // A tab that may not play sound leaves the news to one that may.
  if (isOn("sound") && canChime() && (await takeNew("sound", report)).some(isOutOfSight)) chime();
  if (isOn("desktop")) (await takeNew("desktop", report)).filter(isOutOfSight).slice(0, MOST_AT_ONCE).forEach(show);
}

/** @param {Alert} alert */
function isOutOfSight({ url }) {
  return !document.hasFocus() || url !== location.pathname;
}

/** @param {Alert} alert */
function show({ title, team, url }) {
  const notification = new Notification(title, { body: team });
  notification.onclick = () => {
    notification.close();
    // A tab that shows another conversation keeps it.
    if (url !== location.pathname && document.querySelector("[data-part=composer]")) return open(url);
    focus();
    if (url !== location.pathname) location.assign(url);
  };
}

for (const type of ["click", "keydown"]) addEventListener(type, allowSound);
addEventListener("storage", ({ key }) => key?.startsWith("handoff:inbox:") && followSettings());
followSettings();
