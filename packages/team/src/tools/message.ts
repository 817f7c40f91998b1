import { MESSAGE, message } from "../commands/message.js";
import { defineTool } from "./define.js";

export const messageTool = defineTool({
  name: "teammate_message",
  hint: "Steer a running teammate, or answer its question.",
  details: "An answer starts a new run.",
  repeatable: false,
  arguments: MESSAGE,
  run: (input, call) => message(call, input.args()),
});
