// Puts a team's chat on another site. A classic script, served as /widget.js; frame.js is the other end.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { team, conversation, token, language } = script.dataset;
  if (!team) return console.error("Handoff: the widget's script tag needs data-team.");
  const { origin } = new URL(script.src);
  const session = conversation && token ? { id: conversation, token } : undefined;
  const prefix = `handoff-widget:${session?.id ?? team}`;
  const REFUSED =
    `Handoff: ${origin} has no chat named "${team}" for ${location.origin}. Check that data-team is the team's slug, ` +
    `and that ${location.origin} is among its "Websites that may show the chat" (chat.origins in a team file).`;
  if (!/^[\w-]+$/.test(team)) return console.error(REFUSED);

  const PHONE = "(max-width: 480px), (max-height: 480px)";
  const STYLE = `
    :host { all: initial; }
    [popover] { position: fixed; display: block; padding: 0; border: 0; }
    [hidden] { display: none !important; }
    button, iframe { position: fixed; z-index: 2147483000; inset-inline-end: 20px; border: 0; user-select: none; }
    button {
      bottom: 20px; display: grid; place-items: center; width: 56px; height: 56px; padding: 0;
      border-radius: 50%; background: var(--accent); color: var(--on-accent); cursor: pointer;
      box-shadow: 0 0 0 1px #0000001a, 0 6px 20px #00000040;
    }
    button:focus-visible { outline: 2px solid #000; box-shadow: 0 0 0 4px #fff; }
    button.unread::after {
      content: ""; position: absolute; top: 0; inset-inline-end: 0; width: 12px; height: 12px;
      border: 2px solid #fff; border-radius: 50%; background: #dc2626;
    }
    svg { width: 26px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
    iframe {
      bottom: 88px; width: 400px; height: min(680px, 100dvh - 108px); border-radius: 16px;
      box-shadow: 0 0 0 1px #80808033, 0 16px 48px #00000038;
    }
    @media ${PHONE} {
      iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; }
      button[aria-expanded="true"] { display: none; }
    }
    @media print { button, iframe { display: none; } }`;
  const BUBBLE = "M12 3a9 9 0 0 0-7.8 13.5L3 21l4.5-1.2A9 9 0 1 0 12 3Z";
  const CHEVRON = "m6 10 6 6 6-6";

  const host = document.createElement("handoff-chat");
  const layer = Object.assign(document.createElement("div"), { popover: "manual" });
  const button = Object.assign(document.createElement("button"), { type: "button", hidden: true });
  const icon = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const outline = icon.appendChild(document.createElementNS(icon.namespaceURI, "path"));
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, allow: "clipboard-write" });
  let labels = { open: "", close: "", unread: "" };
  const phone = matchMedia(PHONE);
  let lastReply = "";
  let saves = 0;
  /** @type {Map<string, string | null>} What storage would not take. */
  const unstored = new Map();

  /**
   * Reads, or with a value writes, the site's storage. Where that is blocked, the chat lasts one page.
   * @param {"localStorage" | "sessionStorage"} area @param {string} name @param {string | null} [value]
   */
  function stored(area, name, value) {
    try {
      if (value === null) window[area].removeItem(`${prefix}:${name}`);
      else if (value !== undefined) window[area].setItem(`${prefix}:${name}`, value);
      if (value !== undefined) unstored.delete(name);
      if (!unstored.has(name)) return window[area].getItem(`${prefix}:${name}`);
    } catch {
      if (value !== undefined) unstored.set(name, value);
    }
    return unstored.get(name) ?? null;
  }

  /** @param {boolean} open */
  function show(open) {
    const fresh = lastReply > (stored("localStorage", "seen") ?? "");
    if (fresh && open && !document.hidden) stored("localStorage", "seen", lastReply);
    const unread = fresh && !open;
    stored("sessionStorage", "open", open ? "yes" : null);
    frame.hidden = !open;
    button.ariaExpanded = String(open);
    button.ariaLabel = open ? labels.close : unread ? labels.unread : labels.open;
    button.classList.toggle("unread", unread);
    outline.setAttribute("d", open ? CHEVRON : BUBBLE);
  }

  /** On a phone the chat covers the page, so it is a step in the history, which Back undoes. */
  function isStep() {
    return history.state?.handoffChat === prefix;
  }

  function open() {
    if (phone.matches && !isStep()) history.pushState({ ...history.state, handoffChat: prefix }, "");
    show(true);
    frame.focus();
    tell({ type: "focus" });
  }

  function close() {
    if (isStep() && !frame.hidden) history.back();
    show(false);
    button.focus();
  }

  function restore() {
    if (!button.hidden) show(phone.matches ? isStep() : stored("sessionStorage", "open") !== null);
  }

  /** Tabs share one chat. */
  function catchUp() {
    if (button.hidden) return;
    tell({ type: "saved", value: stored("localStorage", "chat"), saves });
    show(!frame.hidden);
  }

  function mount() {
    const widgets = [...document.querySelectorAll("handoff-chat")];
    if (widgets.some((widget) => widget.getAttribute("name") === prefix)) {
      return console.warn("Handoff: the widget's script tag is on this page twice.");
    }
    document.body.append(host);
    // In the top layer, a transform or filter on the site's body cannot move it.
    layer.showPopover?.();
  }

  /** @param {object} message */
  function tell(message) {
    frame.contentWindow?.postMessage(message, origin);
  }

  addEventListener("message", ({ source, origin: sender, data }) => {
    if (source !== frame.contentWindow || sender !== origin) return;
    if (data.type === "loaded") {
      saves = 0;
      tell({ type: "start", session, saved: stored("localStorage", "chat"), typed: stored("sessionStorage", "typed") });
    } else if (data.type === "refused") {
      console.error(REFUSED);
      host.remove();
    } else if (data.type === "save") {
      saves = data.saves;
      stored("localStorage", "chat", data.value);
    } else if (data.type === "typed") {
      stored("sessionStorage", "typed", data.text || null);
    } else if (data.type === "ready") {
      labels = data.labels;
      frame.title = data.look.title;
      layer.lang = data.lang;
      if (data.dir === "rtl") layer.dir = "rtl"; // otherwise it keeps to the site's side
      host.style.setProperty("--accent", data.look.colour);
      host.style.setProperty("--on-accent", data.look.ink);
      button.hidden = false;
      restore();
      catchUp();
    } else if (data.type === "reply") {
      lastReply = data.at;
      show(!frame.hidden);
    } else if (data.type === "close") {
      close();
    }
  });

  button.addEventListener("click", ({ detail }) => detail < 2 && (frame.hidden ? open() : close()));
  addEventListener("popstate", restore);
  addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && catchUp());
  addEventListener("pageshow", () => {
    restore();
    catchUp();
  });
  document.addEventListener("visibilitychange", () => button.hidden || show(!frame.hidden));

  // A constructed sheet, so that the site's content security policy need not allow inline styles.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(layer);
  layer.append(button, frame);
  host.setAttribute("name", prefix);
  icon.setAttribute("viewBox", "0 0 24 24");
  button.append(icon);
  const query = new URLSearchParams({ origin: location.origin, ...(language && { language }) });
  frame.src = `${new URL(".", script.src)}chat/${encodeURIComponent(team)}/frame/?${query}`;
  if (document.body) mount();
  else addEventListener("DOMContentLoaded", mount);
})();
