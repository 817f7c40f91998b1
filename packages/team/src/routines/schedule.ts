import { Cron } from "croner";

export interface Schedule {
  cron: string;
  /** Default: the machine's. */
  timezone?: string;
}

/** Counting what a service missed in a long absence stops here. */
const MAX_COUNTED = 1000;

/** A time that daylight saving repeats comes once. One that it skips comes when the clocks have gone forward. */
export function nextFiring({ cron, timezone }: Schedule, after: number): number | null {
  const next = new Cron(cron, { timezone }).nextRun(new Date(after * 1000));
  return next && next.getTime() / 1000;
}

/** How many firings come after `from`, up to `until`. */
export function firingsBetween(schedule: Schedule, from: number, until: number): number {
  let count = 0;
  for (let at = nextFiring(schedule, from); at !== null && at <= until && count < MAX_COUNTED; count++)
    at = nextFiring(schedule, at);
  return count;
}

export function scheduleProblem({ cron, timezone }: Schedule): string | null {
  try {
    new Intl.DateTimeFormat("en", { timeZone: timezone });
  } catch {
    return "its timezone must be a name such as Europe/Paris";
  }
  try {
    // Croner would also take a date, and fire once.
    if (cron.includes(":")) throw new Error("It is a time, and no pattern.");
    return nextFiring({ cron, timezone }, 0) === null ? "its cron names a date that never comes" : null;
  } catch (error) {
    return `its cron must be a pattern such as "0 7 * * 1-5". ${(error as Error).message}`;
  }
}
