// Each folder of fixtures holds the files of a team that died at work. Every later release must open them
// whole, so never change one: when this fails, the code is what needs a migration.

import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam } from "@hermes-teammates/team";
import { describe, expect, onTestFinished, test } from "vitest";
import { FROZEN_AT, FROZEN_OWNER, FROZEN_SETTINGS } from "./support/frozen-team.js";
import { contentsOf } from "./support/ledger-contents.js";
import { tempFolder } from "./support/world.js";

const FIXTURES = join(import.meta.dirname, "fixtures");

async function thaw(name) {
  const folder = tempFolder();
  cpSync(join(FIXTURES, name), folder, { recursive: true });
  const clock = createVirtualClock(FROZEN_AT);
  const ledger = await openLedger(join(folder, "ledger.db"), { now: clock.now });
  const board = await openBoard(join(folder, "board.db"), { now: clock.now });
  const scripts = { scout: "Found more.", asker: "Thank you.", writer: "A new draft." };
  const dead = createMockHost({ clock, scripts, owner: FROZEN_OWNER });
  dead.kill();
  const host = dead.spawnPeer();
  const logs = [];
  const team = createTeam({
    host,
    ledger,
    board,
    clock,
    settings: FROZEN_SETTINGS,
    log: (line) => logs.push(line),
  });
  onTestFinished(async () => {
    await clock.run(team.close());
    await Promise.all([ledger.close(), board.close()]);
  });
  const lines = readFileSync(join(folder, "contents.jsonl"), "utf8").trim().split("\n");
  const contents = lines.map((line) => JSON.parse(line));
  return {
    ...{ clock, ledger, board, host, team, logs, contents },
    frozenRun: (goal) => contents.find(({ run }) => run?.goal === goal).run,
    call: (tool, args) => clock.run(team.call(`teammate_${tool}`, args, { conversation: "chat" })),
  };
}

describe.each(readdirSync(FIXTURES))("the files of %s", (name) => {
  test("give back everything that was stored", async () => {
    const { ledger, board, contents } = await thaw(name);
    expect(await contentsOf(ledger, board)).toMatchObject(contents);
    expect(await ledger.verify()).toEqual([]);
  });

  test("can be searched and shown", async () => {
    const { ledger, board, clock, contents, frozenRun } = await thaw(name);
    const panel = createControlPanel({ ledger, board, clock });
    for (const search of ["STRASSE 😀", "ß", "😀"])
      expect((await panel.runs({ search })).map((row) => row.run_id)).toContain(
        frozenRun("Answer at length").id,
      );
    expect(await ledger.count({ search: "kept." })).toBe(24);
    expect((await panel.overview()).questions).toMatchObject([{ goal: "Ask, and wait" }]);
    for (const { run } of contents.filter((entry) => entry.run))
      expect((await panel.run(run.id)).run).toMatchObject({ run_id: run.id, status: run.status });
  });

  test("are settled by recovery", async () => {
    const { ledger, board, clock, host, team, logs, frozenRun } = await thaw(name);
    await clock.run(team.recover());
    await clock.advance(10);
    const fate = async (goal) => {
      const { status, cardId } = await ledger.get(frozenRun(goal).id);
      return [status, cardId && (await board.getCard({ board: "default", id: cardId })).status];
    };
    const fates = {
      "Die running": ["interrupted", "blocked"],
      "Die handing off": ["succeeded", "review"],
      "Die blocking": ["failed", "blocked"],
      "Die approving": ["succeeded", "done"],
      "Die in the check": ["succeeded", "review"],
      "Die under review": ["succeeded", "review"],
      "Die waiting": ["interrupted", null],
      "Die before the claim": ["interrupted", "ready"],
    };
    for (const [goal, expected] of Object.entries(fates)) expect(await fate(goal), goal).toEqual(expected);
    expect([await ledger.busyOwners(), host.launches, logs]).toEqual([[], [], []]);
  });

  test("let a question be answered, a chain go on and a lesson be used", async () => {
    const { board, host, call, frozenRun } = await thaw(name);
    const answer = { run_id: frozenRun("Ask, and wait").id, message: "main.ts" };
    const { run_id } = await call("message", answer);
    expect((await call("wait", { run_ids: [run_id] })).done).toMatchObject([{ summary: "Thank you." }]);

    const { cardId, state } = frozenRun("Wait in Review");
    const card = { board: "default", id: cardId };
    await board.approve(card, (await board.getCard(card)).attempts.at(-1).id, "Fine.");
    const { cards } = await call("wait", { chain_id: state.chainId });
    expect(cards).toMatchObject([{ status: "done" }, { summary: "Found more." }]);

    await call("assign", { teammate: "writer", goal: "Write" });
    expect(host.launches.at(-1).context).toContain("No tests");
  });
});

test("the files of second-release keep an escalation for a person, and what was spent and merged", async () => {
  const { ledger, board, clock, team, frozenRun } = await thaw("second-release");
  const panel = createControlPanel({ ledger, board, clock });
  const row = async (goal) => (await panel.run(frozenRun(goal).id)).run;
  expect(await row("Be merged")).toMatchObject({ work: { merge: "landed" } });
  expect(await row("Be started as a routine")).toMatchObject({ cost_usd: 0.00306 });
  expect(await row("Escalate")).toMatchObject({ gate: "escalate", output: { confidence: 0.6 } });

  const approve = (person) =>
    clock.run(team.commands.approve({ run_id: frozenRun("Escalate").id }, { conversation: "chat", person }));
  expect([await approve(), await approve("Ada")]).toMatchObject([{ error: "needs_person" }, { ok: true }]);
});
