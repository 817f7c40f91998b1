import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cluster, until } from "./machines.js";

const CODER = { workspace: { merge: true }, review: { check: ["test", "-f", "work.txt"] } };

function coder({ request }) {
  writeFileSync(join(request.folder, "work.txt"), request.context.includes("Again") ? "second\n" : "first\n");
  return "Done.";
}

/** Machine `a` has brought a card to Review, and `b` has joined since. */
async function inReview(settings = {}) {
  const team = await cluster({ teammates: { coder: CODER }, ...settings }, { coder });
  const a = await team.start("a");
  const card = await a.add("coder", "Write it");
  const settled = (on, count) =>
    until(async () => {
      const runs = await on.runsOn(card);
      expect([runs.length, runs.at(-1).state.lane.phase, await on.ledger.busyOwners()]).toEqual([
        count,
        "in_review",
        [],
      ]);
      return runs.at(-1);
    });
  const run = await settled(a, 1);
  const decide = (on, type, { id, resultHash } = run) =>
    on.panel.act(`${type} ${id}`, { type, runId: id, resultHash, feedback: "Again" });
  return { ...team, a, b: await team.start("b"), card, run, settled, decide };
}

const waitingItems = async ({ panel }) =>
  (await panel.inbox()).items.filter(({ id }) => id.startsWith("machine:"));

test("another machine shows the diff, and its rework and merge happen where the worktree is, once", async () => {
  const { a, b, card, run, settled } = await inReview();
  expect(await b.panel.diff(run.id)).toEqual(await a.panel.diff(run.id));
  expect(await b.panel.fileDiffs(run.id)).toEqual(await a.panel.fileDiffs(run.id));
  expect(await b.panel.fileDiffs(run.id, { maxChars: 5 })).toMatchObject([{ path: "work.txt", patch: null }]);
  expect((await b.panel.run(run.id)).run.work.machine).toBe("a");
  expect(await b.panel.discard(run.id)).toMatchObject({
    ok: false,
    message: expect.stringContaining("on machine a"),
  });

  const person = { conversation: run.conversation, person: "a person" };
  expect(
    await b.team.commands.requestChanges({ kanban_task: card, feedback: "Again" }, person),
  ).toMatchObject({ ok: true });
  const rework = await settled(b, 2);
  await expect(b.panel.fileDiffs(rework.id, { since: run.id })).rejects.toThrow("Only machine a can show");
  const replies = await Promise.all(
    [b, b].map(({ team }) => team.commands.approve({ run_id: rework.id }, person)),
  );
  expect(replies.filter(({ ok }) => ok)).toMatchObject([{ work: { merge: "landed" } }]);
  await until(async () => expect((await b.card(card)).status).toBe("done"));
  expect([a.git("show", "main:work.txt"), a.git("log", "--format=%s", "main")]).toEqual([
    "second",
    "Write it\nFirst",
  ]);
  expect([b.git("log", "--all", "--format=%s"), b.host.launches]).toEqual(["First", []]);
});

test("a card follows its parent's commit to that machine", async () => {
  const { a, b, card, run, decide, start } = await inReview();
  await decide(b, "approve");
  await a.service.stop();
  const child = await b.board.createCard({
    board: "default",
    title: "@coder More",
    body: "Again",
    assignee: "teammates",
    parents: [card],
  });
  await until(async () => expect(await waitingItems(b)).toMatchObject([{ kanban_task: child }]));
  await start("a");
  await until(async () => expect((await b.card(child)).status).toBe("review"));
  expect([(await b.runsOn(child))[0].state.machine, run.state.machine, b.host.launches]).toEqual([
    "a",
    "a",
    [],
  ]);
});

test("a rework for a machine that is gone says so, and goes on when it is back", async () => {
  const { a, b, card, decide, settled, start, ahead } = await inReview({ notify: { to: "team" } });
  await a.die();
  expect(await decide(b, "request_changes")).toMatchObject({ ok: true, status: "waiting" });
  const text = expect.stringContaining("on machine a, where no service is running");
  expect(await waitingItems(b)).toMatchObject([{ text, kanban_task: card }]);
  await until(async () => {
    ahead.seconds += 10;
    expect((await b.card(card)).comments.at(-1).body).toEqual(text);
    expect(b.host.messages.at(-1).text).toEqual(text);
  });
  const back = await start("a");
  await settled(b, 2);
  expect([back.host.launches.length, b.host.launches.length, await waitingItems(b)]).toEqual([1, 0, []]);
});

test("a command that would wait for that machine is refused, and leaves the card in Review", async () => {
  const { a, card, run, start } = await inReview();
  await a.die();
  const laptop = await start("laptop", { serves: false });
  const reply = await laptop.team.commands.requestChanges(
    { kanban_task: card, feedback: "Again" },
    { conversation: run.conversation },
  );
  expect(reply).toMatchObject({
    error: "workspace_unavailable",
    message: expect.stringContaining("on machine a"),
  });
  expect((await laptop.card(card)).status).toBe("review");
});

test("an approved merge waits for its machine, and then lands", async () => {
  const { a, b, card, decide, start } = await inReview();
  await a.die();
  const approving = decide(b, "approve");
  await until(async () => expect(await waitingItems(b)).toHaveLength(1));
  expect((await b.card(card)).status).toBe("review");
  await start("a");
  expect(await approving).toMatchObject({ ok: true });
  await until(async () => expect((await b.card(card)).status).toBe("done"));
  expect(a.git("show", "main:work.txt")).toBe("first");
});

test("work on a machine that is gone can be discarded, and then never lands", async () => {
  const { a, b, card, run, decide, start } = await inReview();
  await a.die();
  const approving = decide(b, "approve");
  await until(async () => expect(await waitingItems(b)).toHaveLength(1));
  expect(await b.panel.discard(run.id)).toMatchObject({ ok: true, left_on: "a" });
  await start("a");
  await approving;
  expect([(await b.card(card)).status, await waitingItems(b), await b.ledger.busyOwners()]).toEqual([
    "archived",
    [],
    [],
  ]);
  expect(a.git("log", "--format=%s", "main")).toBe("First");
});

test("a check that was cut short runs again only where the files are", async () => {
  const teammates = {
    coder: { review: { check: ["sh", "-c", "test -f go || { touch go; sleep 60; }"], approve: true } },
  };
  const { start } = await cluster({ teammates }, { coder: () => "Done." });
  const a = await start("a");
  const card = await a.add("coder", "Write it");
  await until(() => expect(a.git("status", "--short")).toBe("?? go"));
  const b = await start("b");
  await a.team.close();
  await until(async () => expect(await waitingItems(b)).toHaveLength(1));
  await start("a");
  await until(async () => expect((await b.card(card)).status).toBe("done"));
  expect(b.git("status", "--short")).toBe("");
});
