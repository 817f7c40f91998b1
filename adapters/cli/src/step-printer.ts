import type { RunDetail, RunRow, RunStep } from "@hermes-teammates/team";
import type { Terminal } from "./context.js";
import { cost, counted, dateTime, duration, hasEnded, listed, tokenParts } from "./format.js";
import { printable, printLines } from "./output.js";

type StepOf<Type> = Extract<RunStep, { type: Type }>;
/** A step's first line, and the texts below it. */
type Entry = [head: string, ...texts: (string | undefined)[]];

/** Prints a run's steps for a person, as they come. It remembers only the calls and steers that are open. */
export class StepPrinter {
  readonly #terminal: Terminal;
  readonly #calls: StepOf<"tool_call">[] = [];
  readonly #steers: StepOf<"steer">[] = [];
  /** A host may say that a steer was read before the team has recorded that it was accepted. */
  readonly #readEarly: StepOf<"steer_read">[] = [];

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  print(step: RunStep): Promise<void> {
    const [head, ...texts] = this.#entryOf(step);
    const time = dateTime(step.at, { withSeconds: true }).slice(-8);
    const by = step.by_subagent ? "(subagent) " : "";
    const first = printable(`${String(step.number).padStart(3)}  ${time}  ${by}${head}`);
    return printLines(this.#terminal.stdout, [[first, ...texts.filter(Boolean)].join("\n")]);
  }

  /** Says what the steps left open. */
  finish(run: RunRow): Promise<void> {
    const [call, steer] = hasEnded(run)
      ? ["never returned", "was never read"]
      : ["has not returned yet", "has not been read yet"];
    return printLines(this.#terminal.stdout, [
      ...this.#calls.map(({ number, tool }) => printable(`Call ${number} (${tool}) ${call}.`)),
      ...this.#steers.map(({ number }) => `Steer ${number} ${steer}.`),
    ]);
  }

  #entryOf(step: RunStep): Entry {
    switch (step.type) {
      case "model":
        return modelEntry(step);
      case "tool_call":
        this.#calls.push(step);
        return [`call ${step.tool}`, step.arguments];
      case "tool_result": {
        // Some providers use an id again, and the call that had it before may never have returned.
        const index = this.#calls.findLastIndex(({ call_id }) => call_id === step.call_id);
        const call = take(this.#calls, index);
        const which = call ? `call ${call.number} (${step.tool})` : step.tool;
        return [listed(`${which} ${step.failed ? "FAILED" : "returned"}`, took(step)), step.result];
      }
      case "steer": {
        const read = takeSame(this.#readEarly, step);
        if (!read) this.#steers.push(step);
        return [read ? `steer, read at step ${read.number}` : "steer", step.message];
      }
      case "steer_read": {
        const steer = takeSame(this.#steers, step);
        if (!steer) this.#readEarly.push(step);
        return steer ? [`steer ${steer.number} was read`] : ["a steer was read", step.message];
      }
      case "note":
        return ["note", step.text];
      default:
        // A later release may add types.
        return [(step as RunStep).type, JSON.stringify(step)];
    }
  }
}

/** Pruning leaves no mark, but only a run that had steps can have a known cost. */
export function whyNoSteps({ run, launch }: Pick<RunDetail, "run" | "launch">): string {
  if (!hasEnded(run)) return "It has no steps yet.";
  if (run.cost_usd) return "Its steps have been pruned.";
  if (!launch) return "No steps were recorded: it never launched, or was imported.";
  return "It has no steps: they were pruned, or never recorded.";
}

function modelEntry(step: StepOf<"model">): Entry {
  const head = listed(
    ["model", step.model, step.error && "FAILED"].filter(Boolean).join(" "),
    step.calls !== undefined && counted(step.calls, "call"),
    took(step),
    !step.charged_later && (tokenParts(step) || "tokens unknown"),
    !step.charged_later && (step.cost_usd === null ? "cost unknown" : cost(step.cost_usd)),
  );
  return [
    step.estimated ? `${head} (estimated)` : head,
    step.reasoning && `Reasoning: ${step.reasoning}`,
    step.text,
    step.error && `Error: ${step.error}`,
  ];
}

function took({ seconds }: { seconds: number | null }): string | null {
  if (seconds === null) return null;
  return seconds < 10 ? `${Number(seconds.toFixed(seconds < 1 ? 3 : 1))}s` : duration(seconds);
}

function takeSame<Step extends { message: string }>(
  open: Step[],
  { message }: { message: string },
): Step | undefined {
  return take(
    open,
    open.findIndex((step) => step.message === message),
  );
}

function take<Step>(open: Step[], index: number): Step | undefined {
  return index < 0 ? undefined : open.splice(index, 1)[0];
}
