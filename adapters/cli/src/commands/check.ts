import { statSync } from "node:fs";
import { resolve } from "node:path";
import {
  createRosterLoader,
  enforcedRules,
  isRoleFile,
  type LoadedRoster,
  permits,
  type RosterSources,
  type ToolRules,
} from "@hermes-teammates/roster";
import type { Config, Inspector, Routine, TeamConfig } from "@hermes-teammates/team";
import { length } from "@hermes-teammates/text";
import type { Command } from "commander";
import {
  agentLine,
  type CheckedRoster,
  type CheckedTeammate,
  checkRoster,
  invalidLines,
  isSound,
  launchable,
} from "../checked-roster.js";
import { CommandFailed, EXIT_USAGE } from "../exit.js";
import type { ProgramOptions } from "../options.js";
import { printable, printJson, printLines } from "../output.js";
import type { Streams } from "../streams.js";
import { routinesIn } from "./routines.js";

/** Tools that can do whatever a denied tool does. */
const UNBOUNDED_TOOLS = ["terminal", "execute_code"];

/** A roster, and the host to ask about it. */
export interface Subject {
  /** Null if the path is to be read as a roster file, a role file or a folder. */
  roster: LoadedRoster | null;
  host: Inspector | undefined;
  /** The valid ones. What is wrong with the others is among the roster's errors. */
  routines?: Routine[];
  /** Whose budgets and prices apply. Default: the host's. */
  config?: Config;
}

export interface CheckContext {
  roster: (() => RosterSources) | undefined;
  config: ProgramOptions["config"];
  host(): Promise<Inspector | undefined>;
  /** Finds the team's file at this path, or the usual one. */
  ownSubject?(path: string | undefined): Promise<Subject>;
  streams: Streams;
}

export function addCheck(
  program: Command,
  { roster, config, host, ownSubject, streams }: CheckContext,
): void {
  const name = program.name();
  program
    .command("check")
    .description("validate teammates and routines, and show the tools that each teammate gets")
    .argument(
      "[path]",
      `a roster file, a role file or a folder${roster || ownSubject ? " (default: your roster)" : ""}`,
    )
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      `\nExamples:\n  ${name} check team.yaml\n  ${name} check ~/.claude/agents --json\n\n` +
        "Exits with 1 if a teammate is invalid or cannot launch, or the roster has an error.",
    )
    .action(async (path: string | undefined, options: { json?: boolean }, command: Command) => {
      const sources = (): RosterSources =>
        (path === undefined ? roster?.() : sourcesAt(path, roster?.().modelAliases)) ??
        command.error("error: name a roster file, a role file or a folder", { exitCode: EXIT_USAGE });
      const subject = (await ownSubject?.(path)) ?? { roster: null, host: await host() };
      const loaded = subject.roster ?? createRosterLoader().load(sources());
      const empty = [loaded.teammates, loaded.invalid, loaded.errors].every((list) => list.length === 0);
      if (empty && path !== undefined) loaded.errors.push(`${resolve(path)}: defines no teammate`);
      const settings: (Config & Pick<TeamConfig, "moneyProblem">) | undefined =
        subject.config ?? (await config?.());
      const lentConfig = path === undefined && !subject.roster ? settings : undefined;
      const lent = routinesIn(lentConfig);
      const routines = subject.routines ?? lent.valid ?? [];
      const checked = await checkRoster(
        {
          ...loaded,
          errors: [
            ...loaded.errors,
            ...(lent.errors ?? []),
            ...(lentConfig?.moneyProblem ? [lentConfig.moneyProblem] : []),
          ],
        },
        subject.host,
        settings,
      );
      const { stdout } = streams;
      const mask = await streams.mask();
      await (options.json
        ? printJson(stdout, mask(toJson(checked, routines)))
        : printLines(stdout, mask(toLines(checked, routines))));
      if (!isSound(checked)) throw new CommandFailed();
    });
}

