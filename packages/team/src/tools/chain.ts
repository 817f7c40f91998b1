import { createChain, startChain } from "../commands/chain.js";
import { CHAIN } from "../commands/chain-arguments.js";
import { ROUTINE, startRoutine } from "../commands/routine.js";
import { Refusal } from "../errors.js";
import { defineTool } from "./define.js";

export const chainTool = defineTool({
  name: "teammate_chain",
  hint: "Run dependent steps as linked, reviewed Kanban cards.",
  details: "Each teammate gets the approved results of the steps before. Prefer advance with wait_seconds.",
  example: { steps: [{ title: "…", teammate: "NAME" }], advance: true, wait_seconds: 300 },
  repeatable: true,
  arguments: { ...CHAIN, ...ROUTINE },
  optional: ["steps"],
  async run(input, call) {
    if (!input.has("routine")) {
      // A chain is named by its steps as they were sent, so that a call from an earlier release finds its cards.
      return (input.read("advance") ? startChain : createChain)(call, input.args(), input.raw("steps"));
    }
    if (input.has("steps")) throw new Refusal("invalid_chain", "Give steps or routine, not both.");
    return startRoutine(call, input.args());
  },
});

export const listedWithoutRoutines = { ...chainTool, arguments: CHAIN, optional: [] };
