import { type LaneEvent, type LaneState, outcomeOf, step } from "@hermes-teammates/lane";
import { type Ending, isLive, type NewStep } from "@hermes-teammates/ledger";
import { relayInstruction } from "@hermes-teammates/relay";
import { clip, cut, length } from "@hermes-teammates/text";
import type { Core } from "../core.js";
import type { Usage } from "../host.js";
import { LIMITS } from "../limits.js";
import { retryForever } from "../retry.js";
import { forWorktree } from "../worktrees/landing.js";
import type { CheckRecord } from "./documents.js";
import { type Change, escalationOf, isSettled, labelOf, type RunState, type TeamRun } from "./run-state.js";

/** What it takes to write a run, and to tell the rest of the team. */
export type Recorder = Pick<Core, "ledger" | "owner" | "events" | "clock" | "report">;

/** How a run ends. */
export interface Conclusion {
  ending: Ending;
  usage?: Usage;
  state?: RunState;
  documents?: Record<string, unknown>;
  steps?: NewStep[];
}

/**
 * Writes a change and tells the rest of the team. Every change that something may wait for goes through here.
 * Another process would never hear of it, so its runs are left alone unless the change takes them over.
 */
export async function record(
  core: Recorder,
  runId: string,
  decide: (run: TeamRun) => Change | null,
): Promise<TeamRun | null> {
  const decided: { write?: Write } = {};
  try {
    const run = await core.ledger.update(runId, (before) => {
      const change = decide(before);
      if (!change || (change.details?.owner ?? before.owner) !== core.owner) return null;
      decided.write = { before, change };
      return change;
    });
    if (run && decided.write) tell(core, run, decided.write);
    return run;
  } catch (error) {
    const { write } = decided;
    if (write) readBack(core, runId, (run) => tell(core, run, write));
    throw error;
  }
}

interface Write {
  before: TeamRun;
  change: Change;
}

function tell(core: Recorder, run: TeamRun, { before, change }: Write): void {
  if (change.effects?.length || run.owner !== before.owner) core.events.emit("owes", run.id);
  if (change.ending && !isLive(run.status)) core.events.emit("ended", run);
  if (!isSettled(before) && isSettled(run)) core.events.emit("settled", run);
  announce(core, run);
}

/** A write that failed may still have landed, and then a second try would find nothing to tell anyone. */
export function readBack(core: Recorder, runId: string, onRead: (run: TeamRun) => unknown): void {
  void retryForever(core, `reading back ${runId}`, async () => {
    const run = await core.ledger.get(runId);
    if (run) await onRead(run);
  });
}

export function announce({ events }: Pick<Core, "events">, run: TeamRun): void {
  events.emit("changed", run);
  events.emit(`changed:${run.conversation}`);
}

export function stateChange(run: TeamRun, state: RunState): Change {
  return { details: { state: { ...run.state, ...state } } };
}

/** Takes the lane one step. A run without a card has no lane, and only gains `state`. */
export function laneChange(run: TeamRun, event: LaneEvent, state: RunState = {}): Change {
  if (!run.state?.lane) return stateChange(run, state);
  const { state: lane, effects } = step(run.state.lane, event);
  const heard = lane === run.state.lane ? {} : gateNews(run.state.lane, event);
  const next = forWorktree(run.state, { ...run.state, ...state, ...heard, lane }, effects);
  const check = checkIn(run.state.lane, event);
  return {
    details: { state: next.state, cardOutcome: outcomeOf(lane) },
    effects: next.effects,
    ...(check && { documents: { check } }),
  };
}

function checkIn(before: LaneState, event: LaneEvent): CheckRecord | null {
  if (event.type !== "checked" || before.phase !== "checking") return null;
  return { command: before.gate.check ?? [], passed: event.passed, output: event.output };
}

function gateNews(before: LaneState, event: LaneEvent): RunState {
  if (event.type === "checked" && before.phase === "checking")
    return { passedCheck: event.passed ? JSON.stringify(before.gate.check) : undefined };
  if (event.type === "gate_halted") return { gateRetry: event.retry, cutShort: event.cutShort };
  if (event.type !== "reviewed") return {};
  const { severity, findings } = event.verdict;
  const kept = findings.slice(0, LIMITS.notes).map((finding) => clip(finding, LIMITS.noteChars));
  const more =
    findings.length > kept.length ? [`${findings.length - kept.length} more, in the review's run.`] : [];
  return { verdict: { severity, findings: [...kept, ...more] } };
}

