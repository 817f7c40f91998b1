import { REQUEST_CHANGES, requestChanges } from "../commands/request-changes.js";
import { defineTool } from "./define.js";

export const requestChangesTool = defineTool({
  name: "teammate_request_changes",
  hint: "Send a card in Review back with feedback.",
  details: "Its teammate redoes it, starting from its last result.",
  example: { kanban_task: "t_…", feedback: "…" },
  repeatable: true,
  arguments: REQUEST_CHANGES,
  run: (input, call) => requestChanges(call, input.args()),
});
