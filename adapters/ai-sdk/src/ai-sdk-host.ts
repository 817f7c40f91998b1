import type { Ledger } from "@hermes-teammates/ledger";
import { type Child, type Clock, type Host, type LaunchRequest, systemClock } from "@hermes-teammates/team";
import type { ToolSet } from "ai";
import { AgentChild } from "./agent-child.js";
import { inspect } from "./inspect.js";
import { type Limits, readLimits } from "./limits.js";
import { chooseModel, type Routes, takesEffort } from "./models.js";
import { isAlive, ownName } from "./owner.js";
import { findSecrets } from "./secrets.js";
import { checkToolsets, chooseTools } from "./toolbox.js";
import {
  fingerprintOf,
  isContinuable,
  loadTranscript,
  openTranscript,
  saveTranscript,
  type Transcript,
} from "./transcript.js";

/** The models and tools that teammates may use. */
export interface AiSdkHostOptions extends Routes {
  /** Named groups of AI SDK tools. A teammate that names no toolsets gets them all. */
  toolsets?: Record<string, ToolSet>;
  /** The team's ledger, to keep transcripts in. Without it, follow-ups and retries get the digest. */
  ledger?: Ledger;
  /** Keys to mask, beside those that are found in the environment and the model's headers. */
  secrets?: readonly (string | undefined)[];
  limits?: Partial<Limits>;
  /** Where review checks run. Default: the working folder. */
  workingFolder?: string;
  clock?: Clock;
  /** Hears of retries and other faults that do not end a run. Default: stderr. */
  log?: (message: string) => void;
}

/** A `Host` whose children are agent loops in this process. */
export function createAiSdkHost(options: AiSdkHostOptions): Host {
  const { toolsets = {}, ledger, clock = systemClock, workingFolder = process.cwd() } = options;
  const log = options.log ?? ((message: string): void => console.error(`teammates: ${message}`));
  const limits = readLimits(options.limits);
  if (!options.model) throw new TypeError("Give a model, for teammates that name none.");
  checkToolsets(toolsets);

  async function launch(request: LaunchRequest): Promise<Child> {
    const { runId, continues } = request;
    const chosen = chooseModel(options, request);
    const toolbox = chooseTools(toolsets, request);
    const secrets = findSecrets(options.secrets ?? [], chosen.model);
    const earlier = ledger && continues ? await loadTranscript(ledger, continues.runId) : null;
    if (continues && !earlier) throw new Error(`The transcript of run ${continues.runId} is gone.`);
    const transcript = secrets.scrub(openTranscript(request, await fingerprintOf(chosen, toolbox), earlier));
    const save = async (latest: Transcript): Promise<void> => {
      if (ledger && runId) await saveTranscript(ledger, runId, latest);
    };
    await save(transcript);
    const logSafely = (message: string): void =>
      log(`${request.teammate} (${request.key}): ${secrets.scrubError(message)}`);
    return new AgentChild({ chosen, toolbox, transcript, save, secrets, limits, clock, log: logSafely });
  }

  async function canContinue(request: LaunchRequest): Promise<boolean> {
    const { continues } = request;
    const earlier = ledger && continues && (await loadTranscript(ledger, continues.runId));
    if (!earlier) return false;
    const fingerprint = await fingerprintOf(chooseModel(options, request), chooseTools(toolsets, request));
    return isContinuable(earlier, { ...continues, fingerprint, maxChars: limits.transcriptChars });
  }

  return {
    owner: ownName(),
    isAlive: async (owner) => isAlive(owner),
    capabilities: async () => ({
      steer: "lifecycle",
      route: "route",
      reasoningEffort: takesEffort(options),
      toolRules: true,
      tokenReceipts: true,
      notices: false,
    }),
    refusal: async () => null,
    launch,
    inspect: async (teammate) => inspect(options, toolsets, teammate),
    ...(ledger && { canContinue }),
    workingFolder: async () => workingFolder,
  };
}
