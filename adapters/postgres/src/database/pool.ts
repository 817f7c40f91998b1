import { LedgerError } from "@hermes-teammates/ledger";
import pg from "pg";

const CONNECTIONS = 10;
const CONNECT_SECONDS = 10;
const EXAMPLE = "postgres://USER:PASSWORD@HOST:5432/DATABASE";

/** No message repeats any of the URL until it is certain which part of it is the password. */
export function poolFor(given: string): pg.Pool {
  const connectionString = given.trim();
  const [, rest] = /^postgres(?:ql)?:\/\/[^/?#]*(.*)$/s.exec(connectionString) ?? [];
  if (rest === undefined) throw badUrl(`It must look like ${EXAMPLE}.`);
  if (rest.includes("@"))
    throw badUrl("In a user or password, write / as %2F, ? as %3F, # as %23 and @ as %40.");
  try {
    new pg.Client({ connectionString });
  } catch (error) {
    const isFile = error instanceof Error && "syscall" in error;
    throw badUrl(isFile ? "A file that it names cannot be read." : `It must look like ${EXAMPLE}.`);
  }
  return new pg.Pool({
    connectionString,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_SECONDS * 1000,
    keepAlive: true,
    pipeline: true,
    fallback_application_name: "teammates",
  });
}

/** Where a pool connects, for messages. */
export function placeOf({ options }: pg.Pool): string {
  const { host, port, database } = new pg.Client(options);
  return `${host}:${port}/${database}`;
}

function badUrl(advice: string): LedgerError {
  return new LedgerError("invalid_argument", `The database's URL is not valid. ${advice}`);
}
