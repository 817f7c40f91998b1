import { Refusal } from "../errors.js";
import { LIMITS } from "../limits.js";
import { withoutNulls } from "../replies/rows.js";
import { runReply } from "../replies/runs.js";
import type { RunReply, SteerReply } from "../replies/types.js";
import type { TeamRun } from "../runs/run-state.js";
import { creatorOf } from "../runs/run-state.js";
import { runnerOf } from "../runs/runner.js";
import { requireRun } from "../runs/wait.js";
import { type Arguments, readerOf } from "./arguments.js";
import { askOwner } from "./ask-owner.js";
import type { Call } from "./call.js";
import { nonBlank, runIdArgument } from "./shared-arguments.js";
import { oneRunPerRequest, startAfter } from "./start.js";

export interface MessageArguments {
  run_id: string;
  message: string;
}

export const MESSAGE = {
  run_id: runIdArgument,
  message: {
    schema: nonBlank(LIMITS.messageChars),
    code: "invalid_message",
    rule: `text of 1 to ${LIMITS.messageChars} characters`,
  },
} satisfies Arguments;

/** An answer if the run has asked a question, and otherwise a steer. */
export async function message(call: Call, args: MessageArguments): Promise<RunReply | SteerReply> {
  const run = await requireRun(call.core, call.conversation, readerOf(MESSAGE, args)("run_id"));
  return run.status === "needs_input" ? answer(call, args) : steer(call, args);
}

export async function steer(call: Call, args: MessageArguments): Promise<SteerReply> {
  const { core, supervisor } = call;
  const { run, text } = await readMessage(call, args, "running");
  if (run.owner !== core.owner)
    return askOwner(
      call,
      { type: "message", runId: run.id, message: text, steerOnly: true },
      "steer_refused",
    );
  const teammate = call.config.roster.teammates.find(({ name }) => name === run.teammate);
  const via = (await (teammate ? runnerOf(core.host, teammate) : core.host).capabilities()).steer;
  if (!via && teammate?.agent)
    throw new Refusal("unsupported", "An outside agent cannot be steered. Stop it, or send its work back.");
  if (!via) throw new Refusal("unsupported", "This host cannot steer a running teammate.");
  const live = await supervisor.find(run.id);
  const { accepted, ...said } = live
    ? await live.steer(text)
    : { accepted: false, note: "It has just ended." };
  const details = { via, ...withoutNulls(said) };
  if (accepted) return { ok: true, ...details };
  const why = said.note ?? "It may not have begun yet, or may be finishing.";
  throw new Refusal("steer_refused", `The message was not delivered. ${why}`, { details });
}

export async function answer(call: Call, args: MessageArguments): Promise<RunReply> {
  const { core } = call;
  const { run: asked, text } = await readMessage(call, args, "needs_input");
  const feedback = `The answer to your question: ${text}`;
  const run = await oneRunPerRequest(call, () =>
    core.locks.hold(`answer:${asked.id}`, async () => {
      const earlier = await core.ledger.list({ previousRunId: asked.id, kind: "answer" });
      if (earlier[0] && earlier[0].status !== "cancelled") throw alreadyAnswered(earlier[0]);
      const key = `answer:${asked.id}:${earlier[0]?.id ?? ""}`;
      const started = await startAfter(call, asked, { kind: "answer", feedback, key });
      // Another process answered at the same moment, and holds the key.
      if (creatorOf(started) !== core.owner) throw alreadyAnswered(started);
      return started;
    }),
  );
  return { ...(await runReply(call, run, 0)), previous_run_id: asked.id };
}

async function readMessage(
  { core, conversation }: Call,
  args: MessageArguments,
  status: TeamRun["status"],
): Promise<{ run: TeamRun; text: string }> {
  const read = readerOf(MESSAGE, args);
  const run = await requireRun(core, conversation, read("run_id"));
  if (run.status !== status) throw new Refusal("not_running", `Run ${run.id} is ${run.status}.`);
  return { run, text: read("message") };
}

function alreadyAnswered({ id, status }: TeamRun): Refusal {
  return new Refusal("not_running", `That question was answered. See run ${id} (${status}).`);
}
