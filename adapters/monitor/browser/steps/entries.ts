import type { ListedStep } from "../../src/run/wire.js";

export type Of<Type extends ListedStep["type"]> = Extract<ListedStep, { type: Type }>;

/** One line of the transcript: a step, with the later step that answered it. */
export interface Entry {
  step: ListedStep;
  result?: Of<"tool_result">;
  /** Of a steer. */
  wasRead?: true;
}

export function entriesOf(steps: ListedStep[]): Entry[] {
  const entries: Entry[] = [];
  // Some providers give every call the same id, so the oldest that still waits is the one.
  const waiting = new Map<string, Entry[]>();
  for (const step of steps) {
    const key = pairOf(step);
    const asked =
      step.type === "tool_result" || step.type === "steer_read" ? waiting.get(key)?.shift() : null;
    if (asked) {
      Object.assign(asked, step.type === "tool_result" ? { result: step } : { wasRead: true });
      continue;
    }
    const entry = { step, ...(step.type === "tool_result" && { result: step }) };
    entries.push(entry);
    if (step.type === "tool_call" || step.type === "steer")
      waiting.set(key, [...(waiting.get(key) ?? []), entry]);
  }
  return entries;
}

function pairOf(step: ListedStep): string {
  if ("call_id" in step) return JSON.stringify([step.call_id, step.tool, step.by_subagent]);
  return "message" in step ? JSON.stringify(step.message) : "";
}

export function hasFailed({ step, result }: Entry): boolean {
  return result?.failed === true || (step.type === "model" && Boolean(step.error));
}
