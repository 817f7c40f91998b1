import { createHash } from "node:crypto";
import type { LaunchRequest } from "@hermes-teammates/team";
import { length } from "@hermes-teammates/text";
import { asSchema, type ModelMessage } from "ai";
import { handOver } from "./hand-over.js";
import type { ChosenModel } from "./models.js";
import type { Toolbox } from "./toolbox.js";

const ROLE =
  "You are a teammate of another agent, which gave you a task and cannot see your steps. " +
  "Do the task, then end with a message that holds your whole answer.";
const CARRY_ON =
  "Carry on with the same task from where you stopped. What you have done so far stands. " +
  "End with your whole answer. The task again:";

/** A child's conversation with its model, always fit to be sent as it is. Stored with its run. */
export interface Transcript {
  /** Of the model and the tools, which belong to the prefix that a provider caches. */
  fingerprint: string;
  /** The provider and model whose reasoning and signatures the messages hold. */
  author?: string;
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
  chosen: ChosenModel;
  fingerprint: string;
  aboutTools: string;
  folder: string;
  /** False if the folder is the usual one and no tool is known to work in it. */
  folderMatters: boolean;
}

/** What a child starts from. With the same model a continuation only appends, so that the earlier prompt stays its prefix. */
export function openTranscript(
  request: LaunchRequest,
  setting: Setting,
  earlier: Transcript | null,
): Transcript {
  const { context, goal, continues } = request;
  const { chosen, fingerprint, aboutTools, folder } = setting;
  const where = aboutFolder(setting, earlier?.folder);
  const content = earlier ? paragraphs(where, context, continues?.sameTask && CARRY_ON, goal) : goal;
  const author = `${chosen.provider} ${chosen.modelId}`;
  const messages: ModelMessage[] = [...(earlier?.messages ?? []), { role: "user", content }];
  return {
    fingerprint,
    author,
    system: earlier?.system ?? paragraphs(ROLE, where, aboutTools, context),
    messages: (earlier?.author ?? author) === author ? messages : handOver(messages, chosen.modelId),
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

function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}
