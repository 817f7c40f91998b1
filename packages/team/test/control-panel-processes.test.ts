import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { openLedger } from "@hermes-teammates/ledger";
import { createControlPanel } from "@hermes-teammates/team";
import { expect, onTestFinished, test, vi } from "vitest";
import { failure, tempFolder } from "./support/world.js";

/** A team with one live run and one in Review, on a board that no other process can reach. */
const TEAM = `
  import { openBoard } from "@hermes-teammates/board";
  import { openLedger } from "@hermes-teammates/ledger";
  import { createMockHost } from "@hermes-teammates/mock-host";
  import { createTeam } from "@hermes-teammates/team";

  const clock = {
    now: () => Date.now() / 1000,
    after: (seconds, callback) => clearTimeout.bind(null, setTimeout(callback, seconds * 1000)),
  };
  const echo = async (child) => {
    for (const heard = []; ; await child.sleep(0.05)) {
      heard.push(...[child.step() ?? []].flat());
      if (heard.includes("Finish")) return heard.join();
    }
  };
  const [path, owner] = process.argv.slice(1);
  const team = createTeam({
    host: createMockHost({ clock, owner, scripts: { echo, writer: () => "Done" } }),
    ledger: await openLedger(path),
    board: await openBoard(":memory:"),
    settings: { teammates: { echo: {}, writer: {} } },
  });
  const call = (tool, args) => team.call(tool, args, { conversation: owner });
  const { cards } = await call("teammate_chain", { steps: [{ teammate: "writer", title: "Write" }] });
  const [kanban_task] = cards.map((card) => card.kanban_task ?? card.id);
  const written = await call("teammate_assign", { teammate: "writer", goal: "Write", kanban_task, wait_seconds: 30 });
  const live = await call("teammate_assign", { teammate: "echo", goal: "Listen" });
  console.log(JSON.stringify({ written: written.run_id, live: live.run_id }));
  process.stdin.resume();
`;

async function startTeam(path, owner) {
  const flags = ["--import=tsx", "--conditions=@hermes-teammates/source", "--input-type=module"];
  const child = spawn(process.execPath, [...flags, "--eval", TEAM, path, owner], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const kill = () => {
    child.kill("SIGKILL");
    return closed;
  };
  onTestFinished(kill);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), closed]);
  return { ...JSON.parse(line), kill };
}

test("actions reach the right one of two processes, once, and a dead one is reported", async () => {
  const path = join(tempFolder(), "ledger.db");
  const ledger = await openLedger(path);
  onTestFinished(() => ledger.close());
  const panel = createControlPanel({ ledger });
  const [a, b] = await Promise.all([startTeam(path, "a"), startTeam(path, "b")]);
  const becomes = (id, expected) =>
    vi.waitFor(async () => expect(await panel.run(id)).toMatchObject(expected), 20_000);

  const resultHash = (await panel.run(a.written)).run.result_hash;
  const steer = { type: "message", runId: a.live, message: "Left" };
  const replies = await Promise.all([panel.act("1", steer), panel.act("1", steer)]);
  expect(replies).toMatchObject([{ ok: true }, { ok: true }]);
  await panel.act("2", { ...steer, message: "Finish" });
  await becomes(a.live, { result: { text: "Left,Finish" } });

  expect(await panel.act("3", { type: "approve", runId: b.written, resultHash })).toMatchObject({
    ok: true,
  });
  await becomes(b.written, { run: { review: { state: "approved" } } });

  expect(await panel.act("4", { type: "stop", runId: b.live })).toMatchObject({ ok: true });
  await becomes(b.live, { run: { status: "cancelled", error: "Stopped by a person." } });

  const rework = await panel.act("5", {
    type: "request_changes",
    runId: a.written,
    resultHash,
    feedback: "More",
  });
  expect(await ledger.get(rework.run_id)).toMatchObject({ owner: "a", kind: "rework" });

  const c = await startTeam(path, "c");
  await c.kill();
  expect(await panel.act("6", { type: "stop", runId: c.live })).toEqual(failure("no_live_process"));
});
