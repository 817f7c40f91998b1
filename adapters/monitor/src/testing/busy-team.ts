import type { Script } from "@hermes-teammates/mock-host";
import { type Office, openOffice } from "./office.js";

const TEAMMATES = {
  scout: {
    description: "Finds facts in code, logs and docs.",
    instructions: "Report what you found and where. Say what you could not check.",
    toolsets: ["file", "web"],
    tools: { allow: ["read_file", "search_*", "web_*"] },
    can_ask: true,
  },
  builder: {
    description: "Makes one change, with its tests.",
    instructions: "Keep the change small. Run the tests before you hand it over.",
    review: { by: "reviewer" },
    limits: { seconds: 3600 },
  },
  reviewer: {
    description: "Reads a change and cites lines.",
    tools: { deny: ["write_file", "patch"] },
    relay: "verbatim",
  },
  writer: { description: "Writes docs and release notes.", toolsets: ["file"], can_ask: true },
};

const SETTINGS = {
  prices: { scripted: { input: 3, output: 15 } },
  budget: { day: 5, month: 60 },
  routines: {
    digest: {
      description: "What changed yesterday, for the morning.",
      schedule: "0 7 * * 1-5",
      steps: [{ teammate: "scout", title: "Summarise yesterday's commits" }],
    },
    brief: {
      description: "Researches a topic, and writes it up.",
      inputs: { topic: { description: "What to look into" }, length: { default: "one page" } },
      steps: [
        { teammate: "scout", title: "Research {{topic}}" },
        { teammate: "writer", title: "Write {{length}} on {{topic}}" },
      ],
    },
  },
};

const FIX = `A retried webhook no longer charges twice. Each event id is stored in the same transaction as its charge.

Changes
- src/billing/webhook.ts:48 inserts the event id first, and answers 200 if it is known.
- migrations/0042_events.sql:3 adds the unique index that makes this safe across workers.

Tests
- test/webhook.test.ts:112 delivers one event from two workers at once, and finds one charge.

Not done: old event ids are never pruned.`;

/** By the start of a goal: how many minutes it takes, the tool that it uses, and how it ends. */
const WORK: Record<string, [number, string, string | Error]> = {
  "Trace the double": [8, "search_files", "A timeout makes the provider resend: src/billing/webhook.ts:41."],
  "Make the payment": [11, "terminal", FIX],
  "List the callers": [6, "search_files", "Seven callers, all under src/export."],
  "Stream the CSV": [40, "terminal", "Done."],
  "Upgrade the Postgres": [
    7,
    "terminal",
    new Error("The test database refused the connection on port 5432."),
  ],
  "Draft the 2.4": [
    5,
    "read_file",
    "QUESTION: Is the new rate limit a breaking change? It is on by default, and the changelog does not say.",
  ],
  "Summarise last": [9, "read_file", "Most tickets are about slow exports."],
  "Update the API": [12, "write_file", "The pagination page now covers cursors."],
  "Compare three": [30, "web_search", "Done."],
  "Audit the session": [30, "read_file", "Done."],
};

function scripts(): Record<string, Script> {
  const verdicts = [
    { severity: "blocker", findings: ["src/billing/webhook.ts:48 lets two workers both pass the check."] },
    { severity: "none", findings: [] },
  ];
  const play: Script = async (child) => {
    const known = Object.entries(WORK).find(([start]) => child.request.goal.startsWith(start));
    const [minutes, tool, ending] = known?.[1] ?? [3, "read_file", JSON.stringify(verdicts.shift())];
    for (let step = 0; step < minutes; step++) {
      child.useTool(tool);
      child.step({ usage: { tokensInput: 2100 + 310 * step, tokensOutput: 240 + 17 * minutes } });
      await child.sleep(57 + (minutes % 7));
    }
    if (ending instanceof Error) throw ending;
    return ending;
  };
  return Object.fromEntries(Object.keys(TEAMMATES).map((name) => [name, play]));
}

/** An hour in the life of a scripted team, with something in every part of the page. */
export async function openBusyOffice(): Promise<Office> {
  const office = await openOffice(TEAMMATES, scripts(), SETTINGS);
  const { clock, panel } = office;
  const approveScout = async () => {
    const { lane } = await panel.overview();
    const run = lane.cards.find((card) => card.status === "review" && card.run?.teammate === "scout")?.run;
    if (!run) throw new Error("The scout has nothing in Review.");
    await panel.act(run.run_id, { type: "approve", runId: run.run_id, resultHash: run.result_hash });
  };
  await office.chain(
    ["scout", "Trace the double charge"],
    ["builder", "Make the payment webhook idempotent"],
    ["writer", "Write the incident report"],
  );
  await clock.advance(200);
  await office.assign("writer", "Update the API guide for cursor pagination");
  await clock.advance(520);
  await approveScout();
  await clock.advance(230);
  await office.assign("scout", "Summarise last week's support tickets");
  await clock.advance(760);
  await office.chain(["scout", "List the callers of exportAll"], ["builder", "Stream the CSV export"]);
  await clock.advance(170);
  await office.chain(["builder", "Upgrade the Postgres driver"]);
  await clock.advance(560);
  await approveScout();
  await clock.advance(130);
  await office.assign("writer", "Draft the 2.4 release notes");
  await clock.advance(210);
  await office.assign("scout", "Compare three job queues for the export worker");
  await clock.advance(290);
  await office.assign("reviewer", "Audit the session cookie settings");
  await clock.advance(197);
  return office;
}
