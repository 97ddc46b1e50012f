// What client.js hands out. Names in snake_case come from the server unchanged.

export interface Session {
  id: string;
  token: string;
}

export interface Options {
  /** The team to start a conversation with, at the first message. */
  team?: string;
  /** Of new conversations, such as "fr", if the team offers it. By default, the browser's. */
  language?: string;
  /** An existing conversation. Its token is never written to `storage`. */
  session?: Session;
  /** Where Handoff runs. By default, where client.js was loaded from. */
  baseUrl?: string;
  /** Where a host project has put Handoff, such as "/support/". */
  basePath?: string;
  /** Keeps the conversation and unsent messages across reloads. Tabs that share it share the chat. */
  storage?: Pick<Storage, "getItem" | "setItem" | "removeItem">;
  /** How many earlier chats to keep, for `reopen`. By default, none. */
  keep?: number;
}

export interface Problem {
  code: string;
  detail: string;
}

export interface Turn {
  id: string;
  status: "queued" | "running" | "completed" | "waiting" | "cancelled" | "failed";
  error: Problem | null;
  retryable: boolean;
}

interface Stored<Type> {
  type: Type;
  seq: number;
  at: string;
  turn_id: string | null;
}

export interface Message extends Stored<"message"> {
  id: string;
  role: "user" | "agent" | "staff" | "notice";
  author: string;
  author_name: string;
  text: string;
  client_id: string | null;
  complete: boolean;
  suggestions?: string[];
  saved?: boolean;
  source_url?: string;
  /** The pages that the reply used. `url` is empty for one that has no address. */
  sources?: { title: string; url: string }[];
  files?: FileInfo[];
  offers_person?: boolean;
  about?: "handoff" | "desk" | "closed";
}

export interface FileInfo {
  id: string;
  name: string;
  content_type: string;
  /** In bytes. */
  size: number;
}

export interface Question extends Stored<"question"> {
  id: string;
  kind: "handoff" | "tool";
  text: string;
  approver: "visitor" | "staff";
}

export interface Handoff extends Stored<"handoff"> {
  source: string;
  target: string;
  source_name: string;
  target_name: string;
  trigger?: string;
  reason?: string;
}

export type Outcome = "accepted" | "declined" | "withdrawn";
export type Status = "open" | "with_staff" | "closed";

export type ChatEvent =
  | Message
  | Question
  | (Stored<"question.resolved"> & { id: string; outcome: Outcome })
  | Handoff
  | (Stored<"status"> & { status: Status })
  | (Stored<"tool"> & { name: string; status: string })
  | (Stored<"note"> & { author: string; text: string })
  | (Stored<"guardrail"> & { slug: string; action: string; checks: "visitor" | "agent"; unchecked?: true })
  | (Stored<"rating"> & { score: number })
  | (Stored<"turn.waiting" | "turn.ended"> & { turn: Turn });

export interface Delta {
  type: "delta";
  message: string;
  turn_id: string;
  author: string;
  author_name: string;
  offset: number;
  text: string;
}

export type Frame =
  | ChatEvent
  | Delta
  | { type: "ready"; last_seq: number }
  | { type: "pong" }
  | (Problem & { type: "error"; client_id?: string });

export interface Conversation {
  id: string;
  team: string;
  status: Status;
  language: string;
  owner_name: string;
  /** Where staff replies are mailed, or empty. */
  email: string;
  options: { back: boolean; person: boolean; staff_online: boolean; email: boolean; email_left: boolean; rating: boolean; opens_at?: string };
  rating: { score: number; comment: string } | null;
}

export interface Draft {
  id: string;
  turn_id: string;
  author_name: string;
  text: string;
  /** In code points, as the server counts. */
  length: number;
}

export interface Unsent {
  client_id: string;
  text: string;
  files?: readonly FileInfo[];
}

export interface EarlierChat {
  key: string;
  /** The start of its first message. */
  title: string;
  /** When it was left. */
  at: string;
}

export interface State {
  readonly session: Session | null;
  readonly connection: "idle" | "connecting" | "open" | "reconnecting" | "expired";
  readonly conversation: Conversation | null;
  /** Every stored event, once each, in order. */
  readonly events: readonly ChatEvent[];
  /** The reply being written. */
  readonly draft: Draft | null;
  /** Messages that the server has not acknowledged yet. */
  readonly outbox: readonly Unsent[];
  /** Messages that will not be sent; `error` says why. */
  readonly refused: readonly Unsent[];
  /** The ids of turns that are queued or running. */
  readonly running: readonly string[];
  /** The id of the turn that `cancel()` has yet to end. */
  readonly stopping: string | null;
  /** The question that waits for an answer. */
  readonly question: Question | null;
  /** The latest turn, if it failed. */
  readonly failed: Turn | null;
  /** The latest turn, if it was cancelled and nothing has happened since. */
  readonly stopped: Turn | null;
  readonly error: Problem | null;
  /** The chats that were left, latest first. */
  readonly earlier: readonly EarlierChat[];
}

/** A chat in storage. Its key is empty until the first message, and stays when it gets its session. */
export interface SavedChat extends Partial<EarlierChat> {
  key: string;
  session: Session | null;
  outbox: readonly Unsent[];
}

export interface Saved {
  open: SavedChat;
  earlier: readonly SavedChat[];
}

/** What was in the message box before a reload, and how to keep what is there now. */
export interface Typed {
  text: string;
  keep(text: string): void;
}

/** A team as its visitors see it. */
export interface Look {
  title: string;
  name: string;
  greeting: string;
  colour: string;
  /** Black or white, whichever reads better on `colour`. */
  ink: string;
  /** Those that the team offers. The first is its default. */
  languages: string[];
  /** Whether they may send files. */
  uploads: boolean;
  suggestions: string[];
}
