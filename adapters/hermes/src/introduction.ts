import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Teammate } from "@hermes-teammates/roster";
import { listNames, readConfig, type TeamConfig } from "@hermes-teammates/team";
import { clip, cut, length } from "@hermes-teammates/text";
import { needsApproval } from "./approval.js";

const MAX_ROSTER_CHARS = 900;
const MAX_DESCRIPTION_CHARS = 120;
const MAX_ROUTINES_CHARS = 600;
const MAX_LANE_CHARS = 100;

const ROUTES = "Use teammate_assign, with tasks for parallel work, or teammate_chain for dependent steps.";
/** With these, a model whose tools are behind a search need not search. */
const COMMON_CALLS = [
  "Call these directly, through tool_call if they are not listed:",
  "teammate_assign {teammate, goal, context?, wait_seconds: 300}; in parallel: {tasks: [{teammate, goal}], wait_seconds}",
  "teammate_chain {steps: [{title, teammate, body}], advance: true, wait_seconds} for dependent steps",
];

interface Question {
  settings: unknown;
  home: string;
  /** Tool search is off, so the model has every schema before it. */
  listed: boolean;
}

export interface Introduction {
  text: { names: string; routines: string; prompt: string; parentApproves?: true };
  /** The files whose change would change the text. */
  paths: string[];
}

/** What Hermes shows a model about the team before any tool is called. */
export function introduce({ settings, home, listed }: Question): Introduction {
  const config = readConfig(settings, home);
  const { teammates, paths } = config.roster;
  const text =
    teammates.length > 0
      ? { names: listNames(teammates), routines: listRoutines(config), prompt: promptSection(config, listed) }
      : { names: "", routines: "", prompt: "" };
  const approves = config.settings.parent_approves && { parentApproves: true as const };
  return { text: { ...text, ...approves }, paths: [...paths, ...routineFiles(config)] };
}

function listRoutines({ routines }: TeamConfig): string {
  const calls = routines.valid.map(({ name, inputs }) =>
    inputs.length > 0 ? `${name} {${inputs.map((input) => input.name).join(", ")}}` : name,
  );
  return clip(calls.join(", "), MAX_ROUTINES_CHARS);
}

function routineFiles({ routines: { folder } }: TeamConfig): string[] {
  if (!folder) return [];
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return [folder, ...(isFolder ? readdirSync(folder).map((name) => join(folder, name)) : [])];
}

function howToApprove(config: TeamConfig): string {
  if (!needsApproval(config)) return "Cards approve themselves.";
  return config.settings.parent_approves
    ? "For a card in Review call teammate_approve {run_id, wait_seconds}, which gives the next card, or teammate_request_changes {kanban_task, feedback}."
    : "Approve a card in Review with kanban_complete {task_id, summary} or call teammate_request_changes {kanban_task, feedback}, then teammate_wait {chain_id, wait_seconds}.";
}

function promptSection(config: TeamConfig, listed: boolean): string {
  const { roster, settings } = config;
  return [
    "Your teammates:",
    describeTeam(roster.teammates),
    ...(listed ? [ROUTES] : COMMON_CALLS),
    `A teammate sees only what you pass, its card and its parent cards' results. For an existing card, assign it to "${cut(settings.lane, MAX_LANE_CHARS)}" and pass kanban_task.`,
    howToApprove(config),
  ].join("\n");
}

function describeTeam(teammates: readonly Teammate[]): string {
  const lines = teammates.map(({ name, description }) => {
    const gist = cut(description.replace(/\s+/g, " ").trim(), MAX_DESCRIPTION_CHARS);
    return gist ? `- ${name}: ${gist}` : `- ${name}`;
  });
  const described = lines.join("\n");
  return length(described) <= MAX_ROSTER_CHARS ? described : listNames(teammates);
}
