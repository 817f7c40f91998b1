import * as v from "valibot";
import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { chainReply } from "./chain-reply.js";
import { defineTool, uniqueIds } from "./define.js";
import { waitReply } from "./replies.js";
import { waitArgument } from "./shared-arguments.js";

export const wait = defineTool({
  name: "teammate_wait",
  hint: "Wait for teammate runs or a chain, and get the results.",
  details: "",
  example: { run_ids: ["tm_…"], mode: "all" },
  repeatable: true,
  arguments: {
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
  },
  optional: ["run_ids"],
  async run(input, call) {
    const [chainId, mode, seconds] = [input.read("chain_id"), input.read("mode"), input.read("wait_seconds")];
    if (!chainId) return waitReply(call, input.read("run_ids"), mode, seconds);
    if (input.has("run_ids")) throw new TeamError("invalid_wait", "Give run_ids or chain_id, not both.");
    const chain = await call.chains.find(call.conversation, chainId);
    await call.chains.ask(chain);
    return chainReply(call, chain, seconds);
  },
});
