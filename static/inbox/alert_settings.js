// The two switches for alerts. The browser is asked for permission only when its switch is turned on.

import { part, phrase, setText } from "../chat/dom.js";
import { startAfresh } from "./alerted.js";
import { isOn, setOn } from "./alerts.js";
import { chime } from "./chime.js";

const settings = /** @type {HTMLDetailsElement} */ (part(document, "alert-settings"));
const [sound, desktop] = ["sound", "desktop"].map((name) => /** @type {HTMLInputElement} */ (part(settings, name)));

function draw() {
  [sound.checked, desktop.checked] = [isOn("sound"), isOn("desktop")];
  part(settings, "on").hidden = !sound.checked && !desktop.checked;
}

/** @returns {Promise<string>} the name of the phrase for why there can be no desktop alerts, or "" */
async function askPermission() {
  // Android has the class, but shows notifications only from a service worker.
  if (!isSecureContext || !window.Notification || /Android/.test(navigator.userAgent)) return "unsupported";
  return (await Notification.requestPermission()) === "granted" ? "" : "blocked";
}

sound.addEventListener("change", async () => {
  const on = sound.checked;
  await startAfresh("sound");
  setOn("sound", on);
  if (on) chime();
  draw();
});
desktop.addEventListener("change", async () => {
  const wanted = desktop.checked;
  const obstacle = wanted ? await askPermission() : "";
  setText(part(settings, "obstacle"), phrase(settings, obstacle));
  await startAfresh("desktop");
  setOn("desktop", wanted && !obstacle);
  draw();
});
addEventListener("click", ({ target }) => (settings.open &&= settings.contains(/** @type {Node} */ (target))));
addEventListener("keydown", ({ key }) => (settings.open &&= key !== "Escape"));
addEventListener("storage", draw);
draw();
