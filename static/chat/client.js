// One Handoff conversation as an immutable store. No framework and no DOM; see docs/browser.md.
// People copy this file into their projects, so it imports nothing. It has four parts, in this order:
// `createChat`, the chats in storage, sending for chats that were left, and pure functions of the state.

/** @import { ChatEvent, Delta, FileInfo, Frame, Options, Problem, Saved, SavedChat, Session, State, Unsent } from "./types.js" */
/** @typedef {ReturnType<typeof createChat>} Chat */

const MAX_CHARACTERS = 32_000;
const TITLE_CHARACTERS = 80;
const QUIET_MS = 7000; // before a ping
const TIMEOUT_MS = 10_000;
const HEAD_START_MS = 1000;
const MAX_BACKOFF_MS = 15_000;
const STORAGE_EVENTS = ["storage", "pageshow"]; // a page that Back restores has missed its "storage" events

const OFFLINE = { code: "offline", detail: "The server could not be reached." };
const TOO_LONG = { code: "message_too_long", detail: "A message can be at most 32,000 characters long." };
const EXPIRED = { code: "expired", detail: "This conversation is no longer available." };

/** @type {SavedChat} */
const NO_CHAT = { key: "", session: null, outbox: [] };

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
  stopping: null,
  question: null,
  failed: null,
  stopped: null,
  error: null,
  earlier: [],
};

