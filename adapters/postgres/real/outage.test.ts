import { LedgerError } from "@hermes-teammates/ledger";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createTeam, systemClock } from "@hermes-teammates/team";
import { expect, onTestFinished, test } from "vitest";
import { emptyDatabase, open } from "./database.js";

const PATIENCE = { timeout: 30_000 };
const lostReply = () => new LedgerError("ledger_missing", "The reply was lost.");

function teamOn(store, scout = async (_child) => "Found it.") {
  const host = createMockHost({ clock: systemClock, scripts: { scout } });
  const settings = { retry_interrupted: 1, teammates: { scout: { instructions: "Look." } } };
  const team = createTeam({ ...store, host, settings, log() {} });
  onTestFinished(() => team.close());
  return { team, host };
}

async function addCard(board) {
  const card = { board: "default", title: "@scout Look", body: "", assignee: "teammates", parents: [] };
  return { board: "default", id: await board.createCard(card) };
}

/** Has a service take one card to Review, and gives how its runs ended. */
async function serveCard({ ledger, board }) {
  const ref = await addCard(board);
  await teamOn({ ledger, board }).team.serve();
  await expect.poll(async () => (await board.getCard(ref)).status, PATIENCE).toBe("review");
  return (await ledger.list({ order: "oldest" })).map(({ status }) => status);
}

function losingFirstReply(call) {
  let calls = 0;
  return async (...args) => {
    const reply = await call(...args);
    if (++calls === 1) throw lostReply();
    return reply;
  };
}

test("a launch that loses its connection is interrupted, and so is retried", async () => {
  const { ledger, board } = await open(await emptyDatabase());
  const claim = losingFirstReply(board.claim);
  expect(await serveCard({ ledger, board: { ...board, claim } })).toEqual(["interrupted", "succeeded"]);
});

test("a card is queued again at once if the reply that gave it out was lost", async () => {
  const { ledger, board } = await open(await emptyDatabase());
  const dispatch = { ...ledger.dispatch, takeCards: losingFirstReply(ledger.dispatch.takeCards) };
  expect(await serveCard({ ledger: { ...ledger, dispatch }, board })).toEqual(["succeeded"]);
});

test("a late reply that shows a run in the queue does not stop the worker that has since taken it", async () => {
  const { ledger, board } = await open(await emptyDatabase());
  async function create(drafts, options) {
    const created = await ledger.create(drafts, options);
    await expect.poll(() => host.children.length, PATIENCE).toBe(1);
    return created;
  }
  const { team, host } = teamOn({ ledger: { ...ledger, create }, board }, (child) => child.sleep(600));
  await team.serve();
  await team.commands.assign({ teammate: "scout", goal: "Look" }, { conversation: "chat" });
  host.children[0].finish({ text: "Found it." });
  await expect.poll(async () => (await ledger.list())[0].completedAt, PATIENCE).not.toBeNull();
  expect(await ledger.list()).toMatchObject([{ status: "succeeded" }]);
});

test("a service that finds a gate already restarted does not leave its next interruption to a person", async () => {
  const { ledger, board } = await open(await emptyDatabase());
  const logged = [];
  // Between the service's finding that the gate is due and its retry, someone else restarts it.
  async function entry(kind, key) {
    const [run] = await ledger.list({ kind: "task" });
    if (kind === "first_service" && run?.state.cutShort && !run.state.gateRestarts)
      await team.commands.retry({ run_id: run.id }, { conversation: run.conversation });
    return ledger.entry(kind, key);
  }
  let reviews = 0;
  async function reviewer(child) {
    if (++reviews === 3) return '{"severity": "none", "findings": []}';
    while (reviews === 2 && logged.length === 0) await child.sleep(0.2);
    return { status: "interrupted" };
  }
  const scout = { instructions: "Look.", review: { by: "reviewer", approve: true } };
  const team = createTeam({
    host: createMockHost({ clock: systemClock, scripts: { scout: () => "Found it.", reviewer } }),
    ledger: { ...ledger, entry },
    board,
    settings: { teammates: { scout, reviewer: { instructions: "Judge." } } },
    log: (line) => logged.push(line),
  });
  onTestFinished(() => team.close());
  const ref = await addCard(board);
  await team.serve();
  await expect.poll(async () => (await board.getCard(ref)).status, PATIENCE).toBe("done");
  expect(logged).toEqual([expect.stringContaining("Failed while carrying on")]);
});
