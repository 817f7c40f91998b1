import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHAT, tempFolder, world } from "./support/world.js";

const PATIENCE = { timeout: 30_000 };
const sh = (script, ...args) => ["sh", "-c", script, "sh", ...args];
/** Starts a grandchild that ignores SIGTERM, writes down its pid and those of the shell and its parent, and goes on. */
const withGrandchild = (folder, then) =>
  sh(`trap '' TERM; sleep 100 & echo $! $$ $PPID > "$1/tmp"; mv "$1/tmp" "$1/pids"; ${then}`, folder);

/** The clock stands still, so the reply comes when the real process ends. */
async function checked(check, { result = "Done", folder = tempFolder() } = {}) {
  const w = await world({
    teammates: { writer: { review: { check, approve: true, max_rounds: 0 } } },
    scripts: { writer: () => result },
  });
  w.host.setConversation(CHAT, { workingFolder: folder });
  const id = await w.addCard({ title: "$(touch title)" });
  return {
    ...w,
    id,
    reply: w.begin("teammate_assign", { teammate: "writer", kanban_task: id, wait_seconds: 300 }),
  };
}

const reviewAfter = async (...args) => (await (await checked(...args)).reply).review;
const pidsIn = (folder) =>
  vi.waitFor(() => readFileSync(join(folder, "pids"), "utf8").trim().split(" "), PATIENCE);

/** A zombie has ended; whether anything reaps it is up to the system. */
function living(pids) {
  const { stdout, error } = spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" });
  if (error) throw error;
  return stdout.split("\n").filter((state) => /^\s*[^Z\s]/.test(state));
}

const expectGone = (pids) => vi.waitFor(() => expect(living(pids)).toEqual([]), PATIENCE);

test("a check runs in the conversation's folder, with the whole result on stdin and no shell", async () => {
  const [folder, result] = [tempFolder(), `$(touch result) ${"😀".repeat(100_000)}`];
  const check = sh('cat > stdin; printf %s "$1" > argument', "$(touch x); *");
  expect(await reviewAfter(check, { folder, result })).toEqual({ state: "approved", by: "check" });
  expect(readFileSync(join(folder, "stdin"), "utf8") === result).toBe(true);
  expect(readFileSync(join(folder, "argument"), "utf8")).toBe("$(touch x); *");
  expect(readdirSync(folder).sort()).toEqual(["argument", "stdin"]);
});

test("a check need not read a long result", async () => {
  expect((await reviewAfter(["true"], { result: "x".repeat(262_144) })).state).toBe("approved");
});

test.each([
  ["an exit code", sh("echo oops >&2; exit 3"), /oops\n\[exit 3\]$/],
  ["a signal", sh("kill -9 $$"), /exit SIGKILL/],
  ["its whole group killed", sh("kill -9 0"), /\[killed\]/],
  ["bytes that are no text", sh("printf 'a\\000b\\377'; exit 1"), /a␀b\uFFFD/],
  [
    "a flood of output",
    sh("head -c 5000000 /dev/zero | tr '\\0' x; printf END; exit 1"),
    /\[… 4996503 characters omitted\]x{3497}END\n/,
  ],
  ["a missing program", ["no-such-program"], /could not be started.*no-such-program/],
])("a check with %s does not approve, and says why", async (_name, check, note) => {
  expect(await reviewAfter(check)).toMatchObject({
    state: "needs_review",
    note: expect.stringMatching(note),
  });
});

test("a check gets no private variable unless pass_env names it, and what it prints is masked", async () => {
  const variables = {
    OWN_PROVIDER: "pk7Hq2Lm9Xw4Zr8Tn3Vb",
    NPM_TOKEN: "npm-4c1d9e77a0b2",
    REGION: "eu-west",
  };
  for (const [name, value] of Object.entries({ ...variables, COPY: "value-of-the-model-key" }))
    vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const check = sh('echo "<$OWN_PROVIDER|$REGION|$COPY|$NPM_TOKEN|$(expr length "$NPM_TOKEN")>"; exit 1');
  const w = await world({
    teammates: { writer: { review: { check, max_rounds: 0, pass_env: ["NPM_TOKEN"] } } },
    scripts: { writer: () => "Done" },
  });
  w.host.secrets = async () => ({ values: ["value-of-the-model-key"], variables });
  const reply = await w.begin("teammate_assign", {
    teammate: "writer",
    kanban_task: await w.addCard(),
    wait_seconds: 300,
  });
  expect(reply.review.note).toContain("<|||[secret]|16>");
});

test("a missing working folder is named", async () => {
  expect((await reviewAfter(["true"], { folder: join(tempFolder(), "gone") })).note).toMatch(
    /could not be started.*gone/,
  );
});

test.each([
  ["passes", "exit 0"],
  ["signals its own group and passes", "kill 0; exit 0"],
])("a check that %s leaves no process", async (_name, then) => {
  const folder = tempFolder();
  expect((await reviewAfter(withGrandchild(folder, then))).state).toBe("approved");
  await expectGone(await pidsIn(folder));
});

test.each([
  ["at its time limit", (w) => w.clock.advance(600), /time limit/],
  ["when the team closes", (w) => w.team.close(), null],
])("a check is ended %s, and leaves no process", async (_when, end, comment) => {
  const folder = tempFolder();
  const w = await checked(withGrandchild(folder, "wait"));
  const pids = await pidsIn(folder);
  expect(living(pids)).toHaveLength(3);
  await end(w);
  await expectGone(pids);
  if (comment) await vi.waitFor(async () => expect(await w.comments(w.id)).toMatch(comment), PATIENCE);
  expect((await w.card(w.id)).status).toBe("review");
});

test("a check leaves no process when the team's process is killed", async () => {
  const folder = tempFolder();
  const program = fileURLToPath(new URL("support/team-with-check.ts", import.meta.url));
  const check = withGrandchild(folder, 'wait; touch "$1/finished"');
  const owner = spawn(
    process.execPath,
    ["--import=tsx", "--conditions=@hermes-teammates/source", program, ...check],
    { stdio: "inherit" },
  );
  onTestFinished(() => void owner.kill("SIGKILL"));
  const pids = await pidsIn(folder);
  expect(living(pids)).toHaveLength(3);
  owner.kill("SIGKILL");
  await expectGone(pids);
  expect(existsSync(join(folder, "finished"))).toBe(false);
});
