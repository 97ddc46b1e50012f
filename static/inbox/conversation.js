// One conversation in the inbox: read over the chat's own client, acted on by forms.

import { createChat } from "../chat/client.js";
import { isComposing, part, phrase, setText } from "../chat/dom.js";
import { fileItemsIn } from "../chat/files.js";
import { followTheEnd } from "../chat/scrolling.js";
import { mountTray } from "../chat/tray.js";
import { offerColleagues } from "./assigning.js";
import { firstBlank, offerCannedReplies } from "./canned.js";
import { draftIn } from "./draft.js";
import { EVERY_MS, fetchText, keepFresh } from "./live.js";
import { offerModelDrafts } from "./model_draft.js";
import { post, withCsrfToken } from "./posting.js";
import { transcriptIn } from "./transcript.js";

const desk = part(document, "desk");
const composer = /** @type {HTMLFormElement} */ (part(desk, "composer"));
const input = /** @type {HTMLTextAreaElement} */ (composer.elements.namedItem("text"));
const session = JSON.parse(document.getElementById("inbox-session")?.textContent ?? "");
const chat = createChat({ session, baseUrl: location.origin, basePath: desk.dataset.basePath });
const draft = draftIn(input, session.id);
const drawTranscript = transcriptIn(part(desk, "log"), fileItemsIn(desk, () => chat.getSnapshot().session));
const tray = mountTray(desk, upload, trayChanged);
const scrolling = followTheEnd(desk);
const drawColleagues = offerColleagues(/** @type {HTMLFormElement} */ (part(desk, "hand")));
const refreshPanel = keepFresh(part(desk, "panel"), fitFormsToPanel);

let drawn = chat.getSnapshot();
let frame = 0;
let busy = false;

function draw() {
  const state = chat.getSnapshot();
  drawTranscript(state);
  if (state.events !== drawn.events) void refreshPanel();
  drawn = state;
}

/** A token ends with its sign-in, or of old age. The panel says what is wrong until a new one is to be had. */
async function renewToken() {
  if (chat.getSnapshot().connection === "expired") {
    const { text } = await fetchText(desk.dataset.sessionUrl ?? "");
    if (text) chat.resume(JSON.parse(text));
  }
  setTimeout(renewToken, EVERY_MS);
}

function fitFormsToPanel() {
  const { hold = "", owner, online = "" } = /** @type {HTMLElement} */ (desk.querySelector("[data-hold]")).dataset;
  for (const element of desk.querySelectorAll("[data-when]")) {
    element.toggleAttribute("hidden", !element.getAttribute("data-when")?.split(" ").includes(hold));
  }
  for (const option of desk.querySelectorAll("option")) option.disabled = option.value === owner;
  part(composer, "send").toggleAttribute("disabled", hold === "colleague");
  drawColleagues(online.split(" "));
}

/** @param {HTMLElement | null} button @returns {string | undefined} what to confirm before it acts */
function questionBefore(button) {
  const blank = button === part(composer, "send") && firstBlank(input.value);
  return blank ? phrase(composer, "blank").replace("{blank}", blank) : button?.dataset.ask;
}

/** No action leaves the page, so a half-written reply is never lost. @param {SubmitEvent} event */
async function submit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.id !== "inbox-action" && !desk.contains(form)) return;
  event.preventDefault();
  const question = questionBefore(event.submitter);
  if (busy || (question && !confirm(question))) return;
  busy = true;
  const files = event.submitter === part(composer, "send") ? await tray.ready() : [];
  if (!files) return void (busy = false);
  const [body, typed] = [new FormData(form, event.submitter), input.value];
  body.set("client_id", draft.id());
  for (const { id } of files) body.append("files", id);
  const { problem } = await post(event.submitter?.getAttribute("formaction") ?? form.action, body);
  busy = false;
  setText(part(desk.contains(form) ? form : composer, "error"), problem);
  void refreshPanel();
  if (problem) return;
  if (form === composer) {
    draft.sent(typed);
    tray.sent(files);
    composer.dispatchEvent(new Event("sent"));
    scrolling.jump();
  } else {
    form.reset();
  }
  if (matchMedia("(pointer: fine)").matches) input.focus();
}

/** @param {FormData} body @param {AbortSignal} signal */
function upload(body, signal) {
  body.set("csrfmiddlewaretoken", new FormData(composer).get("csrfmiddlewaretoken") ?? "");
  return fetch(composer.dataset.uploadUrl ?? "", { method: "POST", body: withCsrfToken(body), signal, redirect: "manual" });
}

function trayChanged() {
  input.required = tray.isEmpty();
  input.dispatchEvent(new Event("input")); // with other files, it is another reply
}

offerCannedReplies(composer, input);
offerModelDrafts(composer, input);
document.addEventListener("submit", submit);
// Enter alone sends nothing: the same box holds private notes.
input.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !isComposing(event)) part(composer, "send").click();
});
chat.subscribe(() => {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
});
chat.connect();
void renewToken();
