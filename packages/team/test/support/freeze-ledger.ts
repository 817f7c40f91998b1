// Makes a fixture for frozen-ledger.test.ts in a new folder. The ledger records that path, so use a temporary
// one. Add a fixture whenever a stored format changes, and never make an old one again:
//   pnpm tsx --conditions=@hermes-teammates/source packages/team/test/support/freeze-ledger.ts FOLDER

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock, scriptedFaults, withFaults } from "@hermes-teammates/mock-host";
import { createControlPanel, createTeam } from "@hermes-teammates/team";
import { FROZEN_AT, FROZEN_OWNER, FROZEN_SETTINGS } from "./frozen-team.js";
import { contentsOf } from "./ledger-contents.js";

const folder = resolve(process.argv[2]);
mkdirSync(folder);
process.chdir(folder);

const clock = createVirtualClock(FROZEN_AT - 100);
const ledger = await openLedger("ledger.db", { now: clock.now });
const board = await openBoard("board.db", { now: clock.now });
const faults = scriptedFaults(clock);
const forever = () => new Promise(() => {});
const inTurn =
  (...answers) =>
  () =>
    answers.shift() ?? forever();
const verdict = (severity, ...findings) => JSON.stringify({ severity, findings });
const scripts = {
  scout: async (child) => {
    await child.sleep(1);
    const usage = { apiCalls: 2, durationSeconds: 1.5, tokensInput: 900, tokensOutput: 40 };
    return {
      text: child.request.goal.includes("at length") ? `${"Straße 😀 ".repeat(1000)}END` : "Found it.",
      usage,
    };
  },
  slow: (child) => {
    child.useTool("read_file");
    child.step({ text: "Reading.", usage: { tokensInput: 50 } });
    return child.sleep(86_400);
  },
  broken: () => ({ status: "failed", error: "Out of quota." }),
  hasty: (child) => child.sleep(86_400),
  asker: inTurn("QUESTION: Which parser?", "The old one, then.", "QUESTION: Which file?"),
  typed: inTurn("Not JSON.", '{"fine":true}'),
  writer: () => "A draft.",
  critic: inTurn(verdict("blocker", "No tests"), verdict("nit", "A typo")),
  tested: () => "A patch.",
  trusted: () => "Done well.",
  judge: () => '{"decision": "ship", "confidence": 0.6, "reason": "Few tests."}',
  reader: (child) => {
    child.step({ text: "Reading.", usage: { tokensInput: 1000, tokensOutput: 10 } });
    child.useTool("read_file", { arguments: { path: "notes.md" }, result: "Bees dance." });
    child.step({ text: "Read it.", usage: { tokensInput: 2000, tokensOutput: 20 } });
    return "Read it.";
  },
  coder: ({ request }) => {
    writeFileSync(join(request.folder, "new.txt"), "New.\n");
    return "Added a file.";
  },
};
const scratch = mkdtempSync(join(tmpdir(), "frozen-"));
const repo = join(scratch, "repo");
execFileSync("git", ["init", "-qb", "main", repo]);
const identity = ["-c", "user.name=User", "-c", "user.email=user@example.com"];
execFileSync("git", [...identity, "commit", "--allow-empty", "-qm", "First"], { cwd: repo });
const host = createMockHost({ clock, scripts, owner: FROZEN_OWNER });
host.setConversation("coding chat", { workingFolder: repo });
const team = createTeam({
  host,
  home: repo,
  git: { folder: join(scratch, "worktrees") },
  ledger,
  board: withFaults(board, faults),
  clock,
  settings: FROZEN_SETTINGS,
  runCheck: forever,
});
const panel = createControlPanel({ ledger, board, clock });

async function call(tool, args, conversation = "chat") {
  const reply = await clock.run(team.call(`teammate_${tool}`, args, { conversation }));
  if (!reply.ok) throw new Error(JSON.stringify(reply));
  await clock.advance(3);
  return reply;
}
const assign = (teammate, goal, args, conversation) =>
  call("assign", { teammate, goal, ...args }, conversation);
const addCard = (title) =>
  board.createCard({ board: "default", title, body: "", assignee: "teammates", parents: [] });
const onCard = async (teammate, goal) => assign(teammate, goal, { kanban_task: await addCard(goal) });
const hang = (method) => faults.failNext(method, 1, { kind: "hang" });

// Enough runs that some are filed in the search index and the totals.
const Database = createRequire(import.meta.resolve("@hermes-teammates/ledger"))("better-sqlite3");
const old = new Database("data.db");
old.exec(
  "create table runs (run_id, owner_session_id, teammate, goal, status, created_at, summary, duration_seconds, unsupported)",
);
for (let index = 0; index < 24; index++)
  old
    .prepare("insert into runs values (?, 'old chat', 'scout', 'Imported', 'succeeded', ?, 'Kept.', ?, null)")
    .run(`tm_old${index}`, 1000 + index, index);
old.close();
await ledger.importLegacy("data.db");

const service = await clock.run(team.serve());
await call("chain", { routine: "brief", wait_seconds: 10 });
await clock.run(service.stop());
// With the clock standing still, since git takes real time.
const coded = { teammate: "coder", kanban_task: await addCard("Be merged"), wait_seconds: 60 };
await team.call("teammate_assign", coded, { conversation: "coding chat" });
const advice = { teammate: "trusted", goal: "Coach", changes: "+New.", wait_seconds: 20 };
await clock.run(team.commands.consult(advice, { conversation: "coach:chat" }));

await assign("scout", "Answer at length", { context: "For the fixture." });
await assign("typed", "Miss the schema once");
await assign("hasty", "Pass the time limit");
await call("message", {
  run_id: (await assign("asker", "Ask, and be answered")).run_id,
  message: "The old.",
});
await assign("asker", "Ask, and wait");
await call("stop", { run_id: (await assign("slow", "Be stopped")).run_id, reason: "Not needed." });
await onCard("judge", "Escalate");
await onCard("broken", "Be blocked");
await onCard("writer", "Be sent back, then approved");
const { run_id } = await onCard("scout", "Be approved by a person");
const { resultHash } = await ledger.get(run_id);
await clock.run(panel.act("answered", { type: "approve", runId: run_id, resultHash }));
const steps = ["Wait in Review", "Be held"].map((title) => ({ teammate: "scout", title }));
await call("chain", { steps, advance: true });

// What the process is in the middle of when it dies.
await onCard("writer", "Die under review");
await onCard("tested", "Die in the check");
hang("approve");
await onCard("trusted", "Die approving");
hang("block");
await onCard("broken", "Die blocking");
hang("requestReview");
await onCard("scout", "Die handing off");
const running = await onCard("slow", "Die running");
await assign("slow", "Die beside the others");
await call("assign", { tasks: [{ teammate: "scout", goal: "Die waiting" }] });
await call("chain", { steps: [{ teammate: "scout", title: "Die before the claim" }], advance: true });
// So that its lease still holds when the files are opened.
await clock.advance(FROZEN_AT - 1 - clock.now());
await ledger.postAction({
  id: "open",
  runId: running.run_id,
  request: { type: "stop", runId: running.run_id },
});

const lines = (await contentsOf(ledger, board)).map((entry) => `${JSON.stringify(entry)}\n`);
writeFileSync("contents.jsonl", lines.join(""));
await Promise.all([ledger.close(), board.close()]);
for (const leftover of ["data.db", "ledger.db-lock", "ledger.db-bell"]) rmSync(join(folder, leftover));
rmSync(scratch, { recursive: true });
process.exit();
