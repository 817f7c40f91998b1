/** What a teammate should know at launch. Pass results whole; everything but `instructions` is data. */
export interface ContextParts {
  /** The operator's words, printed first and as they are. */
  instructions?: string;
  /** Review feedback from earlier runs, newest first. */
  lessons?: string[];
  /** The card to work on. Its comments are oldest first. */
  card?: { title: string; body: string; comments?: { author: string; body: string }[] };
  /** The cards that it depends on. A null `result` shows the status alone. */
  parents?: { id: string; title: string; status: string; result: string | null }[];
  /** The teammate's earlier runs, newest first, for the follow-up digest. */
  history?: { goal: string; status: string; result: string; incomplete?: boolean }[];
  /** Runs whose results are handed over, in the order to print them. */
  sources?: { teammate: string; runId: string; goal: string; result: string; incomplete?: boolean }[];
  /** The files and the diff that a reviewer is to judge. Its end is what is cut. */
  changes?: string;
  /** What a reviewer or the parent wants changed, or the answer to the teammate's question. */
  feedback?: string;
  /** The teammate's own earlier result or saved progress. */
  previousWork?: string;
  /** Free text from whoever assigned the work. */
  callerContext?: string;
}

/** Budgets, in code points. */
export interface ContextOptions {
  /** The whole text. Default 30,000. */
  maxChars?: number;
  /** The follow-up digest, framing included; 0 leaves it out. Default 8,000. */
  historyChars?: number;
}

/** The launch context, and how many code points each shortened part lost. */
export interface BuiltContext {
  text: string;
  clipped: { part: string; omitted: number }[];
}
