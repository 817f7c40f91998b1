import type { TeammateStats } from "@hermes-teammates/ledger";
import { type Counts, fitReply, jsonLength, relayInstruction } from "@hermes-teammates/relay";
import { definitionOf, type Teammate } from "@hermes-teammates/roster";
import { cut, length } from "@hermes-teammates/text";
import type { LaneView } from "../cards/lane-view.js";
import type { TeamConfig } from "../config.js";
import type { Capabilities } from "../host.js";
import { LIMITS } from "../limits.js";
import type { Readiness } from "../readiness.js";
import type { Reply } from "../reply.js";
import { unsupportedFields } from "../runs/launch.js";
import { noticeStatus } from "../runs/notices.js";
import type { TeamRun } from "../runs/run-state.js";
import type { Matches } from "./matches.js";
import { briefRow } from "./rows.js";

type Row = Record<string, unknown>;
type RosterReply = Reply & { ok: true };

const MAX_PATH_CHARS = 500;
const short = (text: string): string => cut(text, LIMITS.rosterTextChars);

interface RosterFacts {
  config: TeamConfig;
  can: Capabilities;
  /** By name, for the teammates that have a runner of their own. */
  runners: Map<string, Capabilities>;
  canContinue: boolean;
  readiness: Map<string, Readiness>;
  only: { teammate: Teammate; hostSettings: Row } | null;
  lane: LaneView;
  stats: TeammateStats[];
  page: { runs: TeamRun[]; matches: Matches; total: number; offset: number; filtered: boolean } | null;
}

type List = "runs" | "cards" | "errors" | "stats" | "teammates" | "invalid";

/** What is left to shorten once every list has been emptied. */
interface Squeeze {
  instructionChars: number;
  laneChars: number;
  bulkyFields: boolean;
}

/** Fits the roster to its budget, dropping what matters least first and counting what it drops. */
export function rosterReply(facts: RosterFacts): RosterReply {
  const { config, only, lane, page } = facts;
  const teammates = only ? [only.teammate] : config.roster.teammates;
  const stats = teammates.flatMap(({ name }) => facts.stats.find(({ teammate }) => teammate === name) ?? []);
  const full: Counts<List> = {
    runs: page?.runs.length ?? 0,
    cards: Math.min(lane.cards.length, LIMITS.rosterCards),
    errors: config.errors.length,
    stats: stats.length,
    teammates: teammates.length,
    invalid: config.roster.invalid.length,
  };
  const order: List[] = only
    ? ["invalid", "runs", "cards", "errors", "stats"]
    : ["runs", "cards", "errors", "stats", "teammates", "invalid"];
  const squeeze = {
    instructionChars: length(only?.teammate.instructions ?? ""),
    laneChars: length(lane.name),
    bulkyFields: true,
  };
  let shown = full;
  const draw = (counts: Counts<List>): RosterReply => {
    shown = counts;
    return render({ ...facts, stats }, teammates, counts, squeeze);
  };
  let reply = fitReply(draw, full, { order, maxChars: LIMITS.rosterReplyChars });
  while (jsonLength(reply) > LIMITS.rosterReplyChars && squeeze.instructionChars > 0) {
    squeeze.instructionChars = Math.floor(squeeze.instructionChars / 2);
    reply = draw(shown);
  }
  for (const lastResort of [{ laneChars: LIMITS.rosterTextChars }, { bulkyFields: false }]) {
    if (jsonLength(reply) <= LIMITS.rosterReplyChars) break;
    Object.assign(squeeze, lastResort);
    reply = draw(shown);
  }
  return reply;
}

function routineFields({ routines: { valid } }: TeamConfig): Row {
  const routines = valid.slice(0, LIMITS.rosterCards).map(({ name, description, inputs }) => ({
    name,
    description: short(description),
    inputs: inputs.map((input) => (input.default === null ? input.name : `${input.name}?`)),
  }));
  return routines.length > 0
    ? { routines, ...aboveZero({ routines_omitted: valid.length - routines.length }) }
    : {};
}

