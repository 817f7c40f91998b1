import { describe, expect, test } from "vitest";
import { CHAT, inTurn, world } from "./support/world.js";

const task = { teammate: "slow", goal: "Look" };
const steps = [{ teammate: "slow", title: "Look" }];

/** Each sets the scene, and gives a command with its arguments. */
const REQUESTS = {
  "an assign": async () => ["assign", task],
  "a list of tasks": async () => ["assignTasks", { tasks: [task] }],
  "an assign of a card": async (w) => ["assign", { ...task, kanban_task: await w.addCard() }],
  async "a retry"(w) {
    const { run_id } = await w.assign("slow");
    w.host.children[0].finish({ status: "failed", error: "No luck" });
    await w.clock.advance(1);
    return ["retry", { run_id }];
  },
  async "an answer"(w) {
    return ["answer", { run_id: (await w.run("asker")).run_id, message: "That one" }];
  },
  async "a request for changes"(w) {
    const kanban_task = await w.addCard();
    await w.run("writer", { kanban_task });
    return ["requestChanges", { kanban_task, feedback: "More", teammate: "slow" }];
  },
  "a chain that advances": async () => ["startChain", { steps }],
  "a chain whose first card starts": async () => ["createChain", { steps, start: true }],
};

describe.each([
  ["one team", (w) => w.team],
  ["two teams", (w) => w.peer().team],
])("two calls at once with one request id, on %s", (teams, secondTeam) => {
  test.each(Object.keys(REQUESTS))("%s starts one run, and both are told of it", async (name) => {
    let launches = 0;
    const slow = () => new Promise(() => launches++);
    const w = await world({
      teammates: { asker: { can_ask: true } },
      scripts: { slow, asker: inTurn("QUESTION: Which?", slow) },
    });
    const [command, args] = await REQUESTS[name](w);
    const before = { runs: await w.ledger.count(), launches };
    const ask = (team) => team.commands[command](args, { conversation: CHAT, requestId: "once" });
    const replies = await w.clock.run(Promise.all([w.team, secondTeam(w)].map(ask)));
    await w.clock.advance(5);

    // The team that loses the card's reopening can be refused before the other's run exists. Its repeat joins.
    if (teams === "two teams" && replies[1].error === "kanban_reopen_failed")
      replies[1] = await w.clock.run(ask(secondTeam(w)));
    expect(replies).toMatchObject([{ ok: true }, { ok: true }]);
    expect([await w.ledger.count(), launches]).toEqual([before.runs + 1, before.launches + 1]);
    const [run] = await w.ledger.list({ limit: 1 });
    expect(run.status).toBe("running");
    // A chain's reply can come before its first run is recorded.
    const named = command === "startChain" ? run.cardId : run.id;
    for (const reply of replies) expect(JSON.stringify(reply)).toContain(named);
  });
});
