import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  chatOn,
  gate,
  oneShotChat,
  onGoal,
  runsOf,
  sql,
  startTeam,
  teamHome,
} from "./support/index.js";

const approve = { approve: true };
const verdict = (severity, ...findings) => JSON.stringify({ severity, findings });

it("takes two parent calls for a fan-out, and two for a reviewed chain with no kanban toolset", async () => {
  const { home, gateway, chat } = await startTeam({
    scout: { review: approve },
    writer: { lessons: true, review: { by: "reviewer", ...approve } },
    reviewer: { instructions: "Judge harshly." },
  });

  const goals = ["North", "East", "South", "West"];
  const together = gate();
  onGoal(home, "Look ", async ({ user }) => {
    if (home.model.childRequests.length === goals.length) together.open();
    await together.pass();
    return `Saw ${user.slice(5)}`;
  });
  const tasks = goals.map((goal) => ({ teammate: "scout", goal: `Look ${goal}` }));
  const { done } = await chat.call("teammate_assign", { tasks, wait_seconds: 60 });
  expect(done.map(({ summary }) => summary)).toEqual(goals.map((goal) => `Saw ${goal}`));
  expect(home.model.parentRequests).toHaveLength(2);

  home.model.requests.length = 0;
  onGoal(home, "", ({ system, user }) => {
    if (system.includes("Judge harshly."))
      return (system + user).includes("Bare plan") ? verdict("blocker", "Name an owner") : verdict("none");
    if (/^Plan( more)?$/m.test(user))
      return (system + user).includes("Name an owner") ? "Owned plan" : "Bare plan";
    return `Did: ${user}`;
  });
  const steps = [
    { title: "Research", teammate: "scout" },
    { title: "Plan", teammate: "writer" },
    { title: "Announce", teammate: "scout" },
  ];
  const chain = await chat.call("teammate_chain", { steps, advance: true, wait_seconds: 80 });
  expect(chain).toMatchObject({
    status: "finished",
    cards: [
      { summary: "Did: Research" },
      { summary: "Owned plan", reworks: 1 },
      { summary: "Did: Announce" },
    ],
  });
  expect(chain).not.toHaveProperty("warnings");
  expect(home.model.parentRequests).toHaveLength(2);
  expect(home.model.childRequests.at(-1).system).toContain("Owned plan");
  expect(Object.values(cardsOf(home))).toEqual(["done", "done", "done"]);
  expect(JSON.stringify(await chat.call("kanban_list"))).not.toContain("Research");

  const planElsewhere = async (session) => {
    const args = { teammate: "writer", goal: "Plan more", wait_seconds: 60 };
    return (await chatOn(home, gateway, session).call("teammate_assign", args)).summary;
  };
  expect(await planElsewhere("second")).toBe("Owned plan");
  const [lesson] = JSON.parse(await home.succeed(["teammates", "lessons", "--json"]));
  expect(lesson).toMatchObject({ teammate: "writer", text: expect.stringContaining("Name an owner") });
  await home.succeed(["teammates", "lessons", "--forget", String(lesson.id)]);
  expect(await planElsewhere("third")).toBe("Bare plan");
});

it("advances on another process's approval, runs checks, takes questions and holds limits", async () => {
  const check = `
    const fs = require("node:fs");
    const wanted = fs.readFileSync("wanted.txt", "utf8");
    if (process.env.API_SERVER_KEY) throw new Error("The check can read Hermes' key");
    if (!fs.readFileSync(0, "utf8").includes(wanted)) throw new Error("It lacks " + wanted);`;
  const { home, chat } = await startTeam({
    scout: {},
    checked: { review: { check: [process.execPath, "--eval", check], ...approve } },
    curious: { can_ask: true },
    thrifty: { limits: { api_calls: 2 } },
    hasty: { limits: { seconds: 1 } },
    typed: { output_schema: { type: "object", required: ["ship"] } },
  });
  const chain = (...steps) =>
    chat.call("teammate_chain", {
      steps: steps.map(([teammate, title]) => ({ teammate, title })),
      advance: true,
      wait_seconds: 60,
    });
  const assign = (teammate, goal) => chat.call("teammate_assign", { teammate, goal, wait_seconds: 60 });

  home.write("../work/wanted.txt", "a-summary");
  onGoal(home, "Report", ({ user }) => (user.includes("It lacks a-summary") ? "With a-summary" : "Bare"));
  const { chain_id, cards } = await chain(["scout", "Research"], ["checked", "Report"]);
  expect(cards[0].state).toBe("needs_review");
  await home.kanban(["complete", cards[0].kanban_task]);
  await expect.poll(() => cardsOf(home)[cards[1].kanban_task]).toBe("done");
  expect(await chat.call("teammate_wait", { chain_id })).toMatchObject({
    status: "finished",
    cards: [{}, { summary: "With a-summary", reworks: 1 }],
  });

  onGoal(home, "Paint", ({ user }) => {
    if (user.includes("Matte, please")) return "Painted";
    return user.includes("Teal, please") ? "QUESTION: Which finish?" : "QUESTION: Which colour?";
  });
  const asking = await chain(["curious", "Paint"]);
  const [{ run_id, kanban_task, summary }] = asking.cards;
  expect([summary, cardsOf(home)[kanban_task]]).toEqual(["QUESTION: Which colour?", "blocked"]);
  const answered = await chat.call("teammate_message", { run_id, message: "Teal, please" });
  expect(await chat.call("teammate_wait", { run_ids: [answered.run_id] })).toMatchObject({
    done: [{ status: "needs_input", summary: "QUESTION: Which finish?", kanban_outcome: "blocked" }],
  });
  await home.kanban(["unblock", kanban_task, "--reason", "Matte, please"]);
  await expect.poll(() => cardsOf(home)[kanban_task]).toBe("review");
  expect((await runsOf(home)).at(-1).summary).toBe("Painted");

  onGoal(home, "Go on for ever", ({ results }) =>
    call("search_files", { pattern: `round${results.length}` }),
  );
  expect(await assign("thrifty", "Go on for ever")).toMatchObject({
    status: "failed",
    error: expect.stringContaining("api_calls"),
    progress: { tools: expect.arrayContaining(["search_files"]) },
  });
  onGoal(home, "Hang", () => new Promise(() => {}));
  expect(await assign("hasty", "Hang")).toMatchObject({
    status: "failed",
    error: expect.stringContaining("seconds"),
  });

  onGoal(home, "Decide", ({ body }) =>
    body.messages[2]?.content === "Probably" ? '{"ship": true}' : "Probably",
  );
  expect(await assign("typed", "Decide")).toMatchObject({ output: { ship: true }, api_calls: 2 });
});

it("subscribes the chat only to the cards that will need it", async () => {
  const home = await teamHome({ scout: { review: approve }, writer: {} });
  // Hermes takes this for the key of a chat that it can wake, as Desktop sets it.
  home.env.HERMES_SESSION_KEY = "desk";
  const steps = [
    { title: "Research", teammate: "scout" },
    { title: "Plan", teammate: "writer" },
  ];
  const { cards } = await oneShotChat(home).call("teammate_chain", {
    steps,
    advance: true,
    wait_seconds: 60,
  });

  expect(sql(home, "kanban.db", "select task_id from kanban_notify_subs")).toEqual([
    { task_id: cards[1].kanban_task },
  ]);
});
