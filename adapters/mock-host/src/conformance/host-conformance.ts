import { controlChecks } from "./control-checks.js";
import { journalChecks } from "./journal-checks.js";
import { launchChecks } from "./launch-checks.js";
import { outcomeChecks } from "./outcome-checks.js";
import type { ConformanceSubject } from "./subject.js";
import { type Check, Trial } from "./trial.js";

/** How a case ended, if it did not fail. */
export type ConformanceResult = { status: "passed" } | { status: "skipped"; reason: string };

/** One requirement of the `Host` port. `run` rejects if the host breaks it. */
export interface ConformanceCase {
  name: string;
  run(): Promise<ConformanceResult>;
}

const DEFAULT_TIMEOUT_SECONDS = 45;

/** The cases that every `Host` must pass, for any test framework. A case fails after `timeoutSeconds` (45). */
export function hostConformance(
  makeSubject: () => ConformanceSubject | Promise<ConformanceSubject>,
  { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: { timeoutSeconds?: number } = {},
): ConformanceCase[] {
  return [...launchChecks, ...outcomeChecks, ...controlChecks, ...journalChecks].map((check) => ({
    name: check.name,
    async run() {
      const trial = new Trial(await makeSubject());
      try {
        return await within(timeoutSeconds, check.name, take(check, trial));
      } finally {
        await trial.close();
      }
    },
  }));
}

async function take(check: Check, trial: Trial): Promise<ConformanceResult> {
  const reason = check.skip?.(await trial.subject.host.capabilities(), trial.subject);
  if (reason) return { status: "skipped", reason };
  await check.verify(trial);
  return { status: "passed" };
}

function within<T>(seconds: number, name: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`Still waiting after ${seconds} s: ${name}`)),
      seconds * 1000,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
