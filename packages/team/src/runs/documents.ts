import type { CardRef } from "@hermes-teammates/lane";
import type { FallbackModel, RunLimits } from "@hermes-teammates/roster";
import type { Core } from "../core.js";
import type { LaunchRequest } from "../host.js";
import type { Prices } from "../money/price.js";
import type { Account, Budget } from "../money/types.js";
import type { Deciding } from "./decide.js";
import type { Resumed, TeamRun } from "./run-state.js";

// The documents that the team keeps beside a run. Stored, so a field may be added but never changed.

type Reader = Pick<Core, "ledger">;

/** What a run was asked with, beside its goal. */
export interface Brief {
  context?: string;
  followUp?: boolean;
  sourceRunIds?: string[];
  feedback?: string;
  /** The answers and advice in `feedback`, which still hold once the result is judged or reworked. */
  guidance?: string;
  previousWork?: string;
  /** The diff that a coach is to judge. */
  changes?: string;
  /** A card that the run reads and does not claim. */
  about?: CardRef;
}

/** What a run was launched with. */
export interface Launch {
  request: LaunchRequest;
  clipped: { part: string; omitted: number }[];
  at: number;
  claimTtlSeconds: number;
  limits: RunLimits | null;
  outputSchema: Record<string, unknown> | null;
  decide?: Deciding;
  canAsk: boolean;
  wantsVerdict?: boolean;
  /** It gets no second model call, not even to correct its answer. */
  isOneCall?: boolean;
  /** Where its check runs. Null if the host names no folder, and absent if it has no gate. */
  folder?: string | null;
  /** To be run in its worktree before its child starts. */
  setup?: { command: string[]; passEnv?: string[] };
  account?: Account;
  /** As they stood at launch, for as long as the settings cannot be read again. */
  prices?: Prices;
  budgets?: Budget[];
  /** Its model was known before the launch, and had a price. */
  isPriced?: boolean;
  /** As its runner's capability. */
  uncounted?: boolean;
  /** Those of its fallback models that its host can reach, each with its route. */
  fallback?: FallbackModel[];
  /** The changes to files that its teammate may not make, although nothing stops it from trying. */
  forbidden?: ("added" | "modified" | "deleted")[];
  /** How it was told of its earlier work, if it has any. */
  resumed?: Resumed;
}

export interface Approval {
  /** Null only for an imported run that had none. */
  result_hash: string | null;
  /** For an approval on the board, when the team noticed it. */
  at: number;
  by?: string;
}

/** What a gate's check made of a run's result. */
export interface CheckRecord {
  command: string[];
  passed: boolean;
  /** The end of what it printed. Null if it ran under a release that did not keep that. */
  output: string | null;
}

export async function checkOf({ ledger }: Reader, { id, state }: TeamRun): Promise<CheckRecord | undefined> {
  const kept = (await ledger.document(id, "check")) as CheckRecord | null;
  if (kept || !state?.passedCheck) return kept ?? undefined;
  return { command: JSON.parse(state.passedCheck), passed: true, output: null };
}

/** Empty for an imported run. */
export async function briefOf({ ledger }: Reader, runId: string): Promise<Brief> {
  return ((await ledger.document(runId, "brief")) ?? {}) as Brief;
}

export async function launchOf({ ledger }: Reader, runId: string): Promise<Launch | null> {
  return (await ledger.document(runId, "launch")) as Launch | null;
}

export async function approvalOf({ ledger }: Reader, runId: string): Promise<Approval | null> {
  return (await ledger.document(runId, "approval")) as Approval | null;
}

/** Text of a teammate's that is no result, and is kept so that nothing is lost. */
export interface OtherTexts {
  /** What it wrote beside its tool calls, if its last message says much less. */
  earlier_text?: string;
  /** What it delivered after another process had taken its own for dead. */
  late_text?: string;
}

export async function otherTextsOf({ ledger }: Reader, { id, state }: TeamRun): Promise<OtherTexts> {
  const earlier = state?.warnings && ((await ledger.document(id, "earlier_text")) as string | null);
  const late = state?.orphaned && ((await ledger.document(id, "late_text")) as string | null);
  return { ...(earlier && { earlier_text: earlier }), ...(late && { late_text: late }) };
}
