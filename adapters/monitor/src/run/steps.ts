import type { MoneyPanel, RunStep } from "@hermes-teammates/team";
import { type ListedStep, RUN_LIMITS } from "./wire.js";

const LONG_FIELDS = ["text", "reasoning", "arguments", "result"];

export async function listSteps(
  panel: Partial<MoneyPanel>,
  runId: string,
  after: number,
): Promise<ListedStep[]> {
  const steps = (await panel.steps?.(runId, { after, limit: RUN_LIMITS.stepsAtOnce })) ?? [];
  return steps.map(preview);
}

/** A run's steps can hold tens of megabytes, of which a reader opens a few. */
function preview(step: RunStep): ListedStep {
  const cuts = Object.entries(step).flatMap(([name, value]) =>
    LONG_FIELDS.includes(name) && typeof value === "string" && value.length > RUN_LIMITS.previewChars
      ? [[name, `${value.slice(0, RUN_LIMITS.previewChars).replace(/\p{Surrogate}$/u, "")}…`]]
      : [],
  );
  return cuts.length > 0 ? { ...step, ...Object.fromEntries(cuts), isCut: true } : step;
}