function sourcesAt(path: string, modelAliases: RosterSources["modelAliases"]): RosterSources {
  const base = { home: process.cwd(), modelAliases };
  const roles = isRoleFile(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return roles ? { ...base, rolesDirs: [path] } : { ...base, rosterFile: path };
}

function toJson({ teammates, invalid, errors, skipped }: CheckedRoster, routines: Routine[]): object {
  return {
    teammates: teammates.map((teammate) => ({
      name: teammate.name,
      source: teammate.source,
      instruction_chars: length(teammate.instructions),
      toolsets: teammate.toolsets,
      tools: teammate.tools && effectiveRules(teammate.tools),
      warnings: warningsOf(teammate),
      on_this_host: teammate.readiness,
    })),
    invalid,
    ...(routines.length > 0 && { routines }),
    errors,
    skipped,
  };
}

function toLines(checked: CheckedRoster, routines: Routine[]): string[] {
  const { invalid, errors, skipped } = checked;
  const teammates = launchable(checked);
  const blocks = [
    ...teammates.map((teammate) => [
      printable(`${teammate.name}  (${teammate.source})`),
      `  instructions: ${length(teammate.instructions)} characters`,
      ...(teammate.toolsets ? [`  toolsets: ${teammate.toolsets.join(", ")}`] : []),
      `  tools: ${describeTools(teammate)}`,
      ...(teammate.readiness?.model ? [`  model: ${teammate.readiness.model}`] : []),
      ...[...warningsOf(teammate), ...(teammate.readiness?.warnings ?? [])].map(
        (warning) => `  warning: ${warning}`,
      ),
    ]),
    ...invalid.map(invalidLines),
    routines.map(routineLine),
    [...skipped.map((note) => `skipped: ${note}`), ...errors.map((error) => `error: ${error}`)],
  ];
  const others = errors.length === 0 ? "" : `, ${errors.length} roster error${errors.length > 1 ? "s" : ""}`;
  return [
    ...blocks.flatMap((block) => (block.length > 0 ? [...block, ""] : [])),
    `${teammates.length} valid, ${invalid.length} invalid${others}`,
  ];
}

function routineLine({ name, steps, schedule }: Routine): string {
  const when = schedule ? `, at ${[schedule.cron, schedule.timezone].filter(Boolean).join(" in ")}` : "";
  return printable(`routine ${name}: ${steps.map(({ teammate }) => teammate).join(", ")}${when}`);
}

/** What the teammate can use, without the tool-search bridge that every list gains. */
function effectiveRules(rules: ToolRules): ToolRules {
  const { deny } = enforcedRules(rules);
  const survives = (entry: string): boolean =>
    /[*?]/.test(entry) ? !deny.includes(entry) : permits({ allow: null, deny }, entry);
  return { allow: deny.includes("*") ? [] : (rules.allow?.filter(survives) ?? null), deny };
}

function describeTools({ agent, tools, toolsets, readiness }: CheckedTeammate): string {
  if (agent) return agentLine(agent, readiness);
  if (readiness?.tools) return readiness.tools.join(", ") || "none";
  const all = toolsets ? "all in its toolsets" : "all of the parent's";
  if (!tools) return all;
  const { allow, deny } = effectiveRules(tools);
  if (allow?.length === 0) return "none";
  if (allow && !allow.some((entry) => /[*?]/.test(entry))) return allow.join(", ");
  return `${allow?.join(", ") ?? all}${deny.length > 0 ? `, except ${deny.join(", ")}` : ""}`;
}

function warningsOf({ tools, warnings, readiness }: CheckedTeammate): string[] {
  if (!tools) return warnings;
  const unbounded = UNBOUNDED_TOOLS.filter(
    (tool) => readiness?.tools?.includes(tool) ?? permits(enforcedRules(tools), tool),
  );
  if (unbounded.length === 0) return warnings;
  return [
    ...warnings,
    `${unbounded.join(" and ")} can get round any deny: a command can read, write and fetch`,
  ];
}
