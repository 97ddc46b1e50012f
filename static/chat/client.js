// One Handoff conversation as an immutable store. No framework and no DOM; see docs/browser.md.

/** @import { ChatEvent, Delta, Frame, Options, Problem, Session, State, Unsent } from "./types.js" */
/** @typedef {ReturnType<typeof createChat>} Chat */

const MAX_CHARACTERS = 32_000;
const PATIENCE_MS = 10_000;
const MAX_BACKOFF_MS = 15_000;

const OFFLINE = { code: "offline", detail: "The server could not be reached." };
const TOO_LONG = { code: "message_too_long", detail: "A message can be at most 32,000 characters long." };
const EXPIRED = { code: "expired", detail: "This conversation is no longer available." };

/** @type {State} */
const EMPTY = {
  session: null,
  connection: "idle",
  conversation: null,
  events: [],
  draft: null,
  outbox: [],
  refused: [],
  running: [],
  question: null,
  failed: null,
  error: null,
};

/** @param {Options} options */
export function createChat({ team, session, storage, baseUrl = new URL(import.meta.url).origin }) {
  const storageKey = `handoff:${session?.id ?? team}`;
  const remembered = JSON.parse(storage?.getItem(storageKey) ?? "{}");
  /** @type {State} */
  let state = { ...EMPTY, session: session ?? remembered.session ?? null, outbox: remembered.outbox ?? [] };
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {WebSocket | null} */
  let socket = null;
  let attempt = new AbortController(); // aborted to silence everything that an earlier connection started
  let failures = 0;
  let timer = 0;
  let refreshes = 0;

  /** @param {Partial<State>} changes */
  function update(changes) {
    const before = state;
    state = { ...state, ...changes };
    if (state.session !== before.session || state.outbox !== before.outbox) remember();
    for (const listener of listeners) listener();
  }

  function remember() {
    const record = { session: session ? null : state.session, outbox: state.outbox };
    if (record.session || record.outbox.length) storage?.setItem(storageKey, JSON.stringify(record));
    else storage?.removeItem(storageKey);
  }

  function connect() {
    hangUp();
    if (!state.session && !state.outbox.length) return;
    const { signal } = attempt;
    globalThis.addEventListener?.("online", connect, { signal });
    timer = setTimeout(reconnect, PATIENCE_MS);
    update({ connection: failures ? "reconnecting" : "connecting" });
    if (state.session) listen(state.session, signal);
    else void create(signal);
  }

  function hangUp() {
    clearTimeout(timer);
    attempt.abort();
    attempt = new AbortController();
    socket?.close();
    socket = null;
  }

  function reconnect() {
    hangUp();
    globalThis.addEventListener?.("online", connect, { signal: attempt.signal });
    const backoff = Math.min(500 * 2 ** failures++, MAX_BACKOFF_MS);
    timer = setTimeout(connect, backoff * (0.5 + Math.random() / 2));
    update({ connection: "reconnecting" });
  }

  /** @param {State["connection"]} connection @param {Problem} error */
  function giveUp(connection, error) {
    hangUp();
    update({ ...refuse(state, state.outbox, error), connection, draft: null, running: [], question: null });
  }

  /** @param {AbortSignal} signal */
  async function create(signal) {
    const { data, error } = await request("POST", "", { team });
    if (signal.aborted) return;
    if (error) return error === OFFLINE ? reconnect() : giveUp("idle", error);
    update({ session: { id: data.id, token: data.token } });
    connect();
  }

  /** @param {Session} session @param {AbortSignal} signal */
  function listen({ id, token }, signal) {
    const url = new URL(`/ws/conversations/${encodeURIComponent(id)}/`, baseUrl.replace(/^http/, "ws"));
    /** @type {ChatEvent[]} History is held until "ready", so that nobody sees it half told. */
    const missed = [];
    socket = new WebSocket(url);
    socket.addEventListener("open", () => write({ type: "hello", token, after: lastSeq(state) }), { signal });
    socket.addEventListener("message", ({ data }) => receive(JSON.parse(data), missed), { signal });
    socket.addEventListener("close", ({ code }) => closed(code), { signal });
  }

  /** @param {number} code */
  function closed(code) {
    if (code === 4401) {
      giveUp("expired", EXPIRED);
      storage?.removeItem(storageKey);
    } else {
      if (code === 4429) failures = Math.max(failures, 4);
      reconnect();
    }
  }

  /** @param {Frame} frame @param {ChatEvent[]} missed */
  function receive(frame, missed) {
    if (frame.type === "ready") {
      failures = 0;
      update({ ...missed.splice(0).reduce(withEvent, state), connection: "open" });
      for (const message of state.outbox) write({ type: "message", ...message });
    } else if (frame.type === "delta") {
      update(withDelta(state, frame));
    } else if (frame.type === "error") {
      const messages = state.outbox.filter((message) => message.client_id === frame.client_id);
      update(refuse(state, messages, { code: frame.code, detail: frame.detail }));
    } else if ("seq" in frame) {
      if (state.connection === "open") update(withEvent(state, frame));
      else missed.push(frame);
    }
    const fromStaff = frame.type === "message" && frame.role === "staff";
    if (fromStaff || ["ready", "turn.ended", "handoff", "status"].includes(frame.type)) void refresh();
    watchForSilence();
  }

  // A dead network leaves a socket looking open, so an answer that is overdue counts as a close.
  function watchForSilence() {
    clearTimeout(timer);
    if (state.connection !== "open" || state.outbox.length) timer = setTimeout(reconnect, PATIENCE_MS);
  }

  /** @param {object} frame */
  function write(frame) {
    socket?.send(JSON.stringify(frame));
  }

  /** @param {object} frame */
  function command(frame) {
    const open = state.connection === "open";
    if (open) write(frame);
    update({ error: open ? null : OFFLINE });
  }

  /**
   * @param {"GET" | "POST"} method @param {string} path @param {object} [body]
   * @returns {Promise<{ data?: any, error?: Problem }>}
   */
  async function request(method, path, body) {
    const headers = new Headers(body && { "Content-Type": "application/json" });
    if (state.session) headers.set("Authorization", `Bearer ${state.session.token}`);
    const url = new URL(`/api/v1/conversations/${path}`, baseUrl);
    try {
      const response = await fetch(url, { method, headers, body: JSON.stringify(body), credentials: "omit" });
      const data = await response.json();
      return response.ok ? { data } : { error: (response.status < 500 && data.error) || OFFLINE };
    } catch {
      return { error: OFFLINE };
    }
  }

  async function refresh() {
    const { session } = state;
    if (!session || state.connection !== "open") return;
    const ticket = ++refreshes;
    const { data } = await request("GET", `${session.id}/`);
    if (data && ticket === refreshes && session === state.session) update({ conversation: data });
  }

  /** @param {string} path @param {object} [body] @returns {Promise<boolean>} whether it was accepted */
  async function act(path, body = {}) {
    const { session } = state;
    if (!session) return false;
    update({ error: null });
    const { error } = await request("POST", `${session.id}/${path}/`, body);
    if (session !== state.session) return false;
    if (error) update({ error });
    else await refresh();
    return !error;
  }

  /** @param {string} text */
  function send(text) {
    if (!text.trim()) return;
    if (state.connection === "expired" && !session) resume(null);
    const message = { client_id: crypto.getRandomValues(new Uint32Array(4)).join("-"), text };
    const cleared = { ...state, refused: [], error: null };
    // Checked here too, because a frame far past the limit would close the socket at every resend.
    if ([...text].length > MAX_CHARACTERS) return update(refuse(cleared, [message], TOO_LONG));
    update({ ...cleared, outbox: [...state.outbox, message] });
    if (state.connection === "open") {
      write({ type: "message", ...message });
      watchForSilence();
    } else if (state.connection !== "connecting") {
      connect();
    }
  }

  async function retry() {
    const { failed } = state;
    if (!failed) return false;
    // The new turn's id is unknown until it writes, so the failed one stands in for it.
    update({ failed: null, running: [...state.running, failed.id] });
    const seen = lastSeq(state);
    const accepted = await act(`turns/${failed.id}/retry`);
    const unchanged = !accepted && lastSeq(state) === seen;
    update({ running: without(state.running, failed.id), failed: unchanged ? failed : state.failed });
    return accepted;
  }

  /** @param {Session | null} session */
  function resume(session) {
    failures = 0;
    update({ ...EMPTY, session, outbox: session && session.id === state.session?.id ? state.outbox : [] });
    connect();
  }

  return {
    getSnapshot: () => state,
    /** @param {() => void} listener */
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    connect,
    disconnect() {
      hangUp();
      update({ connection: "idle" });
    },
    resume,
    reset: () => resume(null),
    refresh,
    send,
    retry,
    cancel: () => command({ type: "cancel" }),
    back: () => command({ type: "back" }),
    /** @param {string} question @param {boolean} accept */
    answer: (question, accept) => command({ type: "answer", question, accept }),
    person: () => act("person"),
    /** @param {string} email */
    contact: (email) => act("contact", { email }),
  };
}

