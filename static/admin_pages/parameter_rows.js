// Adds and removes the rows of a tool's parameters. The server reads them in the order of the page.

document.addEventListener("DOMContentLoaded", () => {
  const editor = document.querySelector(".parameter-rows");
  const list = editor.querySelector("ol");
  const nameOf = (row) => row.querySelector("[name$=-name]");
  const withMembers = (row) =>
    [...list.children].filter((other) => other === row || nameOf(other).value.startsWith(`${nameOf(row).value}.`));
  let nextIndex = list.children.length;

  function add(after, name) {
    const html = editor.querySelector("template").innerHTML.replaceAll("__index__", nextIndex++);
    const row = document.createRange().createContextualFragment(html).firstElementChild;
    list.insertBefore(row, after?.nextSibling ?? null);
    nameOf(row).focus();
    nameOf(row).value = name;
  }

  editor.addEventListener("click", ({ target, detail }) => {
    const row = target.closest("li");
    if (detail > 1) return; // the second click of a double one would hit the row that has moved up
    if (target.matches("[data-add]")) add(null, "");
    if (target.matches("[data-add-member]")) add(withMembers(row).at(-1), `${nameOf(row).value}.`);
    if (target.matches("[data-remove]")) {
      for (const each of withMembers(row)) each.remove();
      editor.querySelector("[data-add]").focus();
    }
  });
});
