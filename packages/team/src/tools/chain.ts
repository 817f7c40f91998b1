import { createChain, startChain } from "../commands/chain.js";
import { CHAIN } from "../commands/chain-arguments.js";
import { defineTool } from "./define.js";

export const chainTool = defineTool({
  name: "teammate_chain",
  hint: "Run dependent steps as linked, reviewed Kanban cards.",
  details: "Each teammate gets the approved results of the steps before. Prefer advance with wait_seconds.",
  example: { steps: [{ title: "…", teammate: "NAME" }], advance: true, wait_seconds: 300 },
  repeatable: true,
  arguments: CHAIN,
  // A chain is named by its steps as they were sent, so that a call from an earlier release finds its cards.
  run: (input, call) =>
    (input.read("advance") ? startChain : createChain)(call, input.args(), input.raw("steps")),
});