function render(
  facts: RosterFacts,
  teammates: Teammate[],
  shown: Counts<List>,
  squeeze: Squeeze,
): RosterReply {
  const { config, can, only, lane, stats } = facts;
  const { invalid, file } = config.roster;
  const shownStats = new Map(stats.slice(0, shown.stats).map((entry) => [entry.teammate, entry]));
  return {
    ok: true,
    teammates: teammates.slice(0, shown.teammates).map((teammate) => ({
      ...entryOf(
        squeeze.bulkyFields ? teammate : slim(teammate),
        facts.runners.get(teammate.name) ?? can,
        shownStats.get(teammate.name),
      ),
      ...readinessFields(facts.readiness.get(teammate.name), only !== null && squeeze.bulkyFields),
      ...(only && { ...definitionFields(teammate, squeeze), ...only.hostSettings }),
    })),
    invalid_teammates: invalid
      .slice(0, shown.invalid)
      .map(({ name, errors }) => ({ name: short(name), errors })),
    ...(!only && squeeze.bulkyFields && routineFields(config)),
    config_errors: config.errors.slice(0, shown.errors),
    ...runFields(facts, shown.runs),
    lane: {
      name: cut(lane.name, squeeze.laneChars),
      available: lane.available,
      is_profile: lane.isProfile,
      open_tasks: lane.cards
        .slice(0, shown.cards)
        .map(({ id, title, status }) => ({ id, title: short(title), status })),
      ...aboveZero({ cards_omitted: lane.cards.length - shown.cards, cards_waiting: lane.waiting }),
    },
    features: featuresOf(facts),
    ...(file && { roster_file: cut(file, MAX_PATH_CHARS) }),
    ...aboveZero({
      stats_omitted: stats.length - shown.stats,
      teammates_omitted: teammates.length - shown.teammates,
      invalid_teammates_omitted: invalid.length - shown.invalid,
      config_errors_omitted: config.errors.length - shown.errors,
    }),
  };
}

function featuresOf({ config, can, canContinue }: RosterFacts): Row {
  return {
    reasoning_effort: can.reasoningEffort,
    token_receipts: can.tokenReceipts,
    teammate_wait: true,
    route: can.route,
    steer: can.steer ?? "no",
    follow_up: canContinue ? "native" : "digest",
    push_completion: noticeStatus(config, can.notices),
  };
}

function entryOf(teammate: Teammate, can: Capabilities, stats: TeammateStats | undefined): Row {
  const { instructions, output_schema, ...definition } = definitionOf(teammate);
  return {
    name: teammate.name,
    role_hash: teammate.roleHash,
    ...definition,
    ...(output_schema !== undefined && { has_output_schema: true }),
    unsupported: unsupportedFields(teammate, can),
    ...(teammate.warnings.length > 0 && { warnings: teammate.warnings }),
    ...(stats && {
      stats: {
        runs: stats.runs,
        succeeded: stats.succeeded,
        failed: stats.failed,
        cancelled: stats.cancelled,
        median_duration_seconds: stats.medianDurationSeconds,
        last_run_at: stats.lastRunAt,
      },
    }),
  };
}

/** In a list, only what stands in the way of a launch is worth its tokens. */
function readinessFields(readiness: Readiness | undefined, whole: boolean): Row {
  if (!readiness) return {};
  const { can_launch, problems } = readiness;
  if (whole) return { on_this_host: readiness };
  return can_launch ? {} : { on_this_host: { can_launch, problems: problems.map(short) } };
}

/** Without the fields that could fill the whole budget by themselves. */
function slim(teammate: Teammate): Teammate {
  return { ...teammate, tools: null, review: null, outputSchema: null, decide: undefined, warnings: [] };
}

function definitionFields(teammate: Teammate, { instructionChars, bulkyFields }: Squeeze): Row {
  const whole = definitionOf(teammate);
  const shown = bulkyFields ? whole : definitionOf(slim(teammate));
  const omitted = Object.keys(whole).filter((field) => !(field in shown));
  const instructions = cut(teammate.instructions, instructionChars);
  const clipped = instructions !== teammate.instructions;
  return {
    definition: { ...shown, instructions, ...(clipped && { instructions_clipped: true }) },
    ...(omitted.length > 0 && { fields_omitted: omitted }),
    launch_toolsets: teammate.toolsets ?? "inherits parent",
  };
}

function runFields({ page }: RosterFacts, shown: number): Row {
  if (!page) return { runs: [], relay_instruction: relayInstruction({ clipped: false }) };
  const omitted = Math.max(0, page.total - page.offset - shown);
  const runs = page.runs.slice(0, shown).map((run): Row => {
    const { relay_instruction, progress, output, output_omitted, ...row } = briefRow(
      run,
      LIMITS.rosterTextChars,
    );
    return { ...row, goal: short(run.goal), ...page.matches.get(run.id) };
  });
  return {
    runs,
    relay_instruction: relayInstruction({ clipped: runs.some((run) => run.summary_clipped) }),
    ...((page.filtered || omitted > 0) && { runs_total: page.total }),
    ...aboveZero({ runs_omitted: omitted }),
  };
}

function aboveZero(counts: Record<string, number>): Row {
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}
