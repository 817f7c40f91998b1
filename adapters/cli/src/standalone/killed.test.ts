import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { project } from "../testing/project.js";
import { stuckChain } from "../testing/stuck-chain.js";

const SETTLED = { status: "interrupted", card: "blocked" };
const NO_KEY = { key: "" };

async function kill({ child, ended }) {
  child.kill("SIGKILL");
  await ended;
}

async function killedChain() {
  const made = await stuckChain();
  const chain = made.start("chain", "plan.yaml");
  await made.working;
  await kill(chain);
  const { id, ...left } = await made.stored();
  expect(left).toEqual({ status: "running", card: "running" });
  return { ...made, id };
}

describe("after a chain is killed, with no key", () => {
  test.each([
    ["runs", 0, /scout +interrupted/],
    ["watch RUN", 1, /scout +interrupted/],
    ["stop RUN", 1, /has ended: interrupted/],
  ])("%s shows its run as interrupted, and blocks the card", async (line, code, text) => {
    const { id, startWith, stored } = await killedChain();
    const ended = await startWith(NO_KEY, ...line.replace("RUN", id).split(" ")).ended;
    expect([ended.code, ended.stdout + ended.stderr]).toEqual([code, expect.stringMatching(text)]);
    expect(await stored()).toMatchObject(SETTLED);
  });

  test("so does the page", async () => {
    const { id, startWith } = await killedChain();
    const [, origin, token] = await startWith(NO_KEY, "ui").says(/(\S+)#token=(\S+)\n/, "stdout");
    const answer = await fetch(`${origin}api/runs/${id}`, { headers: { Authorization: `Bearer ${token}` } });
    expect(await answer.json()).toMatchObject({
      run: { status: "interrupted" },
      card: { status: "blocked" },
    });
  });

  test("a ledger alone shows it too, and the next reader that has the board blocks the card", async () => {
    const { ledgerPath, startWith, cli, stored } = await killedChain();
    expect((await startWith(NO_KEY, "--ledger", ledgerPath, "runs").ended).stdout).toMatch(/interrupted/);
    await cli("runs");
    expect(await stored()).toMatchObject(SETTLED);
  });
});

test("a watch that was already following the run ends when its process is killed", async () => {
  const { start, startWith, working, stored } = await stuckChain();
  const chain = start("chain", "plan.yaml");
  await working;
  const watch = startWith(NO_KEY, "watch", (await stored()).id);
  await watch.says(/running/, "stdout");
  await kill(chain);
  expect(await watch.ended).toMatchObject({ code: 1, stdout: expect.stringContaining("interrupted") });
  expect(await stored()).toMatchObject(SETTLED);
});

test("a chain that waits for another process says so, and takes over when that one is killed", async () => {
  const { start, working, requests } = await stuckChain();
  const first = start("chain", "plan.yaml");
  await working;
  const second = start("chain", "plan.yaml");
  await second.says(/Waiting for "Research", whose run tm_\w+ belongs to another process/);
  await kill(first);
  expect(await second.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("Found it.") });
  expect(requests).toHaveLength(2);
});

test("a chain does not undo a stop that comes while it waits", async () => {
  const { start, cli, working, requests } = await stuckChain();
  const first = start("chain", "plan.yaml");
  await working;
  const second = start("chain", "plan.yaml");
  await cli("stop", (await second.says(/whose run (tm_\w+)/))[1]);
  expect([(await first.ended).code, (await second.ended).code, requests.length]).toEqual([1, 1, 1]);
});

test("a chain that was killed during a check has the same result checked again", async () => {
  const hangsOnce = "if (!fs.existsSync('began')) fs.writeFileSync('began', ''), setTimeout(() => {}, 60000)";
  const review = { check: [process.execPath, "-e", hangsOnce], approve: true };
  const { folder, write, start, cli, requests } = await project({ teammates: { scout: { review } } });
  const file = write("plan.yaml", { steps: [{ teammate: "scout", title: "Research" }] });
  const first = start("chain", file);
  await expect.poll(() => existsSync(join(folder, "began")), { timeout: 30_000 }).toBe(true);
  await kill(first);
  expect([(await cli("chain", file)).code, requests.length]).toEqual([0, 1]);
});

test("a chain that was killed during a review has the same result reviewed again", async () => {
  const teammates = { scout: { review: { by: "critic", approve: true } }, critic: {} };
  const { write, start, cli, requests } = await project({ teammates }, () => {
    if (requests.length === 2) return new Promise(() => first.child.kill("SIGKILL"));
    return requests.length === 1 ? "Found it." : '{"severity": "none"}';
  });
  const file = write("plan.yaml", { steps: [{ teammate: "scout", title: "Research" }] });
  const first = start("chain", file);
  await first.ended;
  expect([(await cli("chain", file)).code, requests.length]).toEqual([0, 3]);
});

const CONTAINER = ["unshare", "--map-root-user", "--pid", "--fork", "--kill-child"];
const hasContainers = spawnSync("unshare", [...CONTAINER.slice(1), "--mount-proc", "true"]).status === 0;
if (!hasContainers)
  process.stderr.write("\nSKIPPING THE KILLED CONTAINER'S TEST: unshare is refused here.\n");

// Each case waits out a real lease, so they share one test.
test.runIf(hasContainers)(
  "what a killed container left is settled, and carried on, once its lease ends",
  { timeout: 120_000 },
  async () => {
    async function killedIn(within) {
      const made = await stuckChain({ max_live_runs: 1 });
      const chain = made.startWith({ within }, "chain", "plan.yaml");
      await made.working;
      await kill(chain);
      return made;
    }
    async function resumes(within) {
      const { startWith, requests } = await killedIn(within);
      const again = await startWith({ within }, "chain", "plan.yaml").ended;
      expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining("Found it.") });
      expect(requests).toHaveLength(2);
    }
    async function resumesOutside(within) {
      const { cli, file } = await killedIn(within);
      expect(await cli("chain", file)).toMatchObject({
        code: 0,
        stderr: expect.stringContaining("Waiting for"),
      });
    }
    async function isWatched(within) {
      const { cli, stored } = await killedIn(within);
      const watched = await cli("watch", (await stored()).id);
      expect(watched).toMatchObject({ code: 1, stdout: expect.stringContaining("interrupted") });
      expect(await stored()).toMatchObject(SETTLED);
    }
    const withProc = [...CONTAINER, "--mount-proc"];
    await Promise.all([
      resumes(CONTAINER),
      resumes(withProc),
      resumesOutside(withProc),
      isWatched(CONTAINER),
    ]);
  },
);
