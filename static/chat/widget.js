// Puts a team's chat on another site. A classic script, served as /widget.js; frame.js is the other end.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { team, conversation, token } = script.dataset;
  if (!team) return console.error("Handoff: the widget's script tag needs data-team.");
  const { origin } = new URL(script.src);
  const session = conversation && token ? { id: conversation, token } : undefined;
  const prefix = `handoff-widget:${session?.id ?? team}`;

  const STYLE = `
    :host { all: initial; }
    [hidden] { display: none !important; }
    button, iframe { position: fixed; z-index: 2147483000; inset-inline-end: 20px; border: 0; }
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
    @media (max-width: 480px), (max-height: 480px) {
      iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; }
      button[aria-expanded="true"] { display: none; }
    }
    @media print { button, iframe { display: none; } }`;
  const BUBBLE = "M12 3a9 9 0 0 0-7.8 13.5L3 21l4.5-1.2A9 9 0 1 0 12 3Z";
  const CHEVRON = "m6 10 6 6 6-6";

  const host = document.createElement("handoff-chat");
  const button = Object.assign(document.createElement("button"), { type: "button", hidden: true });
  const icon = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const outline = icon.appendChild(document.createElementNS(icon.namespaceURI, "path"));
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, allow: "clipboard-write" });
  let labels = { open: "", close: "", unread: "" };
  let lastReply = "";

  /**
   * Reads, or with a value writes, the site's storage. Where that is blocked, the chat lasts one page.
   * @param {"localStorage" | "sessionStorage"} area @param {string} name @param {string | null} [value]
   */
  function stored(area, name, value) {
    try {
      if (value === null) window[area].removeItem(`${prefix}:${name}`);
      else if (value !== undefined) window[area].setItem(`${prefix}:${name}`, value);
      return window[area].getItem(`${prefix}:${name}`);
    } catch {
      return value ?? null;
    }
  }

  /** @param {boolean} open */
  function show(open) {
    const seen = stored("localStorage", "seen", open && lastReply ? lastReply : undefined) ?? "";
    const unread = lastReply > seen;
    stored("sessionStorage", "open", open ? "yes" : null);
    frame.hidden = !open;
    button.ariaExpanded = String(open);
    button.ariaLabel = open ? labels.close : unread ? labels.unread : labels.open;
    button.classList.toggle("unread", unread);
    outline.setAttribute("d", open ? CHEVRON : BUBBLE);
  }

  /** @param {object} message */
  function tell(message) {
    frame.contentWindow?.postMessage(message, origin);
  }

  addEventListener("message", ({ source, origin: sender, data }) => {
    if (source !== frame.contentWindow || sender !== origin) return;
    if (data.type === "loaded") {
      tell({ type: "start", session, saved: stored("localStorage", "chat") });
    } else if (data.type === "save") {
      stored("localStorage", "chat", data.value);
    } else if (data.type === "ready") {
      labels = data.labels;
      frame.title = data.look.title;
      host.style.setProperty("--accent", data.look.colour);
      host.style.setProperty("--on-accent", data.look.ink);
      button.hidden = false;
      show(stored("sessionStorage", "open") !== null);
    } else if (data.type === "reply") {
      lastReply = data.at;
      show(!frame.hidden);
    } else if (data.type === "close") {
      show(false);
      button.focus();
    }
  });

  button.addEventListener("click", () => {
    show(Boolean(frame.hidden));
    if (frame.hidden) return;
    frame.focus();
    tell({ type: "focus" });
  });

  // A constructed sheet, so that the site's content security policy need not allow inline styles.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(button, frame);
  icon.setAttribute("viewBox", "0 0 24 24");
  button.append(icon);
  frame.src = `${origin}/chat/${encodeURIComponent(team)}/frame/?${new URLSearchParams({ origin: location.origin })}`;
  if (document.body) document.body.append(host);
  else addEventListener("DOMContentLoaded", () => document.body.append(host));
})();