/** @param {State} state @param {ChatEvent} event @returns {State} */
function withEvent(state, event) {
  if (event.seq <= lastSeq(state)) return state;
  const next = { ...state, events: [...state.events, event] };
  switch (event.type) {
    case "message":
      if (event.role !== "user") return event.id === state.draft?.id ? { ...next, draft: null } : next;
      if (state.outbox.some((message) => message.client_id === event.client_id)) {
        next.outbox = state.outbox.filter((message) => message.client_id !== event.client_id);
      }
      return started(next, event.turn_id);
    case "question":
      return { ...next, question: event };
    case "question.resolved":
      if (event.id === state.question?.id) next.question = null;
      return event.outcome === "withdrawn" ? next : started(next, event.turn_id);
    case "turn.waiting":
    case "turn.ended":
      return {
        ...next,
        running: without(state.running, event.turn.id),
        draft: state.draft?.turn_id === event.turn.id ? null : state.draft,
        failed: event.turn.status === "failed" ? event.turn : null,
      };
    default:
      return next;
  }
}

/** @param {State} state @param {Delta} delta @returns {State} */
function withDelta(state, { message: id, turn_id, author_name, offset, text }) {
  const current = state.draft?.id === id ? state.draft : null;
  /** @param {ChatEvent} event */
  const endsIt = (event) =>
    event.type === "message" ? event.id === id : event.type === "turn.ended" && event.turn.id === turn_id;
  if (!current && state.events.some(endsIt)) return state;
  const draft = current ?? { id, turn_id, author_name, text: "", length: 0 };
  // After a gap nothing is added: the draft is resent from its start, or the stored message replaces it.
  const added = offset > draft.length ? [] : [...text].slice(draft.length - offset);
  return {
    ...started(state, turn_id),
    draft: { ...draft, text: draft.text + added.join(""), length: draft.length + added.length },
  };
}

/** @param {State} state @param {string | null} turn @returns {State} */
function started(state, turn) {
  if (!turn || state.running.includes(turn)) return state;
  return { ...state, running: [...state.running, turn], failed: null };
}

/** @param {State} state @param {readonly Unsent[]} messages @param {Problem} error @returns {State} */
function refuse(state, messages, error) {
  const outbox = state.outbox.filter((message) => !messages.includes(message));
  return { ...state, outbox, refused: [...state.refused, ...messages], error };
}

/** @param {State} state */
function lastSeq(state) {
  return state.events.at(-1)?.seq ?? 0;
}

/** @param {readonly string[]} ids @param {string} id */
function without(ids, id) {
  return ids.filter((other) => other !== id);
}
