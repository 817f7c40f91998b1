import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createVirtualClock } from "@hermes-teammates/mock-host";
import { expect, onTestFinished, test, vi } from "vitest";
import { launchChild } from "../testing/bench.js";
import { type Call, folderWith, making, resultsIn, use } from "../testing/built-in.js";
import { says, startProvider } from "../testing/provider.js";

const run = (command: string, more: object = {}): Call => ["terminal", { command, ...more }];
const PATIENCE = { timeout: 20_000 };
const IN_BACKGROUND = "sleep 100 & echo $! > pid";

async function pidIn(folder: string): Promise<number> {
  const read = (): number => Number(readFileSync(join(folder, "pid"), "utf8"));
  await expect.poll(read, PATIENCE).toBeGreaterThan(0);
  return read();
}

async function expectGone(pid: number): Promise<void> {
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), PATIENCE);
}

test("a command runs in the folder, and its cd moves no other", async () => {
  const folder = folderWith({ "src/a": "" });
  const made = [
    run("cd src; pwd; exit 3"),
    run("pwd >&2; cat", { background: false }),
    run("pwd", { workdir: "src" }),
  ];
  expect(await use(folder, made)).toEqual([
    `${folder}/src\n[exit 3]`,
    `${folder}\n[exit 0]`,
    `${folder}/src\n[exit 0]`,
  ]);
});

test.each([
  [{ workdir: ".." }, "leads outside"],
  [{ workdir: "gone" }, "not a folder"],
  [{ background: true }, "Not supported here: background"],
  [{ timeout: 601 }, "<=600"],
])("a command with %j is refused", async (more, message) => {
  expect(await use(folderWith(), [run("true", more)])).toEqual([expect.stringContaining(message)]);
});

test("a command gets no keys and none of git's variables", async () => {
  const folder = folderWith({ ".bashrc": "export FROM_PROFILE=1" });
  onTestFinished(() => void vi.unstubAllEnvs());
  const variables = {
    HOME: folder,
    GIT_DIR: folder,
    DATABASE: "x",
    BASH_ENV: join(folder, ".bashrc"),
    TZ: "UTC",
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const [output] = await use(folder, [run("env")], { privateVariables: { TZ: "UTC" } });
  expect(output).toMatch(/^PATH=/m);
  expect(output).not.toMatch(/^(GIT_DIR|DATABASE|BASH_ENV|FROM_PROFILE|TZ)=/m);
});

test("a flood is cut to its end", async () => {
  const [output = ""] = await use(folderWith(), [run("seq 200000")]);
  expect(output).toMatch(/^\[The output is longer.*\n200000\n\[exit 0\]$/s);
  expect(output.length).toBeLessThan(50_100);
});

test("what a command leaves in the background ends with it", async () => {
  const folder = folderWith();
  expect(await use(folder, [run(IN_BACKGROUND)])).toEqual(["[exit 0]"]);
  await expectGone(await pidIn(folder));
});

test.each(["its time limit", "a stop"])("a command and its children end at %s", async (cause) => {
  const folder = folderWith();
  const clock = createVirtualClock();
  const { model, requests } = await startProvider(
    making(run(`${IN_BACKGROUND}; wait`, { timeout: 5 })),
    says("Done."),
  );
  const child = await launchChild(
    { model, clock, builtInToolsets: true },
    { toolsets: ["terminal"], folder },
  );
  const pid = await pidIn(folder);
  await (cause === "a stop" ? child.cancel("Enough.") : clock.advance(5));
  expect([(await child.outcome).status, resultsIn(requests)]).toEqual(
    cause === "a stop" ? ["cancelled", []] : ["succeeded", ["[stopped at its time limit]"]],
  );
  await expectGone(pid);
});
