import { STOP, stop } from "../commands/stop.js";
import { defineTool } from "./define.js";

export const stopTool = defineTool({
  name: "teammate_stop",
  hint: "Stop a teammate's run.",
  details: "Its card, if any, is blocked.",
  repeatable: true,
  arguments: STOP,
  run: (input, call) => stop(call, input.args()),
});
