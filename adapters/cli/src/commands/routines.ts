import {
  type Config,
  NO_SERVICE,
  type Routines,
  type RoutineView,
  type ServiceStatus,
  type TeamConfig,
} from "@hermes-teammates/team";
import type { Command } from "commander";
import type { ActOptions } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { CommandFailed } from "../exit.js";
import { dateTime } from "../format.js";
import { printable, printJson, printLines } from "../output.js";
import { pausedWarning } from "./brakes.js";

export function addRoutines(program: Command, context: Context): void {
  const { stdout, stderr } = context;
  program
    .command("routines")
    .description("list the routines, each with its last and next firing")
    .option("--json", "print them as JSON")
    .addHelpText("after", examples(program, "routines"))
    .action(({ json }: ActOptions) =>
      context.withWorkspace(async ({ panel, config }) => {
        const [routines, service] = await Promise.all([panel.routines(), panel.service()]);
        const { invalid = [], errors = [] } = routinesIn(await config?.());
        if (json) await printJson(stdout, { routines, invalid, errors, service });
        else {
          await printLines(stdout, [
            ...routines.flatMap(routineLines),
            ...errors.map((error) => `error: ${error}`),
          ]);
          if (routines.length + errors.length === 0) await printLines(stderr, ["No routines."]);
          if (routines.some(({ schedule }) => schedule))
            await printLines(stderr, whyNothingFires(context, service));
        }
        if (errors.length > 0) throw new CommandFailed();
      }),
    );
}

/** A config that a host put together may lack them. */
export function routinesIn(config: Config | undefined): Partial<Routines> {
  return (config as Partial<TeamConfig> | undefined)?.routines ?? {};
}

function whyNothingFires({ command }: Context, { running, paused }: ServiceStatus): string[] {
  return [
    ...(running.length === 0 ? [`Warning: ${NO_SERVICE}`] : []),
    ...(paused ? [pausedWarning(command, paused)] : []).map((warning) => `Warning: ${warning}`),
  ];
}

function routineLines(routine: RoutineView): string[] {
  const { name, description, teammates, inputs, schedule, paused, next_firing: next, skips } = routine;
  const given = inputs.map(
    (input) => `${input.name} (${input.default === null ? "required" : `default: ${input.default}`})`,
  );
  const facts = {
    steps: teammates.join(", "),
    inputs: given.join(", "),
    schedule: schedule && [schedule.cron, schedule.timezone].filter(Boolean).join(", "),
    last: schedule && lastText(routine.last_firing),
    next: schedule && (paused ? "none while it is paused" : next === null ? "never" : dateTime(next)),
    skipped: skips > 0 && String(skips),
  };
  return [
    `${name}${paused ? " (paused)" : ""}${description ? `: ${printable(description)}` : ""}`,
    ...Object.entries(facts).flatMap(([label, text]) => (text ? [`  ${label}: ${printable(text)}`] : [])),
  ];
}

function lastText(last: RoutineView["last_firing"]): string {
  if (!last) return "never";
  const { at, chain_id, skipped, error } = last;
  const outcome =
    (chain_id && `chain ${chain_id}`) ?? (skipped && `skipped. ${skipped}`) ?? (error && `failed. ${error}`);
  return `${dateTime(at)}, ${outcome ?? "starting"}`;
}