/** @param {Options} options */
export function createChat({ team, language, session, storage, keep = 0, baseUrl: origin = new URL(import.meta.url).origin, basePath = "/" }) {
  const baseUrl = new URL(basePath.replace(/\/?$/, "/"), origin).href;
  const savedChats = savedChatsIn(storage, `handoff:${session?.id ?? team}`, session);
  const senders = backgroundSenders({ team, language, baseUrl }, savedChats, save, (messages, error) => update(refuse(state, messages, error)));
  /** The stored chats, as they were when `state` was last synced with them. */
  let saved = savedChats.read();
  /** @type {State} */
  let state = { ...EMPTY, session: saved.open.session, outbox: saved.open.outbox, earlier: earlierChats() };
  /** @type {Set<() => void>} */
  const listeners = new Set();
  /** @type {Set<string>} The ids of the messages that were written here, and not in another tab. */
  const mine = new Set();
  /** @type {Set<string>} The names of the frames that have been sent on this socket. */
  const sentOnSocket = new Set();
  /** @type {{ type: "answer", question: string, accept: boolean } | null} */
  let lastAnswer = null;
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {Problem | null} The error frame that explains a close. */
  let closeReason = null;
  let attempt = new AbortController(); // aborted to silence everything that an earlier connection started
  let wanted = false; // between connect() and disconnect()
  let pings = 0; // unanswered
  let outdated = false; // whether `state.conversation` needs fetching again
  let failures = 0;
  let timer = 0;
  let refreshes = 0;

  /** @param {Partial<State>} changes */
  function update(changes) {
    state = { ...state, ...changes };
    for (const listener of listeners) listener();
  }

  // Storage. Every change starts from what is stored now, since other tabs write there too.

  /** @param {(saved: Saved) => Partial<Saved>} change */
  function save(change) {
    const current = savedChats.read();
    const { open, earlier } = { ...current, ...change(current) };
    savedChats.write({ open, earlier: earlier.filter((chat, index) => index < keep || chat.outbox.length) });
    syncWithStorage();
  }

  /** Stores the outbox once messages have been acknowledged or refused. */
  function settle() {
    if (saved.open.outbox.every(isPending)) return;
    save(({ open }) => ({ open: { ...open, outbox: open.outbox.filter(isPending) } }));
  }

  /** @param {Unsent} message */
  function isPending({ client_id }) {
    return ![...state.refused, ...state.events].some((known) => "client_id" in known && known.client_id === client_id);
  }

  function syncWithStorage() {
    const before = saved.open;
    if (saved === savedChats.read()) return;
    saved = savedChats.read();
    const { key, session, outbox } = saved.open;
    // Two tabs can write at the same moment, and the loser's message must not vanish.
    const overwritten = (key === before.key ? state.outbox : []).filter(
      ({ client_id }) => mine.has(client_id) && !outbox.some((message) => message.client_id === client_id),
    );
    const moved = key !== before.key || session?.token !== before.session?.token;
    if (moved) {
      closeConnection();
      failures = 0;
      state = { ...EMPTY, session };
    }
    update({ outbox: [...outbox, ...overwritten].filter(isPending), earlier: earlierChats() });
    if (!wanted) return;
    senders.dispatch();
    if (state.connection === "idle") openConnection();
  }

  function earlierChats() {
    return saved.earlier.slice(0, keep).map(({ key, title = "", at = "" }) => ({ key, title, at }));
  }

  /** Opens that chat. The one that is left joins the earlier ones. @param {SavedChat} next */
  function switchTo(next) {
    syncWithStorage();
    const first = state.events.find((event) => event.type === "message" && event.role === "user");
    const text = first?.type === "message" ? first.text : (saved.open.title ?? state.outbox[0]?.text ?? "");
    const title = [...text].slice(0, TITLE_CHARACTERS).join("");
    const left = { ...saved.open, outbox: state.outbox, title, at: new Date().toISOString() };
    const worthKeeping = left.session || left.outbox.length;
    if (!worthKeeping) state = EMPTY;
    save(({ earlier }) => ({
      open: next,
      earlier: [...(worthKeeping ? [left] : []), ...earlier].filter(({ key }) => key !== next.key),
    }));
    if (!wanted) connect();
  }

  /** @param {Session | null} session */
  function resume(session) {
    const { open, earlier } = savedChats.read();
    const known = [open, ...earlier].find((chat) => chat.session?.id === session?.id);
    switchTo(session ? { ...(known ?? { ...NO_CHAT, key: session.id }), session } : NO_CHAT);
  }

  // The connection

  function connect() {
    wanted = false; // or syncing would open a connection too
    syncWithStorage();
    wanted = true;
    for (const type of STORAGE_EVENTS) globalThis.addEventListener?.(type, syncWithStorage);
    senders.dispatch();
    openConnection();
  }

  function disconnect() {
    wanted = false;
    for (const type of STORAGE_EVENTS) globalThis.removeEventListener?.(type, syncWithStorage);
    senders.stop();
    closeConnection();
    update({ connection: "idle" });
  }

  function openConnection() {
    closeConnection();
    if (!state.session && !state.outbox.length) return;
    const { signal } = attempt;
    globalThis.addEventListener?.("online", openConnection, { signal });
    timer = setTimeout(reconnect, TIMEOUT_MS);
    if (state.session) listen(state.session, signal);
    else void create(signal);
    update({ connection: failures ? "reconnecting" : "connecting" });
  }

  function closeConnection() {
    clearTimeout(timer);
    attempt.abort();
    attempt = new AbortController();
    socket?.close();
    socket = closeReason = null;
    sentOnSocket.clear();
    pings = 0;
  }

  function reconnect() {
    closeConnection();
    globalThis.addEventListener?.("online", openConnection, { signal: attempt.signal });
    const backoff = Math.min(500 * 2 ** failures++, MAX_BACKOFF_MS);
    timer = setTimeout(openConnection, backoff * (0.5 + Math.random() / 2));
    update({ connection: "reconnecting" });
  }

  /** @param {State["connection"]} connection @param {Problem} error */
  function giveUp(connection, error) {
    closeConnection();
    const refusal = refuse(state, state.outbox, error);
    saved = { ...savedChats.read(), open: NO_CHAT };
    savedChats.write(saved);
    const events = error.code === "erased" ? [] : state.events;
    update({ ...EMPTY, session: state.session, events, earlier: state.earlier, refused: refusal.refused, error, connection });
  }

  /** @param {AbortSignal} signal */
  async function create(signal) {
    // Tabs that come online together would each start a conversation, so the one that was written in goes first.
    if (!mine.has(state.outbox[0].client_id)) {
      await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS * (1 + Math.random())));
    }
    const { data, error } = await request("POST", "", { team, language }, signal);
    syncWithStorage();
    if (signal.aborted) return;
    if (error) return error === OFFLINE ? reconnect() : giveUp("idle", error);
    save(({ open }) => ({ open: { ...open, session: { id: data.id, token: data.token } } }));
  }

  /** @param {Session} session @param {AbortSignal} signal */
  function listen({ id, token }, signal) {
    const url = new URL(`ws/conversations/${encodeURIComponent(id)}/`, baseUrl.replace(/^http/, "ws"));
    /** @type {ChatEvent[]} History is held until "ready", so that it is drawn all at once. */
    const missed = [];
    socket = new WebSocket(url);
    globalThis.addEventListener?.("offline", reconnect, { signal });
    socket.addEventListener("open", () => write({ type: "hello", token, after: lastSeq(state) }), { signal });
    socket.addEventListener("message", ({ data }) => receive(JSON.parse(data), missed), { signal });
    socket.addEventListener("close", ({ code }) => closed(code, signal), { signal });
  }

  /** @param {number} code @param {AbortSignal} signal */
  function closed(code, signal) {
    if (code !== 4401 || closeReason?.code === "no_hello") {
      if (code === 4429) failures = Math.max(failures, 4);
      return reconnect();
    }
    syncWithStorage(); // another tab may have stored a newer token
    if (!signal.aborted) giveUp("expired", closeReason ?? EXPIRED);
  }

  /** @param {Frame} frame @param {ChatEvent[]} missed */
  function receive(frame, missed) {
    const open = state.connection === "open" || frame.type === "ready";
    clearTimeout(timer);
    if (frame.type === "pong") pings--;
    timer = open && !pings ? setTimeout(ping, QUIET_MS) : setTimeout(reconnect, TIMEOUT_MS);

    if (frame.type === "ready") {
      failures = 0;
      const error = state.error === OFFLINE ? null : state.error;
      update({ ...missed.splice(0).reduce(withEvent, state), connection: "open", error });
    } else if (frame.type === "pong") {
      if (!pings && sentOnSocket.delete("back")) outdated = true; // where agents are hidden, no event tells of it
    } else if (frame.type === "delta") {
      return update(withDelta(state, frame));
    } else if (frame.type === "error") {
      const error = { code: frame.code, detail: frame.detail };
      if (["erased", "no_hello"].includes(error.code)) return void (closeReason = error);
      const messages = state.outbox.filter((message) => message.client_id === frame.client_id);
      if (!frame.client_id) forgetCommands();
      update(refuse(state, messages, error));
    } else if ("seq" in frame) {
      if (!open) return void missed.push(frame);
      update(withEvent(state, frame));
    }
    settle();
    sendPending();
    if (changesConversation(frame) || (outdated && frame.type === "pong")) void refresh();
  }

  /** A dead network leaves a socket looking open, so an answer that is overdue counts as a close. */
  function ping() {
    write({ type: "ping" });
    if (pings++) return;
    clearTimeout(timer);
    timer = setTimeout(reconnect, TIMEOUT_MS);
  }

  /** @param {object} frame */
  function write(frame) {
    socket?.send(JSON.stringify(frame));
  }

  /** @param {string} name @param {object} frame */
  function sendOnce(name, frame) {
    if (state.connection !== "open" || sentOnSocket.has(name)) return;
    sentOnSocket.add(name);
    write(frame);
    ping();
  }

  /** Frames that are safe to repeat are sent again on each new socket, until they have had their effect. */
  function sendPending() {
    if (lastAnswer && lastAnswer.question === state.question?.id) sendOnce(lastAnswer.question, lastAnswer);
    if (state.stopping) sendOnce("cancel", { type: "cancel" });
    for (const message of state.outbox) {
      sendOnce(message.client_id, { type: "message", ...message, files: message.files?.map(({ id }) => id), merge: true });
    }
  }

  /** After a refusal, the visitor may press the button again. */
  function forgetCommands() {
    if (lastAnswer) sentOnSocket.delete(lastAnswer.question);
    lastAnswer = null;
    state = { ...state, stopping: null };
  }

  /**
   * @param {"GET" | "POST"} method @param {string} path @param {object} [body]
   * @returns {Promise<{ data?: any, error?: Problem }>}
   */
  async function request(method, path, body, signal = AbortSignal.timeout(TIMEOUT_MS)) {
    const headers = new Headers(body && { "Content-Type": "application/json" });
    const url = new URL(`api/v1/conversations/${path}`, baseUrl);
    try {
      if (state.session) headers.set("Authorization", `Bearer ${state.session.token}`);
      const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body), credentials: "omit" });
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
    if (ticket !== refreshes || session !== state.session || state.connection !== "open") return;
    outdated = !data;
    if (data) update({ conversation: data });
  }

  // What the visitor does

  /** @param {string} path @param {object} [body] @param {AbortSignal} [signal] @returns {Promise<boolean>} */
  async function act(path, body = {}, signal) {
    const { session } = state;
    if (!session) return false;
    update({ error: null });
    const { error } = await request("POST", `${session.id}/${path}/`, body, signal);
    if (session !== state.session) return false;
    if (error && state.connection !== "expired") update({ error });
    if (error !== OFFLINE) await refresh();
    return !error;
  }

  /** Starts the conversation before its first message, since an upload needs one. Null if that fails. */
  async function start() {
    syncWithStorage();
    if (state.session && !saved.open.session) resume(session ?? null); // it has expired
    const { data, error } = state.session ? {} : await request("POST", "", { team, language });
    syncWithStorage();
    if (data && !state.session) {
      save(({ open }) => ({ open: { ...open, key: open.key || data.id, session: { id: data.id, token: data.token } } }));
    }
    if (error && error !== OFFLINE) update({ error });
    return state.session;
  }

  /** @param {string} text @param {readonly FileInfo[]} [files] */
  function send(text, files = []) {
    if (!text.trim() && !files.length) return;
    const message = { client_id: crypto.getRandomValues(new Uint32Array(4)).join("-"), text, ...(files.length && { files }) };
    // Checked here too, because a frame far past the limit would close the socket at every resend.
    if ([...text].length > MAX_CHARACTERS) return update(refuse({ ...state, refused: [] }, [message], TOO_LONG));
    syncWithStorage();
    mine.add(message.client_id);
    state = { ...state, refused: [], error: null };
    const chat = saved.open.key ? saved.open : { ...NO_CHAT, key: message.client_id, session: session ?? null };
    save(() => ({ open: { ...chat, outbox: [...state.outbox, message] } }));
    if (!wanted || state.connection === "reconnecting") connect();
    sendPending();
  }

  function cancel() {
    if (state.stopping) return;
    sentOnSocket.delete("cancel");
    if (state.running.length) update({ stopping: state.running[0], error: null });
    else if (isOpen()) write({ type: "cancel" }); // a turn that waits, or one that has yet to write
    sendPending();
  }

  /** Never sent again on a new socket, since twice would be two steps. */
  function back() {
    if (isOpen()) sendOnce("back", { type: "back" });
  }

  /** @param {string} question @param {boolean} accept */
  function answer(question, accept) {
    if (!isOpen() || lastAnswer?.question === question) return;
    lastAnswer = { type: "answer", question, accept };
    sendPending();
  }

  /** If not, `state.error` says so. */
  function isOpen() {
    const open = state.connection === "open";
    if (state.connection !== "expired") update({ error: open ? null : OFFLINE });
    return open;
  }

  async function retry() {
    const { failed, stopped, session } = state;
    const turn = failed ?? stopped;
    if (!turn) return false;
    // The new turn's id is unknown until it writes, so the old one stands in for it.
    update({ failed: null, stopped: null, running: [...state.running, turn.id] });
    const seen = lastSeq(state);
    // The answer comes when the turn ends, so it is awaited for as long as the connection lives.
    const accepted = await act(`turns/${turn.id}/retry`, {}, attempt.signal);
    if (session !== state.session) return false;
    const unchanged = !accepted && lastSeq(state) === seen && !state.draft && state.connection !== "expired";
    update({ ...ended(state, turn.id), ...(unchanged && { failed, stopped }) });
    return accepted;
  }

  return {
    getSnapshot: () => state,
    /** @param {() => void} listener */
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    connect,
    disconnect,
    resume,
    reset: () => resume(null),
    /** @param {string} key */
    reopen(key) {
      const chat = savedChats.read().earlier.find((chat) => chat.key === key);
      if (chat) switchTo(chat);
    },
    forgetEarlier: () => save(({ earlier }) => ({ earlier: earlier.filter(({ outbox }) => outbox.length) })),
    refresh,
    start,
    send,
    retry,
    cancel,
    back,
    answer,
    person: () => act("person"),
    /** @param {string} email */
    contact: (email) => act("contact", { email }),
    /** @param {number} score */
    rate: (score, comment = "") => act("rating", { score, comment }),
  };
}

