// For every admin page. The server is what makes a form act once: see agents_app/safe_forms/.

// A second click would drop the first one's answer, and with it the new session after a change of password.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button, input");
  if (event.detail > 1 && button?.form && button.type === "submit") event.preventDefault();
});

// Signing in again, in another tab, replaces the token that this page was drawn with.
document.addEventListener("submit", (event) => {
  const field = event.target.querySelector("[name=csrfmiddlewaretoken]");
  if (field) field.value = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? field.value;
}, true);

// Whoever comes back to a page and sends its form again means it.
addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  for (const ticket of document.getElementsByName("_ticket")) ticket.value += "+";
});

// Unfold takes every file input for its own widget, and writes the file's name into the nearest text box.
document.addEventListener("DOMContentLoaded", () => {
  for (const input of document.querySelectorAll(".ho-page input[type=file]")) input.hasChangeListener = true;
});
