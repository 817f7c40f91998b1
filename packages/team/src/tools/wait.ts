import { resumeChain, WAIT, wait } from "../commands/wait.js";
import { Refusal } from "../errors.js";
import { defineTool } from "./define.js";

export const waitTool = defineTool({
  name: "teammate_wait",
  hint: "Wait for teammate runs or a chain, and get the results.",
  details: "",
  example: { run_ids: ["tm_…"], mode: "all" },
  repeatable: true,
  arguments: WAIT,
  optional: ["run_ids"],
  async run(input, call) {
    if (!input.read("chain_id")) return wait(call, input.args());
    if (input.has("run_ids")) throw new Refusal("invalid_wait", "Give run_ids or chain_id, not both.");
    return resumeChain(call, input.args());
  },
});
