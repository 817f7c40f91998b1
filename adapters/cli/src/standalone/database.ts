import type { PostgresStore } from "@hermes-teammates/postgres";
import { secretsIn } from "@hermes-teammates/team";
import { FileProblems } from "../exit.js";
import type { Variables } from "./access.js";
import type { Connections } from "./connections.js";

export const DATABASE_SETTING = "database_url_env";
export const NOT_SET =
  "which is not set; set it to the database's URL, as in postgres://USER:PASSWORD@HOST:5432/DATABASE";
/** PostgreSQL's clients take the password from it when the URL has none. */
const PASSWORD_VARIABLE = "PGPASSWORD";

/** How to reach a team's PostgreSQL database. */
export interface Database {
  /** The one that held the URL. */
  variable: string;
  url: string;
  /** Absent for the host name. */
  machine?: string;
  secrets: string[];
}

/** The part of a team's file that says where its records are. */
export interface Stored extends Pick<Connections, "locate"> {
  /** The variable that holds the database's URL. Without one, the records are in SQLite. */
  databaseVariable?: string;
  /** `withDatabase` adds it. */
  database?: Database;
}

/** The variables that let their holder into the database, and what a message calls each. */
export function databaseVariables(variable: string | undefined): Map<string, string> {
  if (!variable) return new Map();
  return new Map([
    [PASSWORD_VARIABLE, "the database's password"],
    [variable, "the database's URL"],
  ]);
}

export function databaseSecrets(variable: string | undefined, variables: Variables): string[] {
  if (!variable) return [];
  const url = variables[variable]?.trim() ?? "";
  const written = passwordsIn(url);
  const all = [url, ...written, ...written.map(decoded), variables[PASSWORD_VARIABLE]];
  return all.flatMap((secret) => secretsIn({ secret }));
}

/** Null if the variable is unset or empty. `variables` are those that the command started with. */
export function databaseIn(variable: string, variables: Variables): Database | null {
  const given = variables[variable]?.trim();
  if (!given) return null;
  // The driver would look for it at each connection, when it is no longer in the environment.
  const password = passwordsIn(given).length === 0 && variables[PASSWORD_VARIABLE];
  const query = password ? `${given.includes("?") ? "&" : "?"}password=${encodeURIComponent(password)}` : "";
  const machine = variables.TEAMMATES_MACHINE?.trim() || undefined;
  return { variable, url: given + query, machine, secrets: databaseSecrets(variable, variables) };
}

/** Adds the database that the file names, and takes its variables out of the environment, where any child would find them. */
export function withDatabase<Project extends Stored>(project: Project, variables: Variables): Project {
  const { databaseVariable: variable, locate } = project;
  if (!variable) return project;
  for (const name of databaseVariables(variable).keys()) delete process.env[name];
  const database = databaseIn(variable, variables);
  if (database) return { ...project, database };
  throw new FileProblems([locate([DATABASE_SETTING], `names ${variable}, ${NOT_SET}`)]);
}

export async function openDatabase({ url, machine }: Database): Promise<PostgresStore> {
  // A team on SQLite does not pay for loading this.
  const { openPostgres } = await import("@hermes-teammates/postgres");
  return openPostgres(url, { machine });
}

function passwordsIn(url: string): string[] {
  const patterns = [/^[^/]*\/\/[^:/]*:(.+)@/s, /[?&]password=([^&]+)/];
  return patterns.flatMap((pattern) => pattern.exec(url)?.[1] ?? []);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // The driver, too, takes a stray % as it is.
    return text;
  }
}
