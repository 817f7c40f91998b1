import { type RunFilter, type RunStatus, STATUSES } from "@hermes-teammates/ledger";
import type { Command } from "commander";
import { parseTime, refuse } from "./parse.js";

export interface FilterOptions
  extends Pick<RunFilter, "teammate" | "conversation" | "search" | "since" | "until"> {
  status?: RunStatus[];
}

/** The options that `runs`, `stats` and `export` share. */
export function withFilters(command: Command): Command {
  return command
    .option("--teammate <name>", "only this teammate's runs")
    .option("--status <list>", `any of ${STATUSES.join(", ")}`, parseStatuses)
    .option("--search <text>", "a run's id, or text in its goal, result or error, in any case")
    .option("--since <time>", "created since this date, time or age, such as 2026-03-01 or 7d", (text) =>
      parseTime(text, "00:00"),
    )
    .option("--until <time>", "created before this time or age, or by the end of this date", (text) =>
      parseTime(text, "24:00"),
    )
    .option("--conversation <id>", "only this conversation's runs");
}

export function filterOf({ teammate, conversation, search, since, until, status }: FilterOptions): RunFilter {
  return { teammate, conversation, search, since, until, statuses: status };
}

function parseStatuses(list: string, earlier: RunStatus[] = []): RunStatus[] {
  const named = list
    .split(",")
    .map(
      (name) =>
        STATUSES.find((status) => status === name.trim()) ?? refuse(`Choose from ${STATUSES.join(", ")}.`),
    );
  return [...earlier, ...named];
}
