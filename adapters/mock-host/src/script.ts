import type { Receipt } from "@hermes-teammates/ledger";
import type { LaunchRequest, Outcome } from "@hermes-teammates/team";

/** The tokens of one model call. `costUsd` is the provider's own figure. */
export type StepUsage = Partial<Record<Exclude<keyof Receipt, "apiCalls" | "durationSeconds">, number>>;

/** What a tool call's steps show. */
export interface ToolUse {
  arguments?: unknown;
  result?: string;
  failed?: boolean;
}

/** What a script acts through. A cancel ends the script in its current or next sleep, or at its next step. */
export interface ScriptedChild {
  readonly request: LaunchRequest;
  /** The tools that its toolsets offer, before per-tool rules. */
  readonly tools: readonly string[];
  /** Whether a cancel was accepted. */
  readonly cancelled: boolean;
  sleep(seconds: number): Promise<void>;
  /** Sleeps, and is reported as queued meanwhile. */
  queue(seconds: number): Promise<void>;
  /** One model call: counts it, reports progress, and takes the steering messages that came since the last. */
  step(call?: { text?: string; usage?: StepUsage }): string[];
  /** Whether the toolsets and per-tool rules let the call run. */
  useTool(name: string, use?: ToolUse): boolean;
  /** From now on a cancel is accepted, but only sets `cancelled`. */
  ignoreCancels(): void;
}

/** A teammate's behaviour. A string is its answer after one second, and a throw is a failed outcome. */
export type Script =
  string | ((child: ScriptedChild) => string | Partial<Outcome> | Promise<string | Partial<Outcome>>);

const PLAIN_ANSWER_SECONDS = 1;

export async function play(script: Script, child: ScriptedChild): Promise<Partial<Outcome>> {
  if (typeof script === "string") {
    await child.sleep(PLAIN_ANSWER_SECONDS);
    child.step({ text: script });
    return { text: script };
  }
  const result = await script(child);
  return typeof result === "string" ? { text: result } : result;
}
