import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createTeam, readConfig } from "@hermes-teammates/team";
import { expect, onTestFinished, test } from "vitest";
import { ledgerFile } from "../testing/fixtures.js";
import { run } from "../testing/run.js";

const clock = {
  now: () => Date.now() / 1000,
  after: (seconds, callback) => clearTimeout.bind(null, setTimeout(callback, seconds * 1000)),
};
const said = (words) => ({ code: 0, stdout: expect.stringContaining(words), stderr: "" });
const refused = (words) => ({ code: 1, stdout: "", stderr: expect.stringContaining(words) });

async function liveTeam() {
  const [ledger, board] = [await openLedger(":memory:"), await openBoard(":memory:")];
  const scripts = {
    slow: (child) => child.sleep(600),
    writer: () => "Draft",
    asker: () => "QUESTION: Which?",
  };
  const host = createMockHost({ clock, scripts });
  const settings = { teammates: { slow: {}, writer: {}, asker: { can_ask: true } } };
  const team = createTeam({ host, ledger, board, settings });
  onTestFinished(async () => {
    await team.close();
    await Promise.all([ledger.close(), board.close()]);
  });
  const call = (tool, args) => team.call(tool, args, { conversation: "chat" });
  const options = { ledger: async () => ledger, board, config: () => readConfig(settings, ".") };
  return {
    host,
    board,
    options,
    newCard: () =>
      board.createCard({ board: "default", title: "Write", body: "", assignee: "teammates", parents: [] }),
    assign: async (teammate, args) =>
      (await call("teammate_assign", { teammate, goal: "Look", ...args })).run_id,
    ended: async (id) => (await call("teammate_wait", { run_ids: [id] })).done[0],
    cli: (...argv) => run(argv, options),
  };
}

test("of two people who approve at once, one is told that the other was first", async () => {
  const { assign, ended, newCard, cli } = await liveTeam();
  const id = await assign("writer", { kanban_task: await newCard() });
  await ended(id);
  const both = await Promise.all([cli("approve", id), cli("approve", id)]);
  expect(both.sort((a, b) => a.code - b.code)).toEqual([
    said("Approved"),
    refused("approved first by a person"),
  ]);
});

test("show says what became of a card that left Review unapproved", async () => {
  const { assign, ended, newCard, board, cli } = await liveTeam();
  const card = await newCard();
  const first = await assign("writer", { kanban_task: card });
  await ended(first);
  const second = JSON.parse((await cli("request-changes", first, "More", "--json")).stdout).run_id;
  await ended(second);
  await board.archive({ board: "default", id: card });
  expect(await cli("show", first)).toEqual(said(`sent back, and reworked by ${second}`));
  expect(await cli("show", second)).toEqual(
    said("moved, Its card left Review unapproved, and was then archived."),
  );
  expect(await cli("approve", second)).toEqual(refused("is archived, not in Review"));
});

test("show has what a run delivered after it was taken for dead, and --result does not", async () => {
  const { host, assign, options, cli } = await liveTeam();
  const id = await assign("slow");
  await run(["runs"], { ...options, host: { ...host, isAlive: async () => false } });
  host.children[0].finish({ text: "Too late." });
  await expect.poll(() => cli("show", id)).toEqual(said("which is no result:\n    | Too late."));
  expect(await cli("show", id, "--result")).toEqual(refused("it is interrupted"));
});

test("a live run is steered and stopped", async () => {
  const { host, assign, ended, cli } = await liveTeam();
  const id = await assign("slow", { context: "Line one\n\tline two" });
  expect(await cli("show", id, "--context")).toEqual(said(host.launches[0].context));
  expect(await cli("message", id, "Go", "left")).toEqual(said("Sent."));
  expect(host.children[0].steers).toEqual(["Go left"]);
  expect(await cli("stop", id, "--reason", "Enough")).toEqual(said("told to stop"));
  expect(await ended(id)).toMatchObject({ status: "cancelled", error: "Enough" });
  expect(await cli("stop", id)).toEqual(refused("has ended: cancelled"));
  const again = await cli("stop", id, "--json");
  expect([again.code, JSON.parse(again.stdout).error]).toEqual([1, "already_terminal"]);
});

test("a question is answered", async () => {
  const { host, assign, cli } = await liveTeam();
  const id = await assign("asker", { wait_seconds: 30 });
  expect(await cli("message", id, " ")).toEqual(refused("blank"));
  expect(await cli("message", id, "The red one")).toEqual(said("Answered. Run tm_"));
  expect(host.launches[1].context).toContain("The red one");
});

test("approve takes the named run's result and no later one", async () => {
  const { board, options, newCard, assign, ended, cli } = await liveTeam();
  const card = await newCard();
  const first = await assign("writer", { kanban_task: card, wait_seconds: 30 });
  const watched = await run(["watch"], { ...options, signal: AbortSignal.abort() });
  expect(watched).toEqual(said("[card: review] Draft"));

  const sent = await cli("request-changes", first, "Add a test");
  expect(sent).toEqual(said(`Sent card ${card} back.`));
  const [second] = sent.stdout.match(/tm_\w+/);
  await ended(second);
  expect(await cli("approve", first)).toEqual(refused(`It is that of run ${second}`));
  expect(await cli("approve", second)).toEqual(said(`Card ${card} is done`));
  expect((await board.getCard({ board: "default", id: card })).status).toBe("done");
  expect(await cli("show", second)).toEqual(said("approved, by a person"));
});

test("the person is told when no process can stop a run", async () => {
  const { add, cli } = await ledgerFile();
  await add("r1");
  expect(await cli(["stop", "r1"])).toEqual(refused("No live process owns this run"));
});

test("show and approve tell what the host noticed, and a report that came before the last message", async () => {
  const { host, newCard, assign, ended, cli } = await liveTeam();
  const card = await newCard();
  const id = await assign("slow", { kanban_task: card });
  host.children[0].finish({
    text: "See my report above.",
    earlierTexts: [`The report. ${"It holds. ".repeat(200)}`],
    warnings: ["A patch failed."],
    unreadSteers: ["Use joins"],
    workedElsewhere: { folder: "/trees/a", branch: "fix/parser" },
  });
  await ended(id);
  const remarks =
    /Warning:? +A patch failed.*Unread steer:? +Use joins\nChanges:? +on branch fix\/parser, in \/trees\/a/s;
  const { stdout } = await cli("show", id);
  expect(stdout).toMatch(remarks);
  expect(stdout).toContain("The report. It holds.");
  expect((await cli("approve", id)).stdout).toMatch(remarks);
});
