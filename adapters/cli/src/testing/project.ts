import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { runProgram } from "../program.js";
import { createStandaloneProgram } from "../standalone/program.js";
import { startEndpoint } from "./endpoint.js";

export const KEY = "made-up-key-5d1e7c90";
export const NOTES = {
  command: process.execPath,
  args: [fileURLToPath(new URL("notes-server.mjs", import.meta.url))],
};
/** Node's arguments for the real bin, from any folder. */
export const BIN = [
  `--import=${pathToFileURL(createRequire(import.meta.url).resolve("tsx"))}`,
  "--conditions=@hermes-teammates/source",
  fileURLToPath(new URL("../../bin/teammates.js", import.meta.url)),
];

/** A folder with a `teammates.yaml` whose endpoint is scripted, and ways to run the command there. */
export async function project(settings = {}, answer = () => "Done.") {
  const folder = mkdtempSync(join(tmpdir(), "standalone-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  const { url, requests } = await startEndpoint(answer);
  const write = (name, value) => {
    writeFileSync(join(folder, name), typeof value === "string" ? value : stringify(value));
    return join(folder, name);
  };
  const endpoint = { base_url: url, model: "small", api_key_env: "MODEL_PASS" };
  const config = write("teammates.yaml", { endpoint, teammates: { scout: {} }, ...settings });

  /** In this process, with --config. */
  async function cli(...argv) {
    vi.stubEnv("MODEL_PASS", KEY);
    const output = { stdout: "", stderr: "" };
    const [stdout, stderr] = ["stdout", "stderr"].map((name) => (text) => (output[name] += text));
    const code = await runProgram(createStandaloneProgram({ stdout, stderr }, { isFed: () => false }), [
      "--config",
      config,
      ...argv,
    ]);
    return { code, ...output };
  }

  /** As a process of its own, in the folder. */
  const start = (...argv) => startWith({}, ...argv);

  /** `within` is a program with its arguments, which runs Node. */
  function startWith({ within = [], key = KEY }, ...argv) {
    const [program, ...words] = [...within, process.execPath, ...BIN, ...argv];
    const child = spawn(program, words, { cwd: folder, env: { ...process.env, MODEL_PASS: key } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].on("data", (text) => (output[name] += text));
    const says = async (pattern, stream = "stderr") => {
      while (!pattern.test(output[stream])) await once(child[stream], "data");
      return output[stream].match(pattern);
    };
    return { child, says, ended: once(child, "close").then(([code]) => ({ code, ...output })) };
  }

  return { folder, config, endpoint, requests, write, cli, start, startWith };
}
