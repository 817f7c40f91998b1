import { type ConformanceCase, conformanceCase } from "./case.js";
import { controlChecks } from "./control-checks.js";
import { journalChecks } from "./journal-checks.js";
import { launchChecks } from "./launch-checks.js";
import { outcomeChecks } from "./outcome-checks.js";
import type { ConformanceSubject } from "./subject.js";
import { Trial } from "./trial.js";

/** The cases that every `Host` must pass, for any test framework. A case fails after `timeoutSeconds` (45). */
export function hostConformance(
  makeSubject: () => ConformanceSubject | Promise<ConformanceSubject>,
  { timeoutSeconds }: { timeoutSeconds?: number } = {},
): ConformanceCase[] {
  return [...launchChecks, ...outcomeChecks, ...controlChecks, ...journalChecks].map((check) =>
    conformanceCase(
      check.name,
      async () => {
        const subject = await makeSubject();
        const trial = new Trial(subject);
        return {
          skip: async () => check.skip?.(await subject.host.capabilities(), subject),
          verify: () => check.verify(trial),
          close: () => trial.close(),
        };
      },
      timeoutSeconds,
    ),
  );
}
