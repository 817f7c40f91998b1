import { createHash } from "node:crypto";
import type { Teammate } from "@hermes-teammates/roster";

/** Something that needs a person. */
export interface InboxItem {
  /** A run's, a chain's or a card's id, or a name of the same use. */
  id: string;
  /** A later release may add kinds. */
  kind: "review" | "question" | "failure" | "chain" | "card" | "routine" | "service" | "message";
  /** What it is, in our words and with no text of a teammate's. */
  heading: string;
  /** The card's title, or the start of the run's goal. */
  title: string;
  /** The result, the question or the cause. */
  text: string;
  /** What would deal with it: the words to type after `teammates`. Capitals are for the person to fill in. */
  commands: string[];
  run_id?: string;
  chain_id?: string;
  kanban_task?: string;
  teammate?: Teammate["name"];
  conversation?: string;
}

/** An item that comes to say something else is news again: it is sent again, and shown although it was dismissed. */
export function versionOf({ id, kind, heading, text }: InboxItem): string {
  return digestOf(id, kind, heading, text);
}

export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 24);
}
