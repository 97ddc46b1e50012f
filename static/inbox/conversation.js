// One conversation in the inbox: read over the chat's own client, acted on by forms.

import { createChat } from "../chat/client.js";
import { part, phrase, setText } from "../chat/dom.js";
import { followTheEnd } from "../chat/scrolling.js";
import { keepFresh, troubleWith } from "./live.js";
import { transcriptIn } from "./transcript.js";

const desk = part(document, "desk");
const composer = /** @type {HTMLFormElement} */ (part(desk, "composer"));
const input = /** @type {HTMLTextAreaElement} */ (composer.elements.namedItem("text"));
const session = JSON.parse(document.getElementById("inbox-session")?.textContent ?? "");
const chat = createChat({ session, baseUrl: location.origin });
const drawTranscript = transcriptIn(part(desk, "log"));
const scrolling = followTheEnd(desk);
const refreshPanel = keepFresh(part(desk, "panel"), fitFormsToPanel);

let drawn = chat.getSnapshot();
let frame = 0;
let busy = false;
let clientId = newId(); // kept until the text changes, so that sending again after a fault sends it once

function draw() {
  const state = chat.getSnapshot();
  drawTranscript(state);
  if (state.events !== drawn.events) void refreshPanel();
  if (state.connection === "expired") setText(part(composer, "error"), phrase(document, "expired"));
  drawn = state;
}

function fitFormsToPanel() {
  const { hold = "", owner } = /** @type {HTMLElement} */ (desk.querySelector("[data-hold]")).dataset;
  for (const element of desk.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-when")?.split(" ").includes(hold));
  }
  for (const option of desk.querySelectorAll("option")) option.disabled = option.value === owner;
  part(composer, "send").toggleAttribute("disabled", hold === "colleague");
}

/** No action leaves the page, so a half-written reply is never lost. @param {SubmitEvent} event */
async function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id !== "inbox-action" && !desk.contains(form)) return;
  event.preventDefault();
  if (busy) return;
  const [body, typed] = [new FormData(form, event.submitter), input.value];
  body.set("client_id", clientId);
  busy = true;
  const problem = await post(event.submitter?.getAttribute("formaction") ?? form.action, body);
  busy = false;
  setText(part(desk.contains(form) ? form : composer, "error"), problem);
  void refreshPanel();
  if (problem) return;
  if (form === composer) {
    // What was typed while it was being sent stays.
    if (input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
    clientId = newId();
    scrolling.jump();
  } else {
    form.reset();
  }
  if (matchMedia("(pointer: fine)").matches) input.focus();
}

/** @param {string} url @param {FormData} body @returns {Promise<string>} what went wrong, if anything */
async function post(url, body) {
  body.set("csrfmiddlewaretoken", currentCsrfToken() ?? body.get("csrfmiddlewaretoken") ?? "");
  try {
    const response = await fetch(url, { method: "POST", body, headers: { Accept: "application/json" }, redirect: "manual" });
    if (response.ok) return "";
    if (response.headers.get("Content-Type") === "application/json") return (await response.json()).error.detail;
    return phrase(document, troubleWith(response) ?? "failed");
  } catch {
    return phrase(document, "failed");
  }
}

/** Signing in again replaces the token that the page was drawn with. */
function currentCsrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

document.addEventListener("submit", submit);
input.addEventListener("input", () => (clientId = newId()));
// Enter alone sends nothing: the same box holds private notes.
input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) part(composer, "send").click();
});
chat.subscribe(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
});
chat.connect();
