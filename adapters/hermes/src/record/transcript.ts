// A child's messages in the ledger. Each is written once, and a child that continues another only points to it.
import type { Ledger } from "@hermes-teammates/ledger";
import type { RunStore } from "@hermes-teammates/team";
import type { Message } from "./entries.js";

const HEAD = "transcript-hermes";
const FORMAT = 1;

/** Names a run's newest child, and says how far its transcript reaches. */
export interface Head {
  format: typeof FORMAT;
  key: string;
  count: number;
  /** The child has ended, and these are all its messages. */
  isWhole: boolean;
  /** The size of its model's window. */
  contextTokens: number | null;
}

/** One child's part of a transcript. */
export type Part = Pick<Head, "key" | "count"> & { runId: string };

/** What a child was launched with. */
export interface Opening {
  /** Holds the teammate's instructions, which are not among the messages. */
  context: string;
  folder: string | null;
  after: Part | null;
  /** What comes between `after` and the child's own messages. */
  bridge: Message[];
}

export interface Transcript extends Pick<Opening, "context" | "folder">, Pick<Head, "contextTokens"> {
  last: Part;
  /** Those of each child, oldest first. */
  messages: Message[][];
}

/** A message replaces whatever stood at its place and after it. */
type Placed = { place: number; message: Message };
type Reader = Pick<Ledger, "document" | "get">;

const openingName = (key: string): string => `${HEAD}:${key}`;
const messageName = (key: string, number: number): string => `${HEAD}:${key}:${number}`;

export function saveOpening(store: RunStore, key: string, opening: Opening): Promise<void> {
  return store.save(openingName(key), opening);
}

/** Saves a live child's messages. Those that arrive together share a commit, and a failed one is tried with the next. */
export class TranscriptWriter {
  readonly #store: RunStore;
  readonly #head: Head;
  #unsaved: Record<string, Placed> = {};
  #saving: Promise<unknown> = Promise.resolve();
  #isDue = false;

  constructor(store: RunStore, key: string) {
    this.#store = store;
    this.#head = { format: FORMAT, key, count: 0, isWhole: false, contextTokens: null };
  }

  /** Null leaves a gap, unless an earlier sidecar has saved that message. */
  add(placed: Placed | null): void {
    const name = messageName(this.#head.key, this.#head.count++);
    if (placed) this.#unsaved[name] = placed;
    void this.save({});
  }

  /** Never rejects: gives the fault, or null. */
  save(news: Partial<Pick<Head, "isWhole" | "contextTokens">>): Promise<unknown> {
    Object.assign(this.#head, news);
    if (!this.#isDue) this.#saving = this.#saving.then(() => this.#write());
    this.#isDue = true;
    return this.#saving;
  }

  async #write(): Promise<unknown> {
    const messages = this.#unsaved;
    this.#unsaved = {};
    this.#isDue = false;
    try {
      await this.#store.saveAll?.({ ...messages, [HEAD]: { ...this.#head } });
      return null;
    } catch (error) {
      Object.assign(this.#unsaved, messages);
      return error;
    }
  }
}

/** Null unless all of it is there, back to the first child. */
export async function loadTranscript(ledger: Reader, runId: string): Promise<Transcript | null> {
  const head = (await ledger.document(runId, HEAD)) as Head | null;
  if (head?.format !== FORMAT) return null;
  // Only a run whose process died has a right to end in the middle.
  if (!head.isWhole && (await ledger.get(runId))?.status !== "interrupted") return null;
  const last = { runId, key: head.key, count: head.count };
  const parts: { opening: Opening; messages: Message[] }[] = [];
  for (let part: Part | null = last; part; ) {
    const opening = (await ledger.document(part.runId, openingName(part.key))) as Opening | null;
    const messages = opening && (await messagesOf(ledger, part));
    if (!opening || !messages?.length) return null;
    parts.unshift({ opening, messages });
    part = opening.after;
  }
  const { context, folder } = (parts.at(-1) as { opening: Opening }).opening;
  const messages = parts.map((part) => [...part.opening.bridge, ...part.messages]);
  return { context, folder, contextTokens: head.contextTokens, last, messages };
}

async function messagesOf(ledger: Reader, { runId, key, count }: Part): Promise<Message[] | null> {
  const messages: Message[] = [];
  for (let number = 0; number < count; number++) {
    const placed = (await ledger.document(runId, messageName(key, number))) as Placed | null;
    if (!placed || placed.place > messages.length) return null;
    messages.splice(placed.place, messages.length, placed.message);
  }
  return messages;
}
