import { randomUUID } from "node:crypto";
import type { Action, ControlPanel, Reply } from "@hermes-teammates/team";
import type { Context } from "./context.js";
import { CommandFailed } from "./exit.js";
import { printJson, printLines } from "./output.js";

export interface ActOptions {
  json?: boolean;
}

/** `more` joins the JSON of a success. */
type Wording = ActOptions & { say(reply: Reply): string[]; more?: object };

/** Has the action carried out, and says how it went. */
export async function act(
  context: Context,
  panel: ControlPanel,
  action: Action,
  wording: Wording,
): Promise<void> {
  const reply = await panel.act(randomUUID(), action);
  if (reply.error === "no_live_process" && (await context.standIn?.(action, wording))) return;
  await report(context, reply, wording);
}

/** A refusal fails the command. */
export async function report(
  { stdout, stderr }: Context,
  reply: Reply,
  { json, say, more }: Wording,
): Promise<void> {
  if (json) await printJson(stdout, reply.ok ? { ...reply, ...more } : reply);
  else if (reply.ok) await printLines(stdout, say(reply));
  else throw new Error(refusalText(reply));
  if (!reply.ok) throw new CommandFailed();
  if (!json && Array.isArray(reply.warnings))
    await printLines(
      stderr,
      reply.warnings.map((warning) => `Warning: ${warning}`),
    );
}

/** A rework that could not start has still moved its card, and the note says where to. */
export function refusalText({ message, card_status, note }: Reply): string {
  return [message, card_status && note].filter(Boolean).join(" ");
}

/** An answer or a request for changes starts a run, which may already have failed. */
export function describeNextRun({ run_id, status, error }: Reply): string {
  return `Run ${run_id} carries on: ${status}.${error ? ` ${error}` : ""}`;
}
