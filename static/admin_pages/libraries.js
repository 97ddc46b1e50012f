// A choice of files that the server would cut off is refused before it is sent.

import "./live_parts.js";

for (const input of document.querySelectorAll("input[data-max-bytes]")) {
  const problem = Object.assign(document.createElement("p"), { className: "ho-error", role: "alert", hidden: true });
  input.after(problem);
  input.addEventListener("change", () => {
    const { maxBytes, maxFiles, tooLarge, tooMany } = input.dataset;
    const bytes = [...input.files].reduce((sum, file) => sum + file.size, 0);
    problem.textContent = bytes > maxBytes ? tooLarge : input.files.length > maxFiles ? tooMany : "";
    problem.hidden = !problem.textContent;
    input.setCustomValidity(problem.textContent);
  });
}
