import { randomUUID } from "node:crypto";
import { createMockHost, type Script } from "@hermes-teammates/mock-host";
import { createTeam, type Host, nameOfProcess, processLiveness, systemClock } from "@hermes-teammates/team";
import { openPostgres } from "../../src/index.js";
import { diaryIn } from "./diary.js";
import { CHAIN_STEPS, FAN_OUT, SETTINGS, SHARED, SPENDER_CALLS } from "./plan.js";

// One machine of the team. It ends when its input does, and so never outlives the test.

const [url = "", machine = "", file = ""] = process.argv.slice(2);
const note = diaryIn(file);

function script(calls: number, answer: () => string): Script {
  return async (child) => {
    const { key, conversation } = child.request;
    // Slow enough that the runs of a shared conversation queue up behind its cap.
    const seconds = SHARED.includes(conversation) ? 0.3 : 0.02;
    for (let call = 0; call < calls; call++) {
      await child.sleep(seconds * (1 + Math.random()));
      child.step({ usage: { tokensInput: 1_000_000, tokensOutput: 10 } });
      note({ type: "called", run: key });
    }
    return answer();
  };
}

const result = (): string => `Result ${randomUUID()}.`;
const verdict = (): string => JSON.stringify({ severity: "nit", findings: [result()] });
const mock = createMockHost({
  clock: systemClock,
  owner: nameOfProcess("storm"),
  scripts: {
    plain: script(1, result),
    gated: script(1, result),
    reviewer: script(1, verdict),
    spender: script(SPENDER_CALLS, result),
  },
});
const host: Host = {
  ...mock,
  ...processLiveness,
  async launch(request) {
    note({ type: "launched", run: request.key, conversation: request.conversation });
    const child = await mock.launch(request);
    void child.outcome.then(({ text }) => note({ type: "finished", run: request.key, text }));
    return child;
  },
};

const { ledger, board } = await openPostgres(url, { machine });
const log = (message: string): void => note({ type: "logged", message });
const team = createTeam({ host, ledger, board, settings: SETTINGS, log });
team.on("ended", ({ id, status, summary }) => note({ type: "confirmed", run: id, status, text: summary }));
await team.serve();

for (const conversation of process.env.STORM_ASKS ? SHARED : []) {
  const tasks = Array.from({ length: FAN_OUT }, (_, index) => ({ teammate: "plain", goal: `Task ${index}` }));
  const steps = Array.from({ length: CHAIN_STEPS }, (_, index) => ({
    teammate: "gated",
    title: `Step ${index} for ${machine}`,
    after: index < CHAIN_STEPS / 2 ? [] : [index - CHAIN_STEPS / 2],
  }));
  for (const reply of [
    await team.call("teammate_chain", { steps, advance: true }, { conversation }),
    await team.call("teammate_assign", { tasks }, { conversation }),
  ])
    if (!reply.ok) throw new Error(reply.message);
}
note({ type: "serving", owner: host.owner });
process.stdin.resume().on("end", () => process.exit());
