import { vi } from "vitest";
import { emptyDatabase } from "../../../postgres/real/database.js";
import { project } from "../../src/testing/project.js";

/** A project whose variable `TEAM_DB` names an empty database. `settings` say whether its file uses that. */
export async function projectWithDatabase(settings = {}, answer?, given?: string) {
  const url = given ?? (await emptyDatabase());
  const made = await project(settings, answer);
  // A command in this process takes the variable out of the environment.
  const withUrl =
    (command) =>
    (...argv) => {
      vi.stubEnv("TEAM_DB", url);
      return command(...argv);
    };
  return { ...made, url, cli: withUrl(made.cli), start: withUrl(made.start) };
}

export const SETTING = { database_url_env: "TEAM_DB" };
