import { resolve } from "node:path";
import type { Ledger } from "@hermes-teammates/ledger";
import {
  type Child,
  type Clock,
  type Host,
  isFolder,
  type LaunchRequest,
  nameOfProcess,
  processLiveness,
  type RunStore,
  systemClock,
} from "@hermes-teammates/team";
import type { ToolSet } from "ai";
import { AgentChild } from "./agent-child.js";
import { messageOf } from "./errors.js";
import { builtInsFor, type FolderOptions } from "./folder.js";
import { inspect } from "./inspect.js";
import { type Limits, readLimits } from "./limits.js";
import { chooseModel, listModels, type Open, type Routes, takesEffort } from "./models.js";
import { createSecrets, maskError, type SecretOptions } from "./secrets.js";
import { checkToolsets, chooseTools, type ToolOptions, toolInstructions, toolsetsIn } from "./toolbox.js";
import { fingerprintOf, isContinuable, openTranscript, textsSinceAnswer } from "./transcript.js";
import { loadTranscript, storeIn, transcriptSaver } from "./transcript-store.js";

/** The models and tools that teammates may use. */
export interface AiSdkHostOptions extends Routes, ToolOptions, FolderOptions, SecretOptions {
  /** The team's ledger, to keep transcripts in. Without it, follow-ups and retries get the digest. */
  ledger?: Ledger;
  /** Awaited before any run is accepted, for toolsets that are filled in late. Reject with a `TeamError` to refuse the run. */
  beforeWork?: () => Promise<void>;
  limits?: Partial<Limits>;
  clock?: Clock;
  /** Hears of retries and other faults that do not end a run. Default: stderr. */
  log?: (message: string) => void;
}

/** A `Host` whose children are agent loops in this process. */
export function createAiSdkHost(options: Open<AiSdkHostOptions>): Host {
  const { toolsets = {}, ledger, clock = systemClock, workingFolder = process.cwd() } = options;
  const log = options.log ?? ((message: string): void => console.error(`teammates: ${message}`));
  const limits = readLimits(options.limits);
  if (!options.model && !options.routes) throw new TypeError("Give a model, for teammates that name none.");
  checkToolsets(toolsets);
  const secrets = createSecrets(options);
  for (const model of listModels(options)) secrets.add(model);
  const builtInsAt = (
    { folder = workingFolder, inWorktree }: Partial<LaunchRequest>,
    mask = secrets.mask(),
  ): Record<string, ToolSet> => builtInsFor(options, { folder, inWorktree }, mask);

  async function launch(request: LaunchRequest, store?: RunStore): Promise<Child> {
    await options.beforeWork?.();
    const { runId, continues } = request;
    const chosen = chooseModel(options, request);
    secrets.add(chosen.model);
    const mask = secrets.mask();
    const builtIns = builtInsAt(request, mask);
    const toolbox = chooseTools(options, request, builtIns);
    const folder = resolve(request.folder ?? workingFolder);
    const worksThere = toolsetsIn(toolbox, builtIns).length > 0;
    if (worksThere && !isFolder(folder)) throw new Error(`The teammate's folder, ${folder}, does not exist.`);
    const earlier = ledger && continues ? await loadTranscript(ledger, continues.runId) : null;
    if (continues && !earlier) throw new Error(`The transcript of run ${continues.runId} is gone.`);
    const fingerprint = await fingerprintOf(chosen, toolbox);
    const aboutTools = toolInstructions(options, toolbox);
    const folderMatters = worksThere || folder !== resolve(workingFolder);
    const transcript = mask(
      openTranscript(request, { chosen, fingerprint, aboutTools, folder, folderMatters }, earlier),
    );
    const save = ledger && runId ? transcriptSaver(store ?? storeIn(ledger, runId)) : async () => {};
    const logSafely = (message: string): void =>
      log(`${request.teammate} (${request.key}): ${maskError(mask, message)}`);
    // Nothing is lost without it: the transcript is saved again before any tool runs.
    await save(transcript).catch((error) =>
      logSafely(`The transcript is not saved yet: ${messageOf(error)}`),
    );
    const earlierTexts = continues?.sameTask ? textsSinceAnswer(transcript) : [];
    return new AgentChild({
      chosen,
      hasFallback: Boolean(request.fallback?.length),
      toolbox,
      caller: {
        runId: runId ?? null,
        teammate: request.teammate,
        conversation: request.conversation,
        folder,
      },
      transcript,
      earlierTexts,
      save,
      mask,
      limits,
      clock,
      isCapped: request.capped === true,
      log: logSafely,
    });
  }

  async function canContinue(request: LaunchRequest): Promise<boolean> {
    const { continues } = request;
    const earlier = ledger && continues && (await loadTranscript(ledger, continues.runId));
    if (!earlier) return false;
    const toolbox = chooseTools(options, request, builtInsAt(request));
    const fingerprint = await fingerprintOf(chooseModel(options, request), toolbox);
    return isContinuable(earlier, { ...continues, fingerprint, maxChars: limits.transcriptChars });
  }

  return {
    owner: nameOfProcess("ai-sdk"),
    ...processLiveness,
    capabilities: async () => ({
      steer: "lifecycle",
      route: "route",
      reasoningEffort: takesEffort(options),
      toolRules: true,
      tokenReceipts: true,
      notices: false,
      folders: true,
    }),
    async refusal() {
      await options.beforeWork?.();
      checkToolsets(toolsets);
      return null;
    },
    launch,
    inspect: async (teammate) => inspect(options, teammate, builtInsAt({})),
    ownFiles: async () => (options.ownFiles ?? []).map((path) => resolve(path)),
    secrets: async () => secrets.list(),
    ...(ledger && { canContinue }),
    workingFolder: async () => workingFolder,
  };
}