/**
 * The chats in `storage`. Where that is missing, broken or full, they are held in memory.
 * @param {Options["storage"]} storage @param {string} name
 * @param {Session} [given] never stored: only its unsent messages are
 */
function savedChatsIn(storage, name, given) {
  /** @type {Saved} */
  let saved = { open: given ? { ...NO_CHAT, key: given.id, session: given } : NO_CHAT, earlier: [] };
  /** @type {string | null} */
  let known = null;

  function stored() {
    try {
      return storage?.getItem(name) ?? null;
    } catch {
      return known;
    }
  }

  /** @param {Saved} chats @returns {object | null} */
  function recordOf({ open, earlier }) {
    if (!given) return open.key || earlier.length ? { ...open, earlier } : null;
    const outbox = [open, ...earlier].find(({ session }) => session?.id === given.id)?.outbox;
    return outbox?.length ? { session: null, outbox } : null;
  }

  return {
    /** The same object until something changes. */
    read() {
      const text = stored();
      if (text === known) return saved;
      const found = parseSaved((known = text));
      if (!given) saved = found;
      else if (saved.open.session?.id === given.id) saved = { ...saved, open: { ...saved.open, outbox: found.open.outbox } };
      return saved;
    },
    /** @param {Saved} chats */
    write(chats) {
      const record = recordOf((saved = chats));
      try {
        if (record) storage?.setItem(name, JSON.stringify(record));
        else storage?.removeItem(name);
      } catch {
        // They last until the page is left.
      }
      known = stored();
    },
  };
}

