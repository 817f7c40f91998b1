import { expect, it } from "vitest";
import { call, cardsOf, httpError, KANBAN, onGoal, sql, startTeam } from "./support/index.js";

it("reworks a card, keeps one that fails again and again out of triage, and stays on a named board", async () => {
  const { home, chat } = await startTeam({ writer: {} }, KANBAN);
  const chain = async (title, more = {}) => {
    const steps = [{ title, teammate: "writer" }];
    return (await chat.call("teammate_chain", { steps, start: true, wait_seconds: 60, ...more })).started;
  };

  onGoal(home, "Draft", ({ user }) => (user.includes("Add dates") ? "Draft with dates" : "Bare draft"));
  const draft = await chain("Draft");
  const { kanban_task } = draft;
  expect(draft).toMatchObject({ summary: "Bare draft", kanban_outcome: "review" });
  expect(
    await chat.call("teammate_request_changes", { kanban_task, feedback: "Add dates", wait_seconds: 60 }),
  ).toMatchObject({
    summary: "Draft with dates",
    kanban_outcome: "review",
    reopened: true,
    previous_run_id: draft.run_id,
  });
  expect(home.model.childRequests.at(-1).body.messages[2]).toEqual({
    role: "assistant",
    content: "Bare draft",
  });
  expect(sql(home, "kanban.db", "select author, body from task_comments")).toEqual([
    { author: "teammates", body: "CHANGES REQUESTED: Add dates" },
  ]);
  expect(
    (await chat.call("teammate_chain", { steps: [{ title: "Draft", teammate: "writer" }] })).cards,
  ).toMatchObject([{ kanban_task, status: "review" }]);

  onGoal(home, "Flaky", () => httpError(400));
  let flaky = await chain("Flaky");
  for (const _ of ["second", "third"]) {
    flaky = await chat.call("teammate_assign", { retry_run_id: flaky.run_id, wait_seconds: 60 });
    expect(flaky).toMatchObject({ status: "failed", kanban_outcome: "blocked" });
    expect(cardsOf(home)[flaky.kanban_task]).toBe("blocked");
  }
  onGoal(home, "Flaky", () => "At last");
  expect(await chat.call("teammate_assign", { retry_run_id: flaky.run_id, wait_seconds: 60 })).toMatchObject({
    summary: "At last",
    kanban_task: flaky.kanban_task,
    kanban_outcome: "review",
  });

  const byHand = await chat.turn(async function* () {
    const { task_id } = yield call("kanban_create", { title: "Made by hand", assignee: "teammates" });
    return yield call("teammate_assign", { teammate: "writer", kanban_task: task_id, wait_seconds: 60 });
  });
  expect(byHand).toMatchObject({ summary: "Did: Made by hand", kanban_outcome: "review" });

  expect((await chat.call("teammates_roster", { board: "ops" })).error).toBe("unknown_board");
  await home.kanban(["boards", "create", "ops"]);
  const elsewhere = await chain("Elsewhere", { board: "ops" });
  expect(
    await chat.call("teammate_request_changes", {
      kanban_task: elsewhere.kanban_task,
      feedback: "Again",
      wait_seconds: 60,
    }),
  ).toMatchObject({ kanban_outcome: "review" });
  expect((await chat.call("teammates_roster", { board: "ops" })).lane.open_tasks).toEqual([
    { id: elsewhere.kanban_task, title: "Elsewhere", status: "review" },
  ]);
  expect(cardsOf(home)).not.toHaveProperty(elsewhere.kanban_task);
});
