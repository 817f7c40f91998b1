import type { Ledger } from "@hermes-teammates/ledger";
import { Refusal } from "../errors.js";

// What the team keeps in the ledger apart from runs and chains. Stored, so a field may be added but never changed.

/** What the work of a conversation may use once that conversation has gone. */
export interface Rights {
  /** Null sets no limit. */
  toolsets: string[] | null;
  /** Where its work starts. */
  folder?: string | null;
}

export interface Presence {
  startedAt: number;
  seenAt: number;
  maxRuns: number;
  /** On a ledger that several machines share. */
  machine?: string;
}

export interface Pause {
  at: number;
  why: string;
}

/** One time that a schedule came due. */
export interface Firing {
  due: number;
  /** The earlier times that passed with no service running, and were left out. */
  missed: number;
  /** The service that took it. */
  owner: string;
  /** Absent until the firing has been dealt with. */
  outcome?: { chainId: string } | { skipped: string } | { error: string };
}

export interface ScheduleState {
  /** As JSON. `due` holds only while the routine has this schedule. */
  schedule: string;
  due: number | null;
  last?: Firing;
  /** How many firings have been missed or skipped. */
  skips: number;
}

export interface Message {
  id: string;
  type: string;
  at: number;
  text: string;
  /** For programs. */
  data: Record<string, unknown>;
}

export interface Delivery {
  message: Message;
  channel: "chat" | "webhook";
  tries: number;
  notBefore: number;
  /** Why its last try failed. */
  why?: string;
  hasFailed?: boolean;
}

/** A tool call that another process has passed to a service. */
export interface PassedCall {
  tool: string;
  /** Null once it has been dealt with. */
  args: unknown;
  caller: { conversation: string; requestId?: string; person?: string; queue?: boolean };
  at: number;
  takenBy?: string;
  /** Its sender has stopped waiting. */
  isCancelled?: boolean;
  reply?: object;
}

interface Kinds {
  /** By a random id. */
  call: PassedCall;
  /** By conversation. */
  rights: Rights;
  /** By owner. */
  service: Presence;
  /** When a service first ran. */
  first_service: number;
  pause: Pause;
  /** By routine. */
  schedule: ScheduleState;
  /** By message and channel. */
  delivery: Delivery;
  /** The last event that each follower has dealt with. */
  cursor: number;
  /** By run: a service carries on with it once its budget has room. */
  held: true;
  /** By inbox item: the version of it that was dismissed. */
  dismissed: string;
  /** By the id that a person's action was sent with, if it belongs to no run. */
  action: { digest: string; reply: object };
  /** By a chain's first digest: how often it has been started afresh. */
  generation: number;
}

/** Only a closed entry is ever pruned, and only open ones are listed. */
export interface Entries<Value> {
  /** Null if there is none, whether open or closed. */
  read(key: string): Promise<Value | null>;
  open(): Promise<Map<string, Value>>;
  /** Writes what `decide` gives, unless that is null, and says whether it wrote. It is atomic across processes. */
  change(
    key: string,
    decide: (value: Value | null) => Value | null,
    options?: { closed: boolean },
  ): Promise<boolean>;
  /** Says whether it was open. */
  close(key: string): Promise<boolean>;
}

/** A ledger that has no entries reads as empty, and refuses to write one. */
export function entriesOf<Kind extends keyof Kinds>(
  { ledger }: { ledger: Pick<Ledger, "entry" | "openEntries" | "updateEntry"> },
  kind: Kind,
): Entries<Kinds[Kind]> {
  type Value = Kinds[Kind];
  const update: NonNullable<Ledger["updateEntry"]> = async (...args) => {
    if (ledger.updateEntry) return ledger.updateEntry(...args);
    throw new Refusal("unsupported", "This ledger keeps no entries, which a service and messages need.");
  };
  return {
    read: async (key) => ((await ledger.entry?.(kind, key))?.value ?? null) as Value | null,
    open: async () =>
      new Map((await ledger.openEntries?.(kind))?.map(({ key, value }) => [key, value as Value])),
    change: (key, decide, { closed } = { closed: false }) =>
      update(kind, key, (entry) => {
        const value = decide((entry?.value ?? null) as Value | null);
        return value === null ? null : { value, closed };
      }),
    close: (key) =>
      update(kind, key, (entry) => (entry && !entry.closed ? { ...entry, closed: true } : null)),
  };
}