/** Anything unreadable counts as no chat. @param {string | null} text @returns {Saved} */
function parseSaved(text) {
  /** @param {any} record @returns {SavedChat} */
  function chatIn({ key, session, outbox = [], title, at }) {
    const chat = {
      session: typeof session?.id === "string" && typeof session.token === "string" ? session : null,
      outbox: outbox.filter((/** @type {any} */ message) => message?.client_id && typeof message.text === "string"),
    };
    return { ...chat, key: key ?? chat.session?.id ?? chat.outbox[0]?.client_id ?? "", title, at };
  }
  try {
    const record = JSON.parse(text ?? "{}");
    return { open: chatIn(record), earlier: (record.earlier ?? []).map(chatIn) };
  } catch {
    return { open: NO_CHAT, earlier: [] };
  }
}

/**
 * Sends what was still unsent when a chat was left. Each sender is a client that sees only that chat.
 * @param {Options} options @param {ReturnType<typeof savedChatsIn>} savedChats
 * @param {(change: (saved: Saved) => Partial<Saved>) => void} save
 * @param {(messages: readonly Unsent[], error: Problem) => void} onRefused
 */
function backgroundSenders(options, savedChats, save, onRefused) {
  /** @type {Map<string, { disconnect: () => void }>} */
  const senders = new Map();

  /** @param {string} key */
  function startSender(key) {
    /** @param {SavedChat[]} chats */
    const replaceWith = (...chats) =>
      save(({ earlier }) => ({ earlier: earlier.flatMap((chat) => (chat.key === key ? chats : chat)) }));
    const storage = {
      getItem: () => JSON.stringify(savedChats.read().earlier.find((chat) => chat.key === key) ?? {}),
      setItem: (/** @type {string} */ _name, /** @type {string} */ text) => replaceWith(parseSaved(text).open),
      removeItem: () => replaceWith(),
    };
    const sender = createChat({ ...options, storage });
    let returned = 0;
    sender.subscribe(() => {
      const { refused, error } = sender.getSnapshot();
      if (error && refused.length > returned) onRefused(refused.slice(returned), error);
      returned = refused.length;
    });
    senders.set(key, sender);
    sender.connect();
  }

  /** @param {string[]} [except] */
  function stop(except = []) {
    for (const [key, sender] of senders) if (!except.includes(key) && senders.delete(key)) sender.disconnect();
  }

  return {
    stop,
    dispatch() {
      const keys = savedChats.read().earlier.flatMap(({ key, outbox }) => (outbox.length ? key : []));
      stop(keys);
      for (const key of keys) if (!senders.has(key)) startSender(key);
    },
  };
}

