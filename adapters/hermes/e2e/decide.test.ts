import { expect, it } from "vitest";
import { cardsOf, KANBAN, onGoal, settings, startMessenger, startTeam, teamHome } from "./support/index.js";

const review = { approve: true };
const decide = { choices: ["ship", "hold"], threshold: 0.8 };
const decision = (confidence) => JSON.stringify({ decision: "ship", confidence, reason: "The tests pass." });
const WHY = 'It chose "ship" with confidence 0.6, below the threshold of 0.8.';

it("acts on a sure decision, and leaves an unsure one to a person whatever the parent tries", async () => {
  const { home, chat } = await startTeam(
    { judge: { decide, review }, writer: { review } },
    settings({ parent_approves: true }),
    KANBAN,
  );
  onGoal(home, "Sure", () => `Here is my decision:\n\`\`\`json\n${decision(0.9)}\n\`\`\``);
  onGoal(home, "Unsure", () => decision(0.6));
  onGoal(home, "Announce", () => "Announced.");
  const chain = (title) =>
    chat.call("teammate_chain", {
      steps: [
        { teammate: "judge", title },
        { teammate: "writer", title: `Announce ${title}` },
      ],
      advance: true,
      wait_seconds: 60,
    });

  expect(await chain("Sure")).toMatchObject({
    status: "finished",
    cards: [{ gate: "act", output: JSON.parse(decision(0.9)) }, { summary: "Announced." }],
  });
  expect(home.model.childRequests[0].user).toContain('["ship","hold"]');

  const { chain_id, cards } = await chain("Unsure");
  const [{ run_id, kanban_task }, next] = cards;
  expect(cards).toMatchObject([
    { state: "needs_review", gate: "escalate", gate_note: WHY },
    { state: "held" },
  ]);
  expect(await home.kanban(["show", kanban_task])).toContain(`NEEDS A PERSON: ${WHY}`);
  expect(await chat.call("teammate_approve", { run_id })).toMatchObject({ error: "needs_person" });
  await chat.call("kanban_complete", { task_id: kanban_task, summary: "Fine" });
  expect(cardsOf(home)[kanban_task]).toBe("done");
  expect(await chat.call("teammate_wait", { chain_id, wait_seconds: 60 })).toMatchObject({
    status: "needs_you",
    cards: [{ state: "needs_review" }, { state: "held" }],
  });

  expect(await home.succeed(["teammates", "show", run_id])).toContain(WHY);
  await home.succeed(["teammates", "approve", run_id]);
  await expect.poll(() => cardsOf(home)[next.kanban_task]).toBe("done");
});

it("tells an operator in a chat of an escalation, and takes their approval there", async () => {
  const operator = "1001";
  const home = await teamHome(
    { judge: { toolsets: ["file"], decide, review } },
    settings({ unattended: true, notify: { to: `postbox:${operator}` }, operators: [`postbox:${operator}`] }),
  );
  onGoal(home, "Unsure", () => decision(0.6));
  const { id } = await home.kanban(["create", "@judge Unsure", "--assignee", "teammates", "--json"]);
  const { say, received } = await startMessenger(home);

  const [approve] = /\/teammates approve \w+/.exec(await received(operator, "below the threshold"));
  expect(cardsOf(home)[id]).toBe("review");
  await say(operator, approve, "Approved");
  expect(cardsOf(home)[id]).toBe("done");
  expect(await say(operator, "/teammates ask judge Unsure", "judge: succeeded")).toContain("Gate: escalate.");
});
