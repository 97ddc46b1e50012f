// While work is under way (data-busy), each data-live part of the page is kept fresh.

const EVERY_MS = 1500;
const PATIENCE_MS = 15_000;

async function refresh() {
  const fresh = await fetchPage().catch(() => null);
  document.getElementById("offline").hidden = Boolean(fresh);
  for (const part of fresh ? document.querySelectorAll("[data-live]") : []) {
    const next = fresh.getElementById(part.id);
    // It is another page now: the next step, or the one to sign in.
    if (!next) return location.replace(location.pathname + location.search);
    if (part.open) next.open = true;
    if (!next.isEqualNode(part)) part.replaceWith(next);
  }
  refreshWhileBusy();
}

async function fetchPage() {
  const response = await fetch(location.pathname, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.status < 500 ? new DOMParser().parseFromString(await response.text(), "text/html") : null;
}

function refreshWhileBusy() {
  if (document.querySelector("[data-busy]")) setTimeout(refresh, EVERY_MS);
}

refreshWhileBusy();
