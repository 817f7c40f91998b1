// `pnpm bench:coding [--json] [--files N] [--rounds N] [--only card|eight]`

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost } from "@hermes-teammates/mock-host";
import { createTeam, systemClock, type TeamOptions } from "@hermes-teammates/team";
import { alternate, compare, type Row, report, timed } from "../measuring/index.js";
import { bareCard, edit, generateRepository } from "./repository.js";

const CARDS = 8;
const MODEL_SECONDS = 5;
const CHECK = ["sleep", "1"];

const { values } = parseArgs({
  options: {
    json: { type: "boolean", default: false },
    files: { type: "string", default: "20000" },
    rounds: { type: "string", default: "3" },
    only: { type: "string" },
  },
});
const folder = mkdtempSync(join(tmpdir(), "teammates-bench-"));
const repo = join(folder, "repository");

interface Job {
  cards: number;
  inTurn: boolean;
  modelSeconds: number;
  runCheck?: TeamOptions["runCheck"];
}

/** The seconds until every card has landed, and until every worktree has been removed too. */
async function land({
  cards,
  inTurn,
  modelSeconds,
  runCheck,
}: Job): Promise<{ landed: number; tidied: number }> {
  const records = mkdtempSync(join(folder, "records-"));
  const [ledger, board] = [
    await openLedger(join(records, "ledger.db")),
    await openBoard(join(records, "board.db")),
  ];
  const host = createMockHost({
    clock: systemClock,
    scripts: {
      async coder(child) {
        await child.sleep(modelSeconds);
        edit(child.request.folder ?? "");
        return "Added a file.";
      },
    },
  });
  const coder = { workspace: { repo, merge: true }, review: { check: CHECK, approve: true } };
  const settings = { teammates: { coder }, max_live_runs: CARDS };
  const team = createTeam({
    host,
    ledger,
    board,
    settings,
    runCheck,
    git: { folder: join(folder, "worktrees") },
  });
  const steps = Array.from({ length: cards }, (_, index) => ({
    teammate: "coder",
    title: `Card ${index}`,
    ...(!inTurn && { after: [] }),
  }));
  const began = performance.now();
  const reply = await team.commands.startChain({ steps, wait_seconds: 300 }, { conversation: "bench" });
  const landed = performance.now() - began;
  assert(reply.ok && reply.cards.every(({ work }) => work?.merge === "landed"), JSON.stringify(reply));
  while ((await ledger.pinned()).length > 0) await sleep(10);
  const tidied = performance.now() - began;
  await team.close();
  await Promise.all([ledger.close(), board.close()]);
  return { landed: landed / 1000, tidied: tidied / 1000 };
}

async function oneCard(rounds: number): Promise<Row> {
  const job = {
    cards: 1,
    inTurn: true,
    modelSeconds: 0,
    runCheck: async () => ({ passed: true, output: "" }),
  };
  const samples = await alternate(rounds, async (arm) =>
    arm === "ours" ? (await land(job)).tidied : (await timed(async () => bareCard(repo, folder))) / 1000,
  );
  return compare(
    { name: "A card's git work", against: "bare git", unit: "s", target: { times: 1.5 }, gate: false },
    samples,
  );
}

async function eightCards(rounds: number): Promise<Row> {
  const samples = await alternate(
    rounds,
    async (arm) =>
      (await land({ cards: CARDS, inTurn: arm === "baseline", modelSeconds: MODEL_SECONDS })).landed,
  );
  return compare(
    { name: "Eight cards at once", against: "in turn", unit: "s", target: { times: 0.45 }, gate: false },
    samples,
  );
}

try {
  generateRepository(repo, Number(values.files));
  const rows: Row[] = [];
  if (values.only !== "eight") rows.push(await oneCard(Number(values.rounds)));
  if (values.only !== "card") rows.push(await eightCards(Number(values.rounds)));
  report(rows, { node: process.version, files: values.files }, values);
} finally {
  rmSync(folder, { recursive: true });
}
