// "Hand to" lists colleagues below the agents. With one of them chosen, the same form assigns.

/** @param {HTMLFormElement} form @returns {(online: string[]) => void} takes the ids of those who are online */
export function offerColleagues(form) {
  const select = /** @type {HTMLSelectElement} */ (form.elements.namedItem("target"));
  const [handUrl, assignUrl] = [form.action, form.dataset.assignUrl ?? ""];
  const chosen = () => select.selectedOptions[0]?.dataset.colleague;
  /** @type {string[]} */
  let online = [];

  /** @param {string} [colleague] */
  function presenceOf(colleague) {
    return colleague && (online.includes(colleague) ? "online" : "offline");
  }

  function draw() {
    for (const option of select.options) {
      const presence = presenceOf(option.dataset.colleague);
      if (presence) option.label = option.dataset[presence] ?? "";
    }
    for (const help of form.querySelectorAll("[data-for]")) {
      help.toggleAttribute("hidden", help.getAttribute("data-for") !== (presenceOf(chosen()) ?? "agent"));
    }
    form.action = chosen() ? assignUrl : handUrl;
  }

  select.addEventListener("change", draw);
  form.addEventListener("reset", () => setTimeout(draw));
  form.addEventListener("formdata", ({ formData }) => formData.set("colleague", chosen() ?? ""));
  return (ids) => {
    online = ids;
    draw();
  };
}
