import { createRequire } from "node:module";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import type { Session } from "@hermes-teammates/ledger/sqlite";
import { compare, type Row } from "../measuring/index.js";

const Database: new (path: string) => Session["client"] = createRequire(
  new URL("../../packages/ledger/", import.meta.url),
)("better-sqlite3");

const CALLS = 200;
const LOCKED_MS = 1_000;
const LIMIT_MS = 100;

/** How long the event loop stands still while writes wait for a lock, and while they catch up after it. */
export async function lockStall(folder: string): Promise<Row[]> {
  const paths = { ledger: join(folder, "locked-ledger.db"), board: join(folder, "locked-board.db") };
  const [ledger, board] = [await openLedger(paths.ledger), await openBoard(paths.board)];
  const run = { conversation: "chat", teammate: "scout", goal: "Look", owner: "me" };
  const card = { board: "default", title: "Look", body: "", assignee: "scout", parents: [] };
  const rows = [
    await longestStall("ledger", paths.ledger, (index) => ledger.create([{ ...run, id: `r${index}` }])),
    await longestStall("board", paths.board, () => board.createCard(card)),
  ];
  await Promise.all([ledger.close(), board.close()]);
  return rows;
}

async function longestStall(
  what: string,
  path: string,
  write: (index: number) => Promise<unknown>,
): Promise<Row> {
  const holder = new Database(path).exec("begin immediate");
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  // The monitor measures from its first tick on, and up to its last.
  await sleep(5);
  const writes = Array.from({ length: CALLS }, (_, index) => write(index));
  await Promise.all([...writes, sleep(LOCKED_MS).then(() => holder.close())]);
  await sleep(5);
  delays.disable();
  const name = `Longest stall with ${CALLS} writes on a locked ${what}`;
  const measure = { name, against: "limit", unit: "ms", target: { times: 1 }, gate: false };
  return compare(measure, { baseline: [LIMIT_MS], ours: [delays.max / 1e6] });
}
