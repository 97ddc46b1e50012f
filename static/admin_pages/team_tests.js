// Adds an empty row to a formset: a step, or a tool's result.

for (const button of document.querySelectorAll("[data-add-row]")) {
  const prefix = button.dataset.addRow;
  const rows = document.getElementById(prefix);
  const total = document.getElementById(`id_${prefix}-TOTAL_FORMS`);
  button.addEventListener("click", () => {
    const empty = document.getElementById(`${prefix}-empty`).innerHTML;
    rows.insertAdjacentHTML("beforeend", empty.replaceAll("__prefix__", rows.children.length));
    total.value = rows.children.length;
    rows.lastElementChild.querySelector("textarea, input").focus();
  });
}
