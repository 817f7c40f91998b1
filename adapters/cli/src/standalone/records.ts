import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createControlPanel } from "@hermes-teammates/team";
import type { OpenWorkspace } from "../workspace.js";
import { followProject, noted } from "./follow-project.js";
import { configOf, type Project } from "./project.js";
import { hostOfProject } from "./project-host.js";

const RECORDS_FOLDER = ".teammates";

/** Where the ledger and the board are. A new folder is kept out of git, since it holds whole transcripts. */
export function recordPaths({ home }: Project): { ledger: string; board: string } {
  const folder = join(home, RECORDS_FOLDER);
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, ".gitignore"), "*\n");
  return { ledger: join(folder, "ledger.db"), board: join(folder, "board.db") };
}

/** For the commands that need no model: they start no team, and work without the key. */
export async function openRecords(project: Project, signal: AbortSignal): Promise<OpenWorkspace> {
  const paths = recordPaths(project);
  const ledger = await openLedger(paths.ledger);
  const board = await openBoard(paths.board).catch(async (error) => {
    await ledger.close();
    throw error;
  });
  // The page stays open while the file is edited.
  const current = followProject(project, () => {});
  return {
    ledger,
    config: () => configOf(project),
    panel: createControlPanel({
      ledger,
      board,
      config: () => noted(configOf(current()), current),
      host: hostOfProject(project, signal),
    }),
    close: () => board.close().finally(() => ledger.close()),
  };
}
