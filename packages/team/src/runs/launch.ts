import { buildContext } from "@hermes-teammates/context";
import type { Card, Gate, LaneEvent } from "@hermes-teammates/lane";
import { isLive } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { laneCard, requireBoard } from "../cards/lane-access.js";
import { asCoach } from "../coach/as-coach.js";
import { type Config, findTeammate, ownPathsOf, withDefaults } from "../config.js";
import type { Core } from "../core.js";
import { Refusal, requireOpen } from "../errors.js";
import type { Capabilities, Runner } from "../host.js";
import { LIMITS } from "../limits.js";
import { accountOf } from "../money/account.js";
import { budgetsOver, requireBudget } from "../money/budgets.js";
import { isCapped, requirePriced } from "../money/unpriced.js";
import { unenforceable } from "../readiness.js";
import { unattendedFields } from "../service/stand-in.js";
import { describeCalls } from "../steps/read-steps.js";
import { forbiddenTo } from "../worktrees/forbidden.js";
import { openWorktree, worktreeNote } from "../worktrees/open.js";
import { requireParentsLanded } from "../worktrees/parents.js";
import { contextFor, earlierWorkOf, gatherParts, launchGoal } from "./briefing.js";
import { decideOf, decidingOf, UNDECIDED } from "./decide.js";
import type { Launch } from "./documents.js";
import { placeOf } from "./place.js";
import { laneChange, type Recorder, record, stateChange } from "./record.js";
import { cardOf, childKeyOf, claimerOf, type TeamRun } from "./run-state.js";
import { runnerOf } from "./runner.js";

type Ports = Recorder & Pick<Core, "host" | "git" | "board" | "secrets" | "closing" | "duty">;

/** The fields of a teammate that the host cannot honour. */
export function unsupportedFields(teammate: Teammate, can: Capabilities): string[] {
  const missing = {
    route: teammate.route && !can.route,
    reasoning_effort: teammate.reasoningEffort && !can.reasoningEffort,
    skills: teammate.skills && !can.skills,
    tools: teammate.tools && !can.toolRules,
    "fallback.route": !can.route && teammate.fallback?.some(({ route }) => route),
  };
  return Object.entries(missing).flatMap(([field, isMissing]) => (isMissing ? [field] : []));
}

/** Gives what the teammate's runner can do. Rejects if that falls short of a restriction. */
export async function requireEnforceable(
  { host }: Pick<Core, "host">,
  teammate: Teammate,
): Promise<Capabilities> {
  const can = await runnerOf(host, teammate).capabilities();
  const [problem] = unenforceable(host, teammate, can);
  if (problem) throw new Refusal("unsupported", problem);
  return can;
}

/** Claims the run's card and records exactly what its child is about to be launched with. */
export async function prepareLaunch(
  core: Ports,
  config: Config,
  run: TeamRun,
): Promise<{ run: TeamRun; launch: Launch; runner: Runner }> {
  // Read now, not when the run was accepted: the operator may have narrowed the teammate since.
  const defined = findTeammate(config, run.teammate);
  const teammate = run.kind === "coach" ? asCoach(defined) : defined;
  await core.secrets.refresh();
  const can = await requireEnforceable(core, teammate);
  const money = await moneyFor(core, config, run, teammate);
  const { card, claimed } = await claimCard(core, config, run, teammate);
  const worktree = run.kind === "review" ? {} : await openWorktree(core, config, run, { teammate, card });
  const placed = { ...run, state: { ...run.state, ...worktree } };
  const launch = { ...(await planLaunch(core, config, placed, teammate, can, { card })), ...money };
  const details = {
    roleHash: teammate.roleHash,
    requestedRoute: teammate.route,
    requestedEffort: teammate.reasoningEffort,
    unsupported: unsupportedFields(teammate, can),
  };
  const state = {
    ...worktree,
    ...(launch.clipped.length > 0 && { clipped: launch.clipped }),
    resumed: launch.resumed,
    decided: launch.decide && UNDECIDED,
    machine: core.ledger.dispatch?.machine,
  };
  const recorded = await record(core, run.id, (current) => {
    const change = claimed ? laneChange(current, claimed, state) : stateChange(current, state);
    return isLive(current.status)
      ? { details: { ...change.details, ...details }, documents: { launch } }
      : null;
  });
  if (recorded?.status !== "running") throw new Error(`Run ${run.id} is no longer running in the ledger.`);
  return { run: recorded, launch, runner: runnerOf(core.host, teammate) };
}

/** Rejects if the run may not spend anything. */
async function moneyFor(
  core: Ports,
  config: Config,
  run: TeamRun,
  teammate: Teammate,
): Promise<Pick<Launch, "account" | "prices" | "budgets" | "isPriced">> {
  const account = await accountOf(core, run);
  const spender = { ...account, teammate: teammate.name };
  await requireBudget(core, config, spender);
  const isPriced = await requirePriced(core, config, { ...run, teammate, worker: account.worker });
  return {
    account,
    isPriced,
    prices: withDefaults(config).settings.prices,
    budgets: budgetsOver(config, spender),
  };
}

