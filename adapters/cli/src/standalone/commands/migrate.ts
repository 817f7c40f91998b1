import { processLiveness, TeamError } from "@hermes-teammates/team";
import type { Command } from "commander";
import * as v from "valibot";
import { examples } from "../../examples.js";
import { EXIT_USAGE, Interrupted } from "../../exit.js";
import { printLines } from "../../output.js";
import { Variable } from "../connections.js";
import { DATABASE_SETTING, databaseIn, NOT_SET } from "../database.js";
import type { Launcher } from "../launcher.js";
import { sqlitePaths } from "../records.js";

export function addMigrate(program: Command, launcher: Launcher): void {
  program
    .command("migrate")
    .description("copy the team from SQLite into an empty PostgreSQL database")
    .requiredOption("--to <variable>", "the name of the environment variable that holds the database's URL")
    .addHelpText("after", examples(program, "migrate --to TEAMMATES_DATABASE_URL"))
    .action(async ({ to }: { to: string }, command: Command) => {
      const { stdout, signal, variables } = launcher;
      // Commander's own refusal would repeat the value, which may be the URL.
      const [issue] = v.safeParse(Variable, to).issues ?? [];
      if (issue) command.error(`error: --to ${issue.message}`, { exitCode: EXIT_USAGE });
      const project = launcher.require();
      const database = databaseIn(to, variables);
      if (!database) throw new TeamError("invalid_argument", `--to names ${to}, ${NOT_SET}`);
      const { folder, ...paths } = sqlitePaths(project);
      const { copyFromSqlite } = await import("@hermes-teammates/postgres");
      const options = { machine: database.machine, liveness: processLiveness, signal };
      const counts = await copyFromSqlite(paths, database.url, options).catch((error) => {
        throw signal.aborted ? new Interrupted() : error;
      });
      await printLines(stdout, [
        "Copied and checked:",
        ...Object.entries(counts).flatMap(([table, count]) =>
          count > 0 ? `  ${table.replace("_", " ")}: ${count}` : [],
        ),
        `The original in ${folder} is unchanged.`,
        ...(project.databaseVariable === to
          ? [`${project.path} names this database already, so every command uses the copy.`]
          : [`To use the copy, put this line in ${project.path}:`, `  ${DATABASE_SETTING}: ${to}`]),
      ]);
    });
}
