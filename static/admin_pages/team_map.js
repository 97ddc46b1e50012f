// The server draws the map. This adds traffic, highlighting, and connecting two agents.

const card = document.getElementById("map");
if (card) {
  highlightOnPointing();
  connectOnChoosing();
  showTraffic();
}

function highlightOnPointing() {
  const map = card.querySelector(".map");
  const light = (slug) => {
    map.classList.toggle("focused", Boolean(slug));
    for (const line of map.querySelectorAll(".map-line")) {
      line.classList.toggle("lit", line.dataset.source === slug || line.dataset.target === slug);
    }
  };
  for (const box of map.querySelectorAll(".map-box")) {
    for (const type of ["pointerenter", "focusin"]) box.addEventListener(type, () => light(box.dataset.agent));
    for (const type of ["pointerleave", "focusout"]) box.addEventListener(type, () => light(null));
  }
}

function connectOnChoosing() {
  const hint = card.querySelector(".map-hint");
  const usualHint = hint.textContent;
  const boxes = [...card.querySelectorAll(".map-box")];
  // The table has a button for each handoff that could be added.
  const buttonFor = (from, to) => card.querySelector(`[value="${from.dataset.agent} ${to.dataset.agent}"]`);
  const about = (box, text) => text.replace("{agent}", () => box.dataset.name);
  let source = null;

  function startFrom(box) {
    source = box;
    card.classList.toggle("choosing", Boolean(box));
    hint.textContent = box ? about(box, hint.dataset.choosing) : usualHint;
    for (const other of boxes) {
      other.classList.toggle("taken", Boolean(box) && !buttonFor(box, other));
      other.querySelector("button")?.setAttribute("aria-pressed", String(other === box));
    }
  }

  for (const box of boxes) {
    box.addEventListener("click", (event) => {
      if (!source) {
        if (!event.target.closest("button")) return;
        if (boxes.some((other) => buttonFor(box, other))) startFrom(box);
        else hint.textContent = about(box, hint.dataset.complete);
        return;
      }
      event.preventDefault();
      if (box === source) startFrom(null);
      else buttonFor(source, box)?.click();
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") startFrom(null);
  });
}

async function showTraffic() {
  if (!card.dataset.traffic) return;
  const response = await fetch(card.dataset.traffic);
  if (!response.ok) return;
  const { days, edges } = await response.json();
  const legend = card.querySelector("[data-legend]");
  legend.textContent = legend.textContent.replace("{days}", days);
  const counts = new Map(edges.map((edge) => [`${edge.source} ${edge.target}`, edge.count]));
  const busiest = Math.max(...counts.values());
  const short = new Intl.NumberFormat(document.documentElement.lang, { notation: "compact" });
  for (const link of card.querySelectorAll("[data-source]:not(.consult)")) {
    const count = counts.get(`${link.dataset.source} ${link.dataset.target}`);
    if (!count) continue;
    link.querySelector("[data-count]").textContent = short.format(count);
    link.style.setProperty("--share", String(count / busiest));
    legend.hidden = false;
  }
}
