import { APPROVE, type ApproveCall, approve } from "../commands/approve.js";
import type { Config } from "../config.js";
import { defineTool } from "./define.js";

export const approveTool = defineTool({
  name: "teammate_approve",
  hint: "Approve a run's result, which completes its card.",
  details: "The card must be in Review. Cards that depend on it become ready.",
  repeatable: false,
  arguments: APPROVE,
  run: (input, call: ApproveCall & { config: Config }) => approve(call, input.args()),
});
