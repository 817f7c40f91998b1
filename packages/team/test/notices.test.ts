import { expect, test } from "vitest";
import { CHAT, forever, times, world } from "./support/world.js";

const ON = { notify_on_completion: true, trust_notice_routing: true };
const notifying = (options) => world({ ...options, settings: { ...ON, max_live_runs: 16 } });

test.each([
  [{ notify_on_completion: true }, true, "unsupported"],
  [{ trust_notice_routing: true }, true, "off"],
  [ON, false, "unsupported"],
  [ON, true, "on"],
])("with %j and a host that can post: %s, notices are %s", async (settings, notices, status) => {
  const w = await world({ settings, capabilities: { notices } });
  await w.assign("scout");
  await w.clock.advance(9);
  expect((await w.roster()).features.push_completion.status).toBe(status);
  expect(w.host.notices).toHaveLength(status === "on" ? 1 : 0);
});

test("endings are batched for two seconds into one line a chat, with nothing that a model wrote", async () => {
  const w = await notifying();
  const { pending } = await w.call("teammate_assign", {
    tasks: times(10, () => ({ teammate: "scout", goal: "Look" })),
  });
  await w.assign("writer", {}, { conversation: "s2" });
  await w.clock.advance(2.9);
  expect(w.host.notices).toEqual([]);
  await w.clock.advance(0.2);
  expect(w.host.notices.map(({ conversation }) => conversation)).toEqual([CHAT, "s2"]);
  const { line } = w.host.notices[0];
  expect(line.match(/scout tm_\w+ succeeded/g)).toHaveLength(8);
  expect(line).toContain("2 more");
  expect(line).not.toMatch(/Found|Look|\n/);
  expect((await w.ledger.get(pending[9].run_id)).notifiedAt).not.toBeNull();
});

test.each([
  ["waited for", "teammate_wait", (id) => ({ run_ids: [id] })],
  ["checked", "teammate_check", (run_id) => ({ run_id, wait_seconds: 5 })],
  ["stopped", "teammate_stop", (run_id) => ({ run_id })],
])("a run that was %s is not announced", async (_how, tool, argsFor) => {
  const w = await notifying();
  await w.call(tool, argsFor((await w.assign("scout")).run_id));
  await w.clock.advance(60);
  expect(w.host.notices).toEqual([]);
});

test("a refused notice is not tried again", async () => {
  const w = await notifying();
  let tries = 0;
  w.host.notify = async () => ++tries < 0;
  const { run_id } = await w.assign("scout");
  await w.clock.advance(600);
  expect([tries, (await w.ledger.get(run_id)).notifiedAt]).toEqual([1, null]);
});

test.each([
  [0, 1],
  [300, 0],
])(
  "a chain that approves itself, with a wait of %i, wakes the chat %i times",
  async (wait_seconds, count) => {
    const scout = (child) => child.sleep(10).then(() => "Done");
    const w = await notifying({ teammates: { scout: { review: { approve: true } } }, scripts: { scout } });
    const steps = times(3, (n) => ({ teammate: "scout", title: `Step ${n}` }));
    await w.call("teammate_chain", { steps, advance: true, wait_seconds });
    await w.clock.advance(29);
    expect(w.host.notices).toEqual([]);
    await w.clock.advance(60);
    expect(w.host.notices).toHaveLength(count);
  },
);

test("a reviewer that is still reading does not hold up the notice of another run", async () => {
  const w = await notifying({
    teammates: { writer: { review: { by: "critic" } }, critic: {} },
    scripts: { critic: forever },
  });
  await w.assign("writer", { kanban_task: await w.addCard() });
  const { run_id } = await w.assign("scout");
  await w.clock.advance(9);
  expect(w.host.notices).toEqual([{ conversation: CHAT, line: expect.stringContaining(run_id) }]);
});

test("a wait that is under way holds up a notice until it ends", async () => {
  const w = await notifying();
  await w.assign("scout");
  await w.run("slow", { wait_seconds: 30 });
  expect(w.host.notices).toEqual([]);
  await w.clock.advance(2);
  expect(w.host.notices).toHaveLength(1);
});

test("a chain's end is announced although its last step finished, and was read, before another", async () => {
  const auto = { review: { approve: true } };
  const w = await notifying({
    teammates: { scout: auto, writer: auto },
    scripts: { scout: (child) => child.sleep(60).then(() => "Done") },
  });
  const steps = ["scout", "writer"].map((teammate) => ({ teammate, title: "Step", after: [] }));
  const { cards } = await w.call("teammate_chain", { steps, advance: true, wait_seconds: 5 });
  await w.clock.advance(90);
  expect(w.host.notices).toEqual([{ conversation: CHAT, line: expect.stringContaining(cards[0].run_id) }]);
});
