/** How a case ended, if it did not fail. */
export type ConformanceResult = { status: "passed" } | { status: "skipped"; reason: string };

/** One requirement of a port. `run` rejects if the subject breaks it. */
export interface ConformanceCase {
  name: string;
  run(): Promise<ConformanceResult>;
}

/** One case's use of a fresh subject. */
interface Sitting {
  /** Why this subject cannot take the case, if it cannot. */
  skip(): Promise<string | null | undefined>;
  verify(): Promise<void>;
  close(): Promise<void>;
}

const DEFAULT_TIMEOUT_SECONDS = 45;

export function conformanceCase(
  name: string,
  begin: () => Promise<Sitting>,
  timeoutSeconds = DEFAULT_TIMEOUT_SECONDS,
): ConformanceCase {
  return {
    name,
    async run() {
      const sitting = await begin();
      try {
        return await within(timeoutSeconds, name, take(sitting));
      } finally {
        await sitting.close();
      }
    },
  };
}

async function take(sitting: Sitting): Promise<ConformanceResult> {
  const reason = await sitting.skip();
  if (reason) return { status: "skipped", reason };
  await sitting.verify();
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
