import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  hold,
  LONG_RESULT,
  NOTICES,
  oneShotChat,
  runsOf,
  settings,
  sql,
  startTerminal,
  teamHome,
  terminalChat,
} from "./support/index.js";

it("posts a notice, passes Ctrl-C on, keeps a result through /new, and shows /teammates", async () => {
  const home = await teamHome({ scout: { description: "Finds facts" }, Bad: {} }, ...NOTICES);
  const terminal = await startTerminal(home);
  const chat = terminalChat(home, terminal);
  const notices = () =>
    home.model.parentRequests.map(({ user }) => user).filter((user) => user.includes("Teammate runs ended"));

  await chat.call("teammate_assign", { teammate: "scout", goal: "Read at once", wait_seconds: 60 });
  const unread = hold(home, "Unread", "A private result");
  const { run_id } = await chat.call("teammate_assign", { teammate: "scout", goal: "Unread" });
  unread.open();
  await expect.poll(notices).toEqual([`Teammate runs ended: scout ${run_id} succeeded.`]);
  await terminal.waitFor("Noted.");

  const waited = hold(home, "Waited for", "Never");
  home.model.parent = () =>
    call("teammate_assign", { teammate: "scout", goal: "Waited for", wait_seconds: 300 });
  await terminal.type("Wait for long");
  await waited.reached;
  home.configure(settings({ notify_on_completion: false }));
  terminal.press("\x03");
  await terminal.waitFor(/interrupt/i);
  // Hermes passes Ctrl-C on to the turn's children.
  await expect.poll(async () => (await runsOf(home)).at(-1).status).toBe("interrupted");

  const unwanted = hold(home, "Unwanted", "Never");
  const stop = {
    run_id: (await chat.call("teammate_assign", { teammate: "scout", goal: "Unwanted" })).run_id,
  };
  await unwanted.reached;
  const outlived = hold(home, "Outlives its chat", LONG_RESULT);
  const steps = [{ title: "Outlives its chat", teammate: "scout" }];
  const { started } = await chat.call("teammate_chain", { steps, start: true });
  await outlived.reached;
  await terminal.newSession();
  expect((await chat.call("teammate_stop", stop)).error).toBe("unknown_run");
  const { conversation } = (await runsOf(home)).at(-1);
  expect(await oneShotChat(home, ["--resume", conversation]).call("teammate_stop", stop)).toMatchObject({
    accepted: true,
  });
  await expect.poll(async () => (await runsOf(home)).at(-2).status).toBe("cancelled");
  outlived.open();
  await expect.poll(() => cardsOf(home)[started.kanban_task]).toBe("review");
  expect((await runsOf(home)).at(-1)).toMatchObject({ status: "succeeded", summaryChars: 60_000 });

  await terminal.type("/teammates");
  const shown = await terminal.waitFor("Bad is invalid");
  expect(shown).toContain("- scout: Finds facts (toolsets: inherited; runs: 5, 3 succeeded, 1 failed");
  expect(shown).toContain("cost: unknown");
  expect(shown).toContain(`${started.kanban_task} [review] Outlives its chat`);
});

it("keeps runs with their conversation when compression gives it a new session id", async () => {
  const home = await teamHome(
    { scout: {} },
    { compression: { in_place: false, protect_first_n: 0, protect_last_n: 2 } },
  );
  const terminal = await startTerminal(home);
  const chat = terminalChat(home, terminal);
  const [kept, stopped] = [hold(home, "Kept", "Still here"), hold(home, "Stopped", "Never")];
  const first = await chat.call("teammate_assign", { teammate: "scout", goal: "Kept" });
  const second = await chat.call("teammate_assign", { teammate: "scout", goal: "Stopped" });
  await Promise.all([kept.reached, stopped.reached]);
  for (const page of [1, 2, 3]) {
    const path = home.write(
      `../work/${page}.txt`,
      `Page ${page} has many words on this line.\n`.repeat(1000),
    );
    await chat.call("read_file", { path });
  }

  home.model.parent = () => "So far: two assignments, and three files read.";
  await terminal.type("/compress");
  const rotations = "select 1 from sessions where end_reason = 'compression'";
  await expect.poll(() => sql(home, "state.db", rotations)).toHaveLength(1);

  expect(await chat.call("teammate_stop", { run_id: second.run_id })).toMatchObject({ accepted: true });
  kept.open();
  expect(
    await chat.call("teammate_wait", { run_ids: [first.run_id, second.run_id], mode: "all" }),
  ).toMatchObject({
    done: [{ summary: "Still here" }, { status: "cancelled" }],
  });
});
