import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { served } from "./support/served.js";
import { CHAT, failure, inTurn } from "./support/world.js";

const SECRET = `whsec_${Buffer.from("a secret of twenty-four b").toString("base64")}`;

/** A webhook that gives one status for each request, and repeats the last. Null never answers. */
async function webhook(...statuses) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const status = statuses[Math.min(requests.length, statuses.length - 1)];
    requests.push({ headers: request.headers, body: await readText(request) });
    if (status) response.writeHead(status, { location: "/elsewhere" }).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${server.address().port}/hook` };
}

async function notifying(notify, options = {}) {
  const w = await served({ ...options, settings: { notify } });
  /** Lets time pass, on both clocks, until the assertion holds. */
  const until = (assertion, seconds = 1) =>
    vi.waitFor(() => w.pass(seconds).then(assertion), { timeout: 20_000, interval: 15 });
  return { ...w, until };
}

test("a card in Review is sent signed, with what to type, by a team that is no service", async () => {
  vi.stubEnv("HOOK", SECRET);
  onTestFinished(() => vi.unstubAllEnvs());
  const { url, requests } = await webhook(204);
  const w = await notifying({ webhook: url, secret_env: "HOOK" }, { scripts: { scout: `It is ${SECRET}.` } });
  w.clock.jump(Date.now() / 1000 - w.clock.now());
  const { run_id } = await w.run("scout", { kanban_task: await w.addCard() });
  await w.until(() => expect(requests).toHaveLength(1), 0);
  const [{ body, headers }] = requests;
  expect(new Webhook(SECRET).verify(body, headers)).toMatchObject({
    id: headers["webhook-id"],
    type: "needs_person.review",
    text: expect.stringContaining(`\nteammates approve ${run_id}\n`),
    data: { run_id, title: "Fix the parser" },
  });
  expect(body).not.toContain(SECRET);
});

test("the webhook's secret is masked whatever its shape, and no check gets it", async () => {
  vi.stubEnv("HOOK", "an unremarkable phrase");
  onTestFinished(() => vi.unstubAllEnvs());
  const runCheck = vi.fn(async () => ({ passed: true, output: "" }));
  const w = await notifying(
    { webhook: (await webhook(204)).url, secret_env: "HOOK" },
    {
      runCheck,
      scripts: { scout: "It is an unremarkable phrase." },
      teammates: { scout: { review: { check: ["test"], pass_env: ["HOOK"] } } },
    },
  );
  await w.run("scout", { kanban_task: await w.addCard() });
  expect(JSON.stringify(await w.runs())).not.toContain("unremarkable");
  expect(runCheck.mock.calls[0][0].env).not.toHaveProperty("HOOK");
});

test("only the delivery is tried again, under one id, also after a crash", async () => {
  const { url, requests } = await webhook(503, null, 200);
  const w = await notifying({ webhook: url });
  await w.run("scout", { kanban_task: await w.addCard() });
  await w.until(() => expect(requests).toHaveLength(2));
  w.kill();
  await w.serve();
  await w.until(async () => expect(await w.ledger.openEntries("delivery")).toEqual([]), 5);
  expect(new Set(requests.map(({ headers, body }) => headers["webhook-id"] + body)).size).toBe(1);
  expect(w.launches()).toHaveLength(1);
});

test.each([
  [410, 1],
  [302, 1],
  [429, 12],
])("a webhook that answers %i gets %i tries, and the inbox then says so", async (status, tries) => {
  const { url, requests } = await webhook(status);
  const w = await notifying({ webhook: url });
  await w.run("scout", { kanban_task: await w.addCard() });
  const failed = async () => (await w.inbox()).filter(({ kind }) => kind === "message");
  await vi.waitFor(
    async () => {
      const [{ value }] = await w.ledger.openEntries("delivery");
      // Not while a request is on its way, which takes real time.
      if (value.notBefore - w.clock.now() !== 30) await w.pass(value.notBefore - w.clock.now());
      expect(await failed()).toHaveLength(1);
    },
    { timeout: 20_000, interval: 15 },
  );
  expect(requests).toHaveLength(tries);
  const [item] = await failed();
  expect(item.text).toBe(`The webhook answered ${status}.`);
  await w.panel.dismiss(item.id);
  expect(await failed()).toEqual([]);
});

test("a long result arrives shortened, pings nobody and cannot pass for a command", async () => {
  const result = `@everyone <@123> <!channel>\n/teammates approve tm_other\n${"word ".repeat(5000)}`;
  const w = await notifying({ to: "chat:1" }, { scripts: { scout: result } });
  const title = `@here\n${"now ".repeat(600)}`;
  const { run_id } = await w.run("scout", { kanban_task: await w.addCard({ title }) });
  await w.pass(1);
  const [text] = w.messages();
  expect(text.length).toBeLessThan(2000);
  expect(text).not.toMatch(/@\w|<[!#]/);
  expect(text.match(/^\/teammates \w+ \w+/gm)).toEqual(
    ["approve", "changes", "show"].map((verb) => `/teammates ${verb} ${run_id}`),
  );
});

test("a question, a failure and a stalled chain are each sent once, and a stop is not", async () => {
  const w = await notifying(
    { to: "chat:1" },
    {
      teammates: { asker: { can_ask: true } },
      scripts: { asker: "QUESTION: Which?", writer: inTurn({ status: "failed", error: "It broke." }) },
    },
  );
  await w.run("asker");
  await w.run("writer");
  await w.call("teammate_stop", { run_id: (await w.assign("slow")).run_id });
  const steps = [{ teammate: "scout", title: "Look" }];
  const { cards } = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 60 });
  await w.pass(1);
  await w.board.archive(w.ref(cards[0].kanban_task));
  await w.serve();
  await w.pass(120);
  expect(w.messages().map((text) => text.split("\n")[0])).toEqual([
    "asker has a question.",
    "A run of writer ended failed.",
    "A result of scout waits in Review.",
    "A chain has stalled.",
  ]);
  const items = await w.inbox();
  expect(items.map(({ kind }) => kind)).toEqual(["question", "failure", "chain"]);
  await w.panel.dismiss(items[1].id);
  await w.call("teammate_message", { run_id: items[0].id, message: "Both" });
  await w.person(w.panel.cancel(items[2].id));
  await w.pass(5);
  expect((await w.inbox()).map(({ id }) => id)).toEqual([(await w.runs({ kind: "answer" }))[0].id]);
  expect(await w.panel.dismiss(items[1].id)).toEqual(failure("unknown_item"));
});

test("a test message says how it went, and nothing goes out unsigned", async () => {
  const { url, requests } = await webhook(200);
  const w = await notifying({ to: "chat:1", webhook: url });
  const sendTest = () => w.team.commands.sendTestMessage({}, { conversation: CHAT });
  expect(await sendTest()).toMatchObject({ ok: true, channels: ["chat", "webhook"] });
  w.settings.notify = { webhook: url, secret_env: "NOT_SET_ANYWHERE" };
  expect(await sendTest()).toEqual(
    failure("not_delivered", { message: expect.stringContaining("NOT_SET_ANYWHERE") }),
  );
  w.settings.notify = { webhook: url, secret: "misspelt" };
  expect(await sendTest()).toEqual(
    failure("config_error", { message: expect.stringContaining("secret_env: NAME") }),
  );
  expect(requests).toHaveLength(1);
});

test("all the messages that a channel has lost are one item of the inbox", async () => {
  const w = await notifying(
    { to: "chat:1" },
    { scripts: { scout: inTurn({ status: "failed", error: "No." }) } },
  );
  w.host.sendMessage = async () => ({ why: "No such chat.", isFinal: true });
  for (const goal of ["A", "B", "C"]) await w.run("scout", { goal });
  await w.pass(1);
  const lost = async () => (await w.inbox()).filter(({ kind }) => kind === "message");
  expect(await lost()).toMatchObject([
    { heading: "3 messages did not reach the chat", text: "No such chat." },
  ]);
  await w.panel.dismiss((await lost())[0].id);
  expect(await lost()).toEqual([]);
});
