import { randomUUID } from "node:crypto";
import type { Action, ControlPanel, Reply } from "@hermes-teammates/team";
import type { Context } from "./context.js";
import { CommandFailed } from "./exit.js";
import { printJson, printLines } from "./output.js";

export interface ActOptions {
  json?: boolean;
}

/** Has the action carried out, and says how it went. A refusal fails the command. `more` joins the JSON of a success. */
export async function act(
  { stdout, standIn }: Context,
  panel: ControlPanel,
  action: Action,
  { json, say, more }: ActOptions & { say(reply: Reply): string[]; more?: object },
): Promise<void> {
  const reply = await panel.act(randomUUID(), action);
  if (reply.error === "no_live_process" && (await standIn?.(action, { json }))) return;
  if (json) await printJson(stdout, reply.ok ? { ...reply, ...more } : reply);
  else if (reply.ok) await printLines(stdout, say(reply));
  else throw new Error([reply.message, reply.card_status && reply.note].filter(Boolean).join(" "));
  if (!reply.ok) throw new CommandFailed();
}

/** An answer or a request for changes starts a run, which may already have failed. */
export function describeNextRun({ run_id, status, error }: Reply): string {
  return `Run ${run_id} carries on: ${status}.${error ? ` ${error}` : ""}`;
}
