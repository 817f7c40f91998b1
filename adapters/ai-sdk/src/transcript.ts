import { createHash } from "node:crypto";
import type { Ledger } from "@hermes-teammates/ledger";
import type { LaunchRequest } from "@hermes-teammates/team";
import { length } from "@hermes-teammates/text";
import { asSchema, type ModelMessage } from "ai";
import type { ChosenModel } from "./models.js";
import type { Toolbox } from "./toolbox.js";

const DOCUMENT = "transcript";
const FORMAT = 1;

const ROLE =
  "You are a teammate of another agent, which gave you a task and cannot see your steps. " +
  "Do the task, then end with a message that holds your whole answer.";
const CARRY_ON =
  "Carry on with the same task from where you stopped. What you have done so far stands. " +
  "End with your whole answer. The task again:";

/** A child's conversation with its model, always fit to be sent as it is. Stored with its run. */
export interface Transcript {
  format: typeof FORMAT;
  /** Of the model and the tools, which belong to the prefix that a provider caches. */
  fingerprint: string;
  system: string;
  messages: ModelMessage[];
  /** Work was left undone, and nothing says that the provider would refuse to go on with it. */
  midTask: boolean;
}

export async function fingerprintOf({ provider, modelId }: ChosenModel, toolbox: Toolbox): Promise<string> {
  const tools = await Promise.all(
    [...toolbox].map(async ([name, tool]) => [
      name,
      tool.description,
      await asSchema(tool.inputSchema).jsonSchema,
    ]),
  );
  return createHash("sha256")
    .update(JSON.stringify([provider, modelId, tools]))
    .digest("hex");
}

/** What a child starts from. A continuation only appends, so that the earlier prompt stays its prefix. */
export function openTranscript(
  request: LaunchRequest,
  fingerprint: string,
  earlier: Transcript | null,
): Transcript {
  const { context, goal, continues } = request;
  const content = earlier ? paragraphs(context, continues?.sameTask && CARRY_ON, goal) : goal;
  return {
    format: FORMAT,
    fingerprint,
    system: earlier?.system ?? paragraphs(ROLE, context),
    messages: [...(earlier?.messages ?? []), { role: "user", content }],
    midTask: true,
  };
}

export function isContinuable(
  earlier: Transcript,
  { sameTask, fingerprint, maxChars }: { sameTask: boolean; fingerprint: string; maxChars: number },
): boolean {
  // Starting afresh would repeat its tool calls, which is worse than a large prompt or a cold cache.
  if (sameTask && earlier.midTask) return true;
  return earlier.fingerprint === fingerprint && length(JSON.stringify(earlier)) <= maxChars;
}

export async function saveTranscript(ledger: Ledger, runId: string, transcript: Transcript): Promise<void> {
  const run = await ledger.update(runId, () => ({ documents: { [DOCUMENT]: transcript } }));
  if (!run) throw new Error(`Run ${runId} is not in the ledger.`);
}

export async function loadTranscript(ledger: Ledger, runId: string): Promise<Transcript | null> {
  const stored = (await ledger.document(runId, DOCUMENT)) as Transcript | null;
  if (stored) return stored.format === FORMAT ? stored : null;
  // A retry that never began must not hide the work of the run before it.
  const run = await ledger.get(runId);
  const before = run?.kind === "retry" && run.previousRunId ? await ledger.get(run.previousRunId) : null;
  return before && before.roleHash === run?.roleHash ? loadTranscript(ledger, before.id) : null;
}

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
