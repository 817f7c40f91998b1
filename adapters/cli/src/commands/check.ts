import { statSync } from "node:fs";
import { resolve } from "node:path";
import {
  createRosterLoader,
  enforcedRules,
  isRoleFile,
  type LoadedRoster,
  permits,
  type RosterSources,
  type Teammate,
  type ToolRules,
} from "@hermes-teammates/roster";
import { length } from "@hermes-teammates/text";
import type { Command } from "commander";
import { CommandFailed, EXIT_USAGE } from "../exit.js";
import { printJson, printLines, type Writer } from "../output.js";

/** Tools that can do whatever a denied tool does. */
const UNBOUNDED_TOOLS = ["terminal", "execute_code"];

export interface CheckContext {
  roster: (() => RosterSources) | undefined;
  /** The roster of the team's file at this path, or of the usual one. Null if there is no such file. */
  ownRoster?(path: string | undefined): Promise<LoadedRoster | null>;
  stdout: Writer;
}

export function addCheck(program: Command, { roster, ownRoster, stdout }: CheckContext): void {
  const name = program.name();
  program
    .command("check")
    .description("validate teammates and show the tools that each one gets")
    .argument(
      "[path]",
      `a roster file, a role file or a folder${roster || ownRoster ? " (default: your roster)" : ""}`,
    )
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      `\nExamples:\n  ${name} check team.yaml\n  ${name} check ~/.claude/agents --json\n\n` +
        "Exits with 1 if a teammate is invalid or the roster has an error.",
    )
    .action(async (path: string | undefined, options: { json?: boolean }, command: Command) => {
      const sources = (): RosterSources =>
        (path === undefined ? roster?.() : sourcesAt(path, roster?.().modelAliases)) ??
        command.error("error: name a roster file, a role file or a folder", { exitCode: EXIT_USAGE });
      const own = await ownRoster?.(path);
      const loaded = own ?? createRosterLoader().load(sources());
      const empty = [loaded.teammates, loaded.invalid, loaded.errors].every((list) => list.length === 0);
      if (empty && path !== undefined) loaded.errors.push(`${resolve(path)}: defines no teammate`);
      if (options.json) await printJson(stdout, toJson(loaded));
      else await printLines(stdout, toLines(loaded, own ? "all of every MCP server" : "all of the parent's"));
      if (loaded.invalid.length + loaded.errors.length > 0) throw new CommandFailed();
    });
}

function sourcesAt(path: string, modelAliases: RosterSources["modelAliases"]): RosterSources {
  const base = { home: process.cwd(), modelAliases };
  const roles = isRoleFile(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return roles ? { ...base, rolesDirs: [path] } : { ...base, rosterFile: path };
}

function toJson({ teammates, invalid, errors, skipped }: LoadedRoster): object {
  return {
    teammates: teammates.map((teammate) => ({
      name: teammate.name,
      source: teammate.source,
      instruction_chars: length(teammate.instructions),
      toolsets: teammate.toolsets,
      tools: teammate.tools && effectiveRules(teammate.tools),
      warnings: warningsOf(teammate),
    })),
    invalid,
    errors,
    skipped,
  };
}

function toLines({ teammates, invalid, errors, skipped }: LoadedRoster, inherited: string): string[] {
  const blocks = [
    ...teammates.map((teammate) => [
      `${teammate.name}  (${teammate.source})`,
      `  instructions: ${length(teammate.instructions)} characters`,
      ...(teammate.toolsets ? [`  toolsets: ${teammate.toolsets.join(", ")}`] : []),
      `  tools: ${describeTools(teammate, inherited)}`,
      ...warningsOf(teammate).map((warning) => `  warning: ${warning}`),
    ]),
    ...invalid.map((entry) => [
      `${entry.name}  (${entry.source})  INVALID`,
      ...entry.errors.map((error) => `  error: ${error}`),
    ]),
    [...skipped.map((note) => `skipped: ${note}`), ...errors.map((error) => `error: ${error}`)],
  ];
  const others = errors.length === 0 ? "" : `, ${errors.length} roster error${errors.length > 1 ? "s" : ""}`;
  return [
    ...blocks.flatMap((block) => (block.length > 0 ? [...block, ""] : [])),
    `${teammates.length} valid, ${invalid.length} invalid${others}`,
  ];
}

/** What the teammate can use, without the tool-search bridge that every list gains. */
function effectiveRules(rules: ToolRules): ToolRules {
  const { deny } = enforcedRules(rules);
  const survives = (entry: string): boolean =>
    /[*?]/.test(entry) ? !deny.includes(entry) : permits({ allow: null, deny }, entry);
  return { allow: deny.includes("*") ? [] : (rules.allow?.filter(survives) ?? null), deny };
}

function describeTools({ tools, toolsets }: Teammate, inherited: string): string {
  const all = toolsets ? "all in its toolsets" : inherited;
  if (!tools) return all;
  const { allow, deny } = effectiveRules(tools);
  if (allow?.length === 0) return "none";
  if (allow && !allow.some((entry) => /[*?]/.test(entry))) return allow.join(", ");
  return `${allow?.join(", ") ?? all}${deny.length > 0 ? `, except ${deny.join(", ")}` : ""}`;
}

function warningsOf({ tools, warnings }: Teammate): string[] {
  const unbounded = tools ? UNBOUNDED_TOOLS.filter((tool) => permits(enforcedRules(tools), tool)) : [];
  if (unbounded.length === 0) return warnings;
  return [
    ...warnings,
    `${unbounded.join(" and ")} can get round any deny: a command can read, write and fetch`,
  ];
}
