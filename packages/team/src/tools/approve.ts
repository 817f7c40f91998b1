import { APPROVE, type ApproveArguments } from "../commands/approve.js";
import type { Config } from "../config.js";
import { defineTool } from "./define.js";

export interface Approving {
  config: Config;
  approve(args: ApproveArguments): Promise<{ ok: boolean }>;
}

export const approveTool = defineTool({
  name: "teammate_approve",
  hint: "Approve a run's result, which completes its card.",
  details: "The card must be in Review. Cards that depend on it become ready.",
  example: { run_id: "tm_…", wait_seconds: 300 },
  repeatable: false,
  arguments: APPROVE,
  run: (input, call: Approving) => call.approve(input.args()),
});