export async function planLaunch(
  core: Ports,
  config: Config,
  run: TeamRun,
  teammate: Teammate,
  can: Capabilities,
  { card = null, ...correction }: { card?: Card | null; feedback?: string; previousWork?: string },
): Promise<Launch> {
  const runner = runnerOf(core.host, teammate);
  const { model, route } = run.state?.fallback ?? teammate;
  const { settings } = config;
  const historyChars = settings.followup_context_chars;
  const parts = await gatherParts(core, run, { teammate, historyChars });
  const judged = run.kind === "review" ? await core.ledger.get(run.previousRunId ?? "") : null;
  const earlier = await earlierWorkOf(core, run, { isFollowUp: Boolean(parts.history?.length) });
  const told = { ...parts, ...correction };
  const calls = earlier && (await describeCalls(core, earlier.run.id));
  const previousWork = [told.previousWork, calls].filter(Boolean).join("\n\n");
  const isCoach = run.kind === "coach";
  const room = { historyChars, ...(isCoach && { maxChars: LIMITS.coachContextChars }) };
  const { text, clipped } = await contextFor(core, judged, { ...told, previousWork }, room);
  // A review has an answer format of its own.
  const answer = run.kind === "review" ? { outputSchema: null, canAsk: false } : teammate;
  const decide = decideOf(teammate, run.kind);
  const { folder, inWorktree } = await placeOf(core, run, { teammate, card, judged });
  const fallback = teammate.fallback
    ?.filter((other) => can.route || !other.route)
    .map((other) => ({ ...other, route: other.route ?? teammate.route }));
  const waiting = fallback?.slice(run.state?.fallback?.number ?? 0);
  const { skills, requiresSkills } = teammate;
  const fresh: Launch = {
    request: {
      key: childKeyOf(run),
      conversation: run.conversation,
      teammate: teammate.name,
      goal: launchGoal({ ...answer, decide }, run.goal, worktreeNote(run.state ?? {})),
      context: text,
      toolsets: teammate.toolsets,
      tools: teammate.tools,
      model,
      route: can.route ? route : null,
      reasoningEffort: can.reasoningEffort ? teammate.reasoningEffort : null,
      ...(waiting?.length && { fallback: waiting }),
      ...(can.skills && skills && { skills, requiresSkills }),
      ...(await unattendedFields(core, teammate, run.conversation)),
      ...(folder && { folder }),
      ...(inWorktree && { inWorktree }),
      ...(runner.canContinue && { runId: run.id }),
      ...(teammate.agent && { ownPaths: ownPathsOf(config) }),
      ...((isCoach || isCapped(config, teammate, judged?.teammate)) && { capped: true }),
    },
    ...(earlier && { resumed: "digest" }),
    clipped,
    at: core.clock.now(),
    claimTtlSeconds: settings.claim_ttl_seconds,
    limits: teammate.limits,
    outputSchema: answer.outputSchema,
    ...(decide && { decide: decidingOf(decide, run.goal, parts) }),
    canAsk: answer.canAsk,
    fallback,
    uncounted: can.uncounted,
    forbidden: forbiddenTo(teammate),
    ...((run.kind === "review" || run.state?.wantsVerdict) && { wantsVerdict: true }),
    ...(isCoach && { isOneCall: true }),
    folder,
    ...(teammate.workspace?.setup &&
      run.state?.worktree &&
      !run.state.isSetUp && {
        setup: { command: teammate.workspace.setup, passEnv: teammate.review?.passEnv },
      }),
  };
  // The transcript holds the instructions of its time, which must not outlive a change of role.
  const isSameRole = earlier?.run.teammate === teammate.name && earlier.run.roleHash === teammate.roleHash;
  if (!runner.canContinue || !isSameRole) return fresh;

  const { instructions, history, previousWork: known, ...news } = told;
  const rest = buildContext(news);
  const continues = { runId: earlier.run.id, sameTask: earlier.sameTask };
  const request = {
    ...fresh.request,
    context: rest.text,
    continues,
    ...(can.forgets && { freshContext: text }),
  };
  if (!(await runner.canContinue(request))) return fresh;
  return { ...fresh, request, clipped: rest.clipped, resumed: "transcript" };
}

async function claimCard(
  core: Ports,
  config: Config,
  run: TeamRun,
  teammate: Teammate,
): Promise<{ card: Card | null; claimed?: LaneEvent }> {
  const ref = cardOf(run);
  if (!ref) return { card: null };
  const card = await laneCard(core, config, ref, "ready");
  await requireParentsLanded(core, ref.board, card);
  requireOpen(core);
  const claim = await requireBoard(core).claim(ref, claimerOf(run), config.settings.claim_ttl_seconds);
  if (!claim)
    throw new Refusal("kanban_claim_failed", `Card ${card.id} was taken or moved before the claim.`);
  return { card, claimed: { type: "claimed", claim, gate: gateOf(teammate, run.state?.round ?? 0) } };
}

export function gateOf({ review, workspace }: Teammate, round: number): Gate | null {
  if (!review) return null;
  const approveUpTo = review.approveUpTo ?? (workspace?.merge ? "nit" : undefined);
  return {
    check: review.check,
    reviewer: review.by,
    approve: review.approve,
    ...(approveUpTo && { approveUpTo }),
    ...(review.passEnv && { passEnv: review.passEnv }),
    reworksLeft: review.maxRounds - round,
  };
}
