// A ledger in a process of its own. Each message is a command, and gets one reply.
import { writeSync } from "node:fs";
import { openLedger } from "../src/index.js";

let ledger: Awaited<ReturnType<typeof openLedger>>;

const commands = {
  open: async (path) => {
    ledger = await openLedger(path);
  },
  /** Root may write anything, so it becomes another user, once the code is loaded. */
  dropRoot: async (uid) => {
    await openLedger(":memory:");
    if (process.getuid() === 0) process.setuid(uid);
  },
  finish: async (id, result) => {
    const draft = { id, conversation: "chat", teammate: "scout", goal: "Look", owner: "child" };
    await ledger.create([draft]);
    await ledger.update(id, () => ({ ending: { status: "succeeded", result } }));
  },
  race: async (conversation) => {
    const draft = {
      id: `${conversation}-${process.pid}`,
      conversation,
      teammate: "scout",
      goal: "Look",
      owner: "child",
    };
    return (await ledger.create([draft], { maxRunning: 1 }))[0].status;
  },
  ids: async () => (await ledger.list({ statuses: ["succeeded"], order: "oldest" })).map((run) => run.id),
  /** Writes without a pause until each of `writers` has `share` runs, so that none stops before another starts. */
  hammer: async (owner, writers, share) => {
    const teammate = owner;
    for (let turn = 0; ; turn++) {
      await ledger.create([{ id: `${owner}-${turn}`, conversation: "chat", teammate, goal: "Look", owner }]);
      if (turn % share === 0 && (await ledger.stats()).filter(({ runs }) => runs >= share).length === writers)
        return;
    }
  },
  verify: () => ledger.verify(),
  /** Works until killed, and prints each result that the ledger acknowledged. */
  churn: async (path, owner, maxRunning) => {
    for (let turn = 0; ; turn++) {
      try {
        ledger ??= await openLedger(path);
        const id = `${owner}-${turn}`;
        await ledger.create([{ id, conversation: "chat", teammate: "scout", goal: "Look", owner }], {
          maxRunning,
        });
        await new Promise((resolve) => setTimeout(resolve, 5));
        const ending = { status: "succeeded", result: id.padEnd(9000, id) };
        const run = await ledger.update(id, ({ status }) =>
          status === "running" ? { ending, effects: ["review"] } : null,
        );
        if (run.status === "succeeded") writeSync(1, `${id}\n`);
      } catch (error) {
        if (error.code !== "ledger_busy") throw error;
      }
    }
  },
};

process.on("message", ([command, ...args]) => {
  commands[command](...args).then(
    (value) => process.send({ value }),
    ({ code, message }) => process.send({ error: { code, message } }),
  );
});
process.on("disconnect", () => process.exit());
