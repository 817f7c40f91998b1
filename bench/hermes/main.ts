// `pnpm bench:hermes`. The Hermes harness lives and cleans up inside a test, so each benchmark runs as one.

import { execFileSync } from "node:child_process";
import { Console } from "node:console";
import { startVitest, type TestCase } from "vitest/node";
import {
  type Build,
  buildMatrix,
  installHermes,
  type RequestedBuild,
} from "../../adapters/hermes/e2e/support/builds.js";
import { type Options, type Row, readOptions, report } from "../measuring/index.js";
import { ROUNDS, TOKEN_ROUNDS } from "./names.js";

const TIMEOUT_MS = 3_600_000;

// Standard output is for the report alone.
globalThis.console = new Console(process.stderr);

async function newestBuild(): Promise<Build> {
  const build = buildMatrix().at(-1) as RequestedBuild;
  return { ...build, bin: build.bin ?? (await installHermes(build.name)) };
}

async function measure(build: Build, options: Options): Promise<Row[]> {
  const rows: Row[] = [];
  const fail = (what: string, errors: readonly { message: string; stack?: string }[]): void => {
    for (const { message, stack } of errors) console.error(`${what} failed: ${stack ?? message}`);
    if (errors.length > 0) process.exitCode = 1;
  };
  const vitest = await startVitest(
    "test",
    [],
    {
      config: false,
      watch: false,
      root: import.meta.dirname,
      include: ["benchmarks.ts"],
      provide: { build, options },
      testTimeout: TIMEOUT_MS,
      hookTimeout: TIMEOUT_MS,
      reporters: [
        {
          onUserConsoleLog: ({ content }) => console.error(content),
          onTestCaseReady: ({ name }) => console.error(`Measuring ${name}`),
          onTestCaseResult(test: TestCase) {
            fail(test.name, test.result().errors ?? []);
            if (test.ok()) rows.push(...(test.meta().rows ?? []));
          },
          onTestRunEnd: (modules, errors) =>
            fail("The run", [...modules.flatMap((module) => module.errors()), ...errors]),
        },
      ],
    },
    { ssr: { resolve: { conditions: ["@hermes-teammates/source", "node"] } } },
  );
  await vitest.close();
  return rows;
}

try {
  const asked = readOptions(process.argv.slice(2), [...Object.keys(ROUNDS), "tokens"]);
  const names = asked.names.flatMap((name) => (name === "tokens" ? Object.keys(TOKEN_ROUNDS) : name));
  const options = { ...asked, names: [...new Set(names)] };
  const build = await newestBuild();
  const node = execFileSync(build.node, ["--version"], { encoding: "utf8" }).trim();
  const hermes = build.name === "custom" ? build.bin : build.name;
  report(await measure(build, options), { hermes, node }, options);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