/** The one write that decides: the ending, the result and what the card is owed. The first one wins. */
export function endingChange(
  run: TeamRun,
  { ending, usage, state, documents, steps }: Conclusion,
): Change | null {
  if (!isLive(run.status)) return null;
  // A run that found its card taken has no claim. One that is stopped while it waits makes one, to block the card.
  const claimInDoubt = run.status === "running" ? ending.status !== "cancelled" : state?.stop !== undefined;
  const event: LaneEvent =
    ending.status === "succeeded"
      ? handOff(run, ending, state)
      : { type: "failed", reason: blockReason(run, ending), claimInDoubt };
  // With no card there is no approval to wait for, so a worktree in which nothing changed can go now.
  const tidy = !run.cardId && state?.commit?.isNew === false && { effects: [{ type: "tidy" as const }] };
  const change = laneChange(run, event, state);
  if (state?.refusals)
    change.effects &&= [
      { type: "comment", body: ["REFUSED:", ...state.refusals].join("\n- ") },
      ...change.effects,
    ];
  return { ...change, ...tidy, ending, receipt: usage ?? {}, documents, steps };
}

/**
 * Records how a launched run ended. Its text is kept even if the ledger has lost the run, or ended it already.
 * Says whether this was the write that ended it.
 */
export async function saveEnding(
  core: Recorder,
  launched: TeamRun,
  conclusion: Conclusion,
  details?: Change["details"],
): Promise<boolean> {
  const { id, provider, model } = launched;
  let isFirst = false;
  const write = (): Promise<TeamRun | null> =>
    record(core, id, (run) => {
      const change = endingChange(run, conclusion);
      isFirst = change !== null && run.owner === core.owner;
      return change && { ...change, details: { ...details, ...change.details, provider, model } };
    });
  const run = (await write()) ?? (await core.ledger.restore(launched).then(write));
  await keepLateText(core, run, conclusion.ending.result);
  return isFirst;
}

/** What a child delivers after another process has ended its run cannot be its result, but must not be lost. */
export async function keepLateText(
  { ledger }: Recorder,
  run: TeamRun | null,
  text?: string | null,
): Promise<void> {
  if (!run?.state?.orphaned || !text || text === (await ledger.result(run.id))?.text) return;
  await ledger.update(run.id, () => ({ documents: { late_text: clip(text, LIMITS.lateTextChars) } }));
}

export function endRun(
  core: Recorder,
  runId: string,
  ending: Ending,
  state?: RunState,
): Promise<TeamRun | null> {
  return record(core, runId, (run) => endingChange(run, { ending, state }));
}

function handOff(run: TeamRun, ending: Ending, state: RunState | undefined): LaneEvent {
  const text = ending.result ?? "";
  const clipped = length(text) > LIMITS.handOffChars;
  const receipt = {
    run_id: run.id,
    teammate: run.teammate,
    result_hash: ending.resultHash ?? null,
    ...(state?.commit && { branch: run.state?.worktree?.branch, commit: state.commit.head }),
    summary_chars: length(text),
    summary_clipped: clipped,
    relay_instruction: relayInstruction({ clipped }),
  };
  return {
    type: "succeeded",
    handOff: { summary: cut(text, LIMITS.handOffChars), metadata: { hermes_teammates: receipt } },
    needsPerson: escalationOf({ status: ending.status, state: { ...run.state, ...state } }),
  };
}

export function blockReason(run: TeamRun, { status, result, error }: Ending): string {
  const who = labelOf(run);
  if (status === "needs_input")
    return `${who} needs an answer. ${cut(result ?? "", LIMITS.handOffChars)}`.trim();
  if (status === "unknown") return `${who} ended unknown: its result is unavailable.`;
  const why = cut(error ?? "", LIMITS.blockErrorChars).trim();
  return `${who} ended ${status}${why ? `: ${why}` : "."}`;
}