/** Whether the owner, the status or the options may now be different. @param {Frame} frame */
function changesConversation(frame) {
  if (frame.type === "message") return frame.role === "staff" || frame.role === "notice";
  return ["ready", "error", "turn.ended", "handoff", "status", "rating"].includes(frame.type);
}

/** @param {State} state @param {ChatEvent} event @returns {State} */
function withEvent(state, event) {
  if (event.seq <= lastSeq(state)) return state;
  const next = { ...state, events: [...state.events, event] };
  if (["message", "handoff", "status"].includes(event.type)) next.stopped = null;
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
    case "turn.ended": {
      const { turn } = event;
      // A retried turn stood in for this one.
      const after = state.running.filter((id) => id === turn.id || hasEnded(state, id)).reduce(ended, next);
      return {
        ...after,
        draft: state.draft?.turn_id === turn.id ? null : state.draft,
        failed: turn.status === "failed" ? turn : null,
        stopped: turn.status === "cancelled" && !after.running.length ? turn : null,
      };
    }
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
  return { ...state, running: [...state.running, turn], failed: null, stopped: null };
}

/** @param {State} state @param {string} turn @returns {State} */
function ended(state, turn) {
  const running = state.running.filter((other) => other !== turn);
  return { ...state, running, stopping: state.stopping === turn ? null : state.stopping };
}

/** @param {State} state @param {string} turn */
function hasEnded(state, turn) {
  return state.events.some((event) => event.type === "turn.ended" && event.turn.id === turn);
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
