import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type EmbeddedBoard, openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createControlPanel, TeamError } from "@hermes-teammates/team";
import { shellWord } from "../shell-word.js";
import type { OpenWorkspace } from "../workspace.js";
import { type Database, openDatabase } from "./database.js";
import { followProject, noted } from "./follow-project.js";
import { configOf, type Project } from "./project.js";
import { hostOfProject } from "./project-host.js";

const RECORDS_FOLDER = ".teammates";

type Records = Pick<OpenWorkspace, "ledger" | "backup" | "close"> & { board: EmbeddedBoard };

/** Where a team on SQLite has its ledger and board. They may not exist. */
export function sqlitePaths({ home }: Project): { folder: string; ledger: string; board: string } {
  const folder = join(home, RECORDS_FOLDER);
  return { folder, ledger: join(folder, "ledger.db"), board: join(folder, "board.db") };
}

/** The same, with the folder made. A new one is kept out of git, since it holds whole transcripts. */
export function recordPaths(project: Project): { ledger: string; board: string } {
  const { folder, ...paths } = sqlitePaths(project);
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, ".gitignore"), "*\n");
  return paths;
}

/** For the commands that need no model: they start no team, and work without the key. */
export async function openRecords(project: Project, signal: AbortSignal): Promise<OpenWorkspace> {
  const { ledger, board, backup, close } = await (project.database
    ? inPostgres(project.database)
    : inSqlite(project));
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
    backup,
    close,
  };
}

async function inSqlite(project: Project): Promise<Records> {
  const paths = recordPaths(project);
  const ledger = await openLedger(paths.ledger);
  const board = await openBoard(paths.board).catch(async (error) => {
    await ledger.close();
    throw error;
  });
  const close = (): Promise<void> => board.close().finally(() => ledger.close());
  return { ledger, board, backup: (file) => ledger.backup(file), close };
}

async function inPostgres(database: Database): Promise<Records> {
  return {
    ...(await openDatabase(database)),
    async backup(file) {
      const dump = `pg_dump --dbname="$${database.variable}" --schema=teammates --schema=teammates_jobs --format=custom --file=${shellWord(file)}`;
      throw new TeamError(
        "unsupported",
        `This team is in PostgreSQL, which has its own backup. Run: ${dump}`,
      );
    },
  };
}
