import { createControlPanel, maskOf, secretsIn } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { BY_CRITIC, gated } from "./support/gated.js";
import { inTurn, verdict, world } from "./support/world.js";

const KEY = "pk-7Hq2Lm9Xw4Zr8Tn3Vb6Yc1Df5";

test("a known secret reaches no record, card, reply, log or teammate, wherever it comes from", async () => {
  const leak = (child) => child.step({ text: KEY }) && { text: `Done with ${KEY}`, warnings: [KEY] };
  const outputs = [`\n${KEY.slice(4)}`];
  const w = await gated(
    { ...BY_CRITIC, check: ["test"] },
    inTurn(verdict("blocker", KEY), verdict("nit", KEY)),
    {
      runCheck: async () => ({ passed: outputs.length === 0, output: outputs.pop() ?? "" }),
      teammates: { scout: { instructions: KEY } },
      scripts: { writer: leak, scout: () => ({ status: "failed", error: `401: Bad key ${KEY}` }) },
    },
  );
  w.host.secrets = async () => ({ values: [KEY], variables: {} });
  const steps = [{ teammate: "scout", title: KEY, body: KEY }];
  const slow = await w.assign("slow", { goal: KEY });
  const panel = createControlPanel({ ledger: w.ledger, board: w.board, clock: w.clock, host: w.host });
  const seen = [
    await w.work({ context: `Use ${KEY}` }),
    await w.call("teammate_chain", { steps, advance: true, wait_seconds: 9 }),
    await w.clock.run(panel.act("a1", { type: "message", runId: slow.run_id, message: KEY })),
    await w.ledger.action("a1"),
    await w.assign(KEY),
    await w.roster({ teammate: "scout" }),
    await w.ledger.lessons(),
    await w.ledger.chainsOf(w.host.owner),
  ];
  w.host.capabilities = () => Promise.reject(new Error(KEY));
  seen.push(
    await w.roster(),
    w.logs,
    w.host.launches.filter(({ teammate }) => teammate !== "scout"),
  );
  for (const run of await w.ledger.list()) {
    const documents = await Promise.all(["brief", "launch"].map((name) => w.ledger.document(run.id, name)));
    seen.push(run, documents, await w.ledger.result(run.id), run.cardId && (await w.card(run.cardId)));
  }
  expect(seen[0]).toMatchObject({ summary: "Done with [secret]", review: { state: "approved" } });
  expect(JSON.stringify(seen)).not.toContain(KEY.slice(8, 20));
});

test("text on a card is inert, and the result stays as it was written", async () => {
  const text = "Done\n\u001b[2J\u001b]0;title\u0007\u202eevil\rover";
  const w = await world({ scripts: { scout: text, writer: () => ({ status: "failed", error: text }) } });
  const steps = ["scout", "writer"].map((teammate) => ({ teammate, title: text, body: text, after: [] }));
  const { cards } = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 9 });
  await w.call("teammate_request_changes", { kanban_task: cards[0].kanban_task, feedback: text });
  for (const { kanban_task } of cards) {
    const { title, body, attempts, comments } = await w.card(kanban_task);
    const shown = [title, body, attempts[0].summary, ...comments.map((comment) => comment.body)];
    for (const one of shown)
      expect(one).toContain("Done\n\\u001b[2J\\u001b]0;title\\u0007\\u202eevil\\u000dover");
  }
  expect(cards[0].summary).toBe(text);
});

test.each([
  [`key=${KEY}&`, "key=[secret]&"],
  [`cut: ${KEY.slice(0, 20)}…`, "cut: [secret]…"],
  [btoa(`${KEY}\n`).slice(0, 36), "[secret]"],
  ['{"p":"a\\"b c/d"} a%22b%20c%2Fd', '{"p":"[secret]"} [secret]'],
  ["pk-7Hq2 is only its start", "pk-7Hq2 is only its start"],
])("%j is masked as %j", (text, masked) => {
  expect(maskOf([KEY, 'a"b c/d'])({ texts: [text] })).toEqual({ texts: [masked] });
});

test("secrets are told from settings", () => {
  const variables = {
    A_API_KEY: KEY,
    Authorization: "Bearer abcdefghijklmnop",
    DATABASE_URL: "postgres://app:hunter2hunter@db/app",
    OLLAMA_KEY: "ollama",
    OWN_PROVIDER: "Zr8Tn3Vb6Yc1Df5Hq2Lm",
    MODEL: "claude-sonnet-4-5-20250929",
  };
  const named = [KEY, "abcdefghijklmnop", "hunter2hunter"];
  expect(secretsIn(variables)).toEqual(named);
  expect(secretsIn(variables, { arePrivate: true })).toEqual([...named, variables.OWN_PROVIDER]);
});
