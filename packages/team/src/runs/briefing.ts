import {
  type BuiltContext,
  buildContext,
  type ContextOptions,
  type ContextParts,
} from "@hermes-teammates/context";
import { type CardRef, isApproved } from "@hermes-teammates/lane";
import { FINAL_STATUSES } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { length } from "@hermes-teammates/text";
import { DECISION_FORMAT } from "../answers/decision.js";
import { handedOver } from "../cards/hand-over.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { describeChanges } from "../worktrees/judge.js";
import { briefOf } from "./documents.js";
import { cardOf, hasAnswered, isRelaunched, type TeamRun } from "./run-state.js";

type Ports = Pick<Core, "ledger" | "board" | "report">;

const MAX_LESSONS = 20;
const HISTORY_PAGE = 16;

/** Collects what a run's teammate is to be told. The context package then fits it to the budget. */
export async function gatherParts(
  core: Ports,
  run: TeamRun,
  { teammate, historyChars }: { teammate: Teammate; historyChars: number },
): Promise<ContextParts> {
  const brief = await briefOf(core, run.id);
  const lessons = teammate.lessons
    ? await core.ledger.lessons({ teammate: teammate.name, limit: MAX_LESSONS })
    : [];
  return {
    instructions: teammate.instructions,
    lessons: lessons.filter((lesson) => lesson.text !== brief.feedback).map((lesson) => lesson.text),
    ...(await cardParts(core, cardOf(run) ?? brief.about)),
    history: brief.followUp ? await history(core, run, historyChars) : [],
    sources: await sources(core, brief.sourceRunIds ?? []),
    feedback: brief.feedback,
    previousWork: brief.previousWork,
    callerContext: brief.context,
    changes: brief.changes,
  };
}

/** Fits the parts to the budget. A reviewer of a commit also gets as much of its diff as fits, in whole files. */
export async function contextFor(
  core: Pick<Core, "git" | "ledger">,
  judged: TeamRun | null,
  parts: ContextParts,
  options: ContextOptions,
): Promise<BuiltContext> {
  if (!judged?.state?.commit) return buildContext(parts, options);
  const changes = await describeChanges(core, judged, LIMITS.reviewDiffChars);
  const built = buildContext({ ...parts, changes }, options);
  const over = built.clipped.find(({ part }) => part === "changes")?.omitted;
  if (!over) return built;
  return buildContext(
    { ...parts, changes: await describeChanges(core, judged, length(changes) - over) },
    options,
  );
}

/** The earlier run that this one goes on from, if there is one. */
export async function earlierWorkOf(
  core: Ports,
  run: TeamRun,
  { isFollowUp }: { isFollowUp: boolean },
): Promise<{ run: TeamRun; sameTask: boolean } | undefined> {
  // A review names the run that it judges, which is not its own work.
  const previousId = run.kind === "review" ? null : run.previousRunId;
  const sameTaskId = isRelaunched(run) ? run.id : previousId;
  if (!sameTaskId && !isFollowUp) return undefined;
  const [earlier] = sameTaskId
    ? [await core.ledger.get(sameTaskId)]
    : await core.ledger.list({
        conversation: run.conversation,
        teammate: run.teammate,
        statuses: FINAL_STATUSES,
        limit: 1,
      });
  return earlier ? { run: earlier, sameTask: sameTaskId !== null } : undefined;
}

/** The goal as the child gets it. Demands on the answer go here, since hosts add their own after the context. */
export function launchGoal(
  teammate: Pick<Teammate, "canAsk" | "outputSchema" | "decide">,
  goal: string,
  note: string | null = null,
): string {
  const whole = [
    goal,
    note,
    teammate.outputSchema &&
      `Answer with JSON alone, valid against this JSON Schema:\n${JSON.stringify(teammate.outputSchema)}`,
    // The threshold is left out, or a model would aim for it.
    teammate.decide &&
      `Decide on one of these choices: ${JSON.stringify(teammate.decide.choices)}. Whatever format your instructions ask for, answer with JSON alone: ${DECISION_FORMAT}\nThe confidence is how likely it is that your decision is right.`,
    teammate.canAsk &&
      'If you cannot go on without an answer, begin your reply with a line "QUESTION: …", then give your work so far.',
  ]
    .filter(Boolean)
    .join("\n\n");
  const excess = length(whole) - LIMITS.launchGoalChars;
  if (excess <= 0) return whole;
  throw new Refusal(
    "invalid_goal",
    `With this teammate's ${teammate.decide ? "choices" : "output schema"} the goal is ${excess} characters too long.`,
  );
}

async function cardParts(core: Ports, ref: CardRef | undefined): Promise<ContextParts> {
  const card = ref && (await core.board?.getCard(ref));
  if (!card) return {};
  const parents = await Promise.all(card.parents.map((id) => parentPart(core, { board: ref.board, id })));
  return { card, parents: parents.flat() };
}

async function parentPart(core: Ports, ref: CardRef): Promise<NonNullable<ContextParts["parents"]>> {
  const card = await core.board?.getCard(ref).catch((error) => core.report(`reading card ${ref.id}`, error));
  if (!card) return [];
  const handed = isApproved(card) ? await handedOver(core, ref, card) : null;
  const { worktree, commit, landing } = handed?.run?.state ?? {};
  const branch = landing?.state === "landed" ? worktree?.target : worktree?.branch;
  const result =
    handed && (commit?.isNew ? `[Its changes are on the branch ${branch}.]\n` : "") + handed.text;
  return [{ id: card.id, title: card.title, status: card.status, result }];
}

/** Reads back only as far as the digest's budget could reach. */
async function history(core: Ports, run: TeamRun, budget: number): Promise<ContextParts["history"]> {
  const entries: NonNullable<ContextParts["history"]> = [];
  const filter = { conversation: run.conversation, teammate: run.teammate, statuses: FINAL_STATUSES };
  for (let room = budget; room > 0; ) {
    const runs = await core.ledger.list({ ...filter, limit: HISTORY_PAGE, offset: entries.length });
    for (const earlier of runs) {
      if (room <= 0) break;
      const entry = { goal: earlier.goal, status: earlier.status, ...(await resultOf(core, earlier)) };
      entries.push(entry);
      room -= length(entry.goal) + length(entry.result);
    }
    if (runs.length < HISTORY_PAGE) break;
  }
  return entries;
}

async function sources(core: Ports, ids: readonly string[]): Promise<ContextParts["sources"]> {
  const runs = await Promise.all(ids.map((id) => core.ledger.get(id)));
  return Promise.all(
    runs
      .filter((run) => run !== null)
      .map(async (run) => ({
        teammate: run.teammate,
        runId: run.id,
        goal: run.goal,
        ...(await resultOf(core, run)),
      })),
  );
}

async function resultOf(core: Ports, run: TeamRun): Promise<{ result: string; incomplete: boolean }> {
  const stored = await core.ledger.result(run.id);
  if (!stored?.text) return { result: run.error || run.status, incomplete: false };
  const label = hasAnswered(run)
    ? ""
    : `[It ended ${run.status}. This is only the last thing that it said.]\n`;
  return { result: label + stored.text, incomplete: stored.truncated };
}
