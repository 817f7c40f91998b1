import * as v from "valibot";
import { LIMITS } from "../limits.js";
import { chainReply } from "../replies/chain.js";
import { runsReply } from "../replies/runs.js";
import type { ChainReply, RunsReply } from "../replies/types.js";
import { type Arguments, readerOf } from "./arguments.js";
import type { Call } from "./call.js";
import { uniqueIds, type Waiting, waitArgument } from "./shared-arguments.js";

export interface WaitArguments extends Waiting {
  run_ids: readonly string[];
  /** Default `any`. */
  mode?: "any" | "all";
}

export interface ResumeChainArguments extends Waiting {
  chain_id: string;
}

export const WAIT = {
  run_ids: {
    schema: uniqueIds(LIMITS.waitRuns),
    code: "invalid_wait",
    rule: `1 to ${LIMITS.waitRuns} different run ids`,
  },
  chain_id: {
    schema: v.optional(v.string()),
    code: "invalid_wait",
    rule: "a chain's id",
    description: "In place of run_ids; also resumes the chain",
  },
  mode: {
    schema: v.optional(v.picklist(["any", "all"]), "any"),
    code: "invalid_wait",
    rule: '"any" or "all"',
    description: "Default any",
  },
  wait_seconds: waitArgument("invalid_wait", 30),
} satisfies Arguments;

export function wait(call: Call, args: WaitArguments): Promise<RunsReply> {
  const read = readerOf(WAIT, args);
  const [mode, seconds] = [read("mode"), read("wait_seconds")];
  return runsReply(call, read("run_ids"), mode, seconds);
}

export async function resumeChain(call: Call, args: ResumeChainArguments): Promise<ChainReply> {
  const read = readerOf(WAIT, args);
  const seconds = read("wait_seconds");
  const chain = await call.chains.find(call.conversation, read("chain_id") ?? "");
  await call.chains.ask(chain);
  return chainReply(call, chain, seconds);
}
