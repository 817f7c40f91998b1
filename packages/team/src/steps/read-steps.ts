import type { Ledger } from "@hermes-teammates/ledger";
import { clip, printable } from "@hermes-teammates/text";
import type { RunStep, StepFields } from "./step.js";

type Ports = { ledger: Pick<Ledger, "steps" | "countSteps" | "get"> };

const DIGEST_CALLS = 60;
const DIGEST_RUNS = 5;
/** A call, its result, and the reply that asked for it. */
const STEPS_PER_CALL = 3;
const ARGUMENT_CHARS = 160;

export async function readSteps(
  { ledger }: Ports,
  runId: string,
  page?: { after?: number; limit?: number },
): Promise<RunStep[]> {
  const stored = (await ledger.steps?.(runId, page)) ?? [];
  return stored.map(({ number, value }) => ({ number, ...(value as StepFields) }));
}

/** For a teammate that starts without its earlier messages: the newest tool calls of this run and its earlier tries. */
export async function describeCalls(ports: Ports, runId: string): Promise<string | undefined> {
  const lines: string[] = [];
  let run = await ports.ledger.get(runId);
  for (let runs = 0; run && runs < DIGEST_RUNS && lines.length < DIGEST_CALLS; runs++) {
    lines.unshift(...(await callLines(ports, run.id)));
    run = run.previousRunId && run.kind !== "review" ? await ports.ledger.get(run.previousRunId) : null;
  }
  if (lines.length === 0) return undefined;
  const which = lines.length >= DIGEST_CALLS ? "The last tool calls" : "The tool calls";
  return [`${which} that you already made, oldest first:`, ...lines.slice(-DIGEST_CALLS)].join("\n");
}

async function callLines(ports: Ports, runId: string): Promise<string[]> {
  const count = (await ports.ledger.countSteps?.(runId)) ?? 0;
  const steps = await readSteps(ports, runId, { after: Math.max(0, count - DIGEST_CALLS * STEPS_PER_CALL) });
  return steps.flatMap((call, index) => {
    if (call.type !== "tool_call" || call.by_subagent) return [];
    const result = steps
      .slice(index)
      .find((step) => step.type === "tool_result" && step.call_id === call.call_id);
    const ended = result?.type === "tool_result" && (result.failed ? "failed" : "done");
    const how = ended || "outcome unknown, so check before you repeat it";
    return `- ${printable(`${call.tool} ${clip(call.arguments, ARGUMENT_CHARS)}`).trim()}: ${how}`;
  });
}
