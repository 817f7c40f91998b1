import { createHash } from "node:crypto";
import type { Ledger } from "@hermes-teammates/ledger";
import type { LaunchRequest, RunStore } from "@hermes-teammates/team";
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
  /** Too large for the model even when trimmed, so nothing continues it. */
  outgrown?: boolean;
  /** Where the child last worked. */
  folder?: string;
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

interface Setting {
  fingerprint: string;
  aboutTools: string;
  folder: string;
  /** False if the folder is the usual one and no tool is known to work in it. */
  folderMatters: boolean;
}

/** What a child starts from. A continuation only appends, so that the earlier prompt stays its prefix. */
export function openTranscript(
  request: LaunchRequest,
  setting: Setting,
  earlier: Transcript | null,
): Transcript {
  const { context, goal, continues } = request;
  const { fingerprint, aboutTools, folder } = setting;
  const where = aboutFolder(setting, earlier?.folder);
  const content = earlier ? paragraphs(where, context, continues?.sameTask && CARRY_ON, goal) : goal;
  return {
    format: FORMAT,
    fingerprint,
    system: earlier?.system ?? paragraphs(ROLE, where, aboutTools, context),
    messages: [...(earlier?.messages ?? []), { role: "user", content }],
    midTask: true,
    folder,
  };
}

function aboutFolder({ folder, folderMatters }: Setting, before: string | undefined): string | false {
  if (before === undefined) return folderMatters && `Your folder is ${folder}.`;
  return (
    before !== folder &&
    `Your folder is now ${folder}, and no longer ${before}. Its files may differ from those that you saw or changed.`
  );
}

export function isContinuable(
  earlier: Transcript,
  { sameTask, fingerprint, maxChars }: { sameTask: boolean; fingerprint: string; maxChars: number },
): boolean {
  if (earlier.outgrown) return false;
  // Starting afresh would repeat its tool calls, which is worse than a large prompt or a cold cache.
  if (sameTask && earlier.midTask) return true;
  return earlier.fingerprint === fingerprint && length(JSON.stringify(earlier)) <= maxChars;
}

/** What the model has written beside its tool calls since it last answered, oldest first. */
export function textsSinceAnswer({ messages }: Transcript): string[] {
  const replies = messages.flatMap(({ role, content }) =>
    role === "assistant" && typeof content !== "string" ? [content] : [],
  );
  const answer = replies.findLastIndex((parts) => parts.every(({ type }) => type !== "tool-call"));
  return replies
    .slice(answer + 1)
    .map((parts) => parts.map((part) => (part.type === "text" ? part.text : "")).join(""));
}

export function saveTranscript(store: RunStore, transcript: Transcript): Promise<void> {
  return store.save(DOCUMENT, transcript);
}

/** For a child that is launched without a team, which would give a store that checks its lease. */
export function storeIn(ledger: Ledger, runId: string): RunStore {
  return {
    async save(name, value) {
      const run = await ledger.update(runId, () => ({ documents: { [name]: value } }));
      if (!run) throw new Error(`Run ${runId} is not in the ledger.`);
    },
  };
}

export async function loadTranscript(ledger: Ledger, runId: string): Promise<Transcript | null> {
  const stored = (await ledger.document(runId, DOCUMENT)) as Transcript | null;
  const run = await ledger.get(runId);
  // The last save failed, and a model that went on from here would not know its own answer.
  const lacksAnswer = stored?.midTask && (run?.status === "succeeded" || run?.status === "needs_input");
  if (stored) return stored.format === FORMAT && !lacksAnswer ? stored : null;
  // A retry that never began must not hide the work of the run before it.
  const before = run?.kind === "retry" && run.previousRunId ? await ledger.get(run.previousRunId) : null;
  return before && before.roleHash === run?.roleHash ? loadTranscript(ledger, before.id) : null;
}

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
