// A real stdio server on the mock host. The teammate `slow` works until it is steered.
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost } from "@hermes-teammates/mock-host";
import { type Clock, createApproveTool, createTeam, readConfig } from "@hermes-teammates/team";
import { serveMcpStdio } from "../index.js";

const clock: Clock = {
  now: () => Date.now() / 1000,
  after(seconds, callback) {
    const timer = setTimeout(callback, seconds * 1000);
    return () => clearTimeout(timer);
  },
};
const host = createMockHost({
  clock,
  scripts: {
    scout: async () => "Found it.",
    async slow(child) {
      child.useTool("read_file");
      for (;;) {
        await child.sleep(0.05);
        const [heard] = child.step();
        if (heard) return `Heard: ${heard}`;
      }
    },
    async silent(child) {
      await child.sleep(3600);
      return "Late.";
    },
  },
});
const settings = { teammates: { scout: { description: "Finds\nthings." }, slow: {}, silent: {} } };
const [ledger, board] = [await openLedger(":memory:"), await openBoard(":memory:")];
const team = createTeam({ host, ledger, board, settings });
const approve = createApproveTool({ ledger, board, config: () => readConfig(settings, ".") });
const broken = { ...approve, name: "broken", call: () => Promise.reject(new Error("Out of order")) };

const { call } = team;
team.call = async (...args) => {
  const reply = await call(...args);
  if (reply.interrupted) console.error("a wait was interrupted");
  return reply;
};

await serveMcpStdio({ team, conversation: "editor", extraTools: [approve, broken], heartbeatSeconds: 0.05 });
await team.close();
console.error("closed in good order");
