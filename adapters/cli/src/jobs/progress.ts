import type { Run } from "@hermes-teammates/ledger";
import type { RunRow } from "@hermes-teammates/team";
import { newsFilter, runLine } from "../run-lines.js";
import { requireRun } from "../workspace.js";
import type { Session } from "./starter.js";

export interface Progress {
  /** Resolves once the progress so far has been printed. */
  caughtUp(): Promise<void>;
  stop(): Promise<void>;
}

/** Prints a line to stderr whenever one of this process's runs has news. `toShow` says what counts as that. */
export function showProgress(session: Session, toShow: (row: RunRow, run: Run) => RunRow): Progress {
  const { team, panel, stderr, log } = session;
  const isNews = newsFilter();
  let printed = Promise.resolve();
  const stopListening = team.on("changed", (run) => {
    printed = printed
      .then(async () => {
        const row = toShow((await requireRun(panel, run.id)).run, run);
        if (isNews(row)) await stderr(runLine(row, session));
      })
      .catch((error) => log(`Failed while showing progress: ${error}`));
  });
  return {
    caughtUp: () => printed,
    stop() {
      stopListening();
      return printed;
    },
  };
}
