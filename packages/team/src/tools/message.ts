import { TeamError } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Reply } from "../reply.js";
import type { TeamRun } from "../runs/run-state.js";
import { requireRun } from "../runs/wait.js";
import type { Call } from "./call.js";
import { defineTool, nonBlank } from "./define.js";
import { assignReply } from "./replies.js";
import { withoutNulls } from "./rows.js";
import { runIdArgument } from "./shared-arguments.js";
import { startSequel } from "./start.js";

export const message = defineTool({
  name: "teammate_message",
  hint: "Steer a running teammate, or answer its question.",
  details: "An answer starts a new run.",
  repeatable: false,
  arguments: {
    run_id: runIdArgument,
    message: {
      schema: nonBlank(LIMITS.messageChars),
      code: "invalid_message",
      rule: `text of 1 to ${LIMITS.messageChars} characters`,
    },
  },
  async run(input, call) {
    const run = await requireRun(call.core, call.conversation, input.read("run_id"));
    if (run.status === "needs_input") return answer(call, run, input.read("message"));
    if (run.status !== "running") throw new TeamError("not_running", `Run ${run.id} is ${run.status}.`);
    const text = input.read("message");
    const via = (await call.core.host.capabilities()).steer;
    if (!via) throw new TeamError("unsupported", "This host cannot steer a running teammate.");
    const live = await call.supervisor.find(run.id);
    const { accepted, ...said } = live
      ? await live.steer(text)
      : { accepted: false, note: "Another process owns the run, or it has just ended." };
    const details = withoutNulls({ via, ...said });
    if (accepted) return { ok: true, ...details };
    const why = said.note ?? "It may not have begun yet, or may be finishing.";
    throw new TeamError("steer_refused", `The message was not delivered. ${why}`, { details });
  },
});

function answer(call: Call, asked: TeamRun, text: string): Promise<Reply> {
  return call.core.locks.hold(`answer:${asked.id}`, async () => {
    const [answered] = await call.core.ledger.list({ previousRunId: asked.id, kind: "answer", limit: 1 });
    if (answered && answered.status !== "cancelled")
      throw new TeamError(
        "not_running",
        `That question was answered. See run ${answered.id} (${answered.status}).`,
      );
    const run = await startSequel(call, asked, "answer", `The answer to your question: ${text}`);
    return { ...(await assignReply(call, run, 0)), previous_run_id: asked.id };
  });
}
