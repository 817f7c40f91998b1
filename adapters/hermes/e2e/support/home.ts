import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { inject, onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import type { Build } from "./builds.js";
import { type Config, cleanEnvironment, merge, quietConfig } from "./config.js";
import type { Json } from "./model-request.js";
import { Program } from "./program.js";
import { ScriptedModel } from "./scripted-model.js";

export interface RunOptions {
  /** Added to the clean environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
}

export interface RunResult {
  /** The exit code, or the name of the signal that ended it. */
  code: number | string | undefined;
  stdout: string;
  stderr: string;
}

/** A temporary Hermes home with a scripted model. Both go, with their processes, when the test ends. */
export async function createHome(...overrides: Config[]): Promise<Home> {
  const model = new ScriptedModel();
  await model.listen();
  const home = new Home(inject("build"), model);
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") console.error(home.report());
    await home.destroy();
    model.check();
  });
  home.configure(quietConfig(model.url), ...overrides);
  return home;
}

export class Home {
  readonly build: Build;
  readonly model: ScriptedModel;
  /** The temporary folder that holds everything, and stands in for the user's home. */
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "hermes-e2e-")));
  /** `HERMES_HOME`. */
  readonly path = join(this.root, ".hermes");
  /** Where Hermes is started. */
  readonly cwd = join(this.root, "work");
  /** The environment of every process started from now on. */
  readonly env: NodeJS.ProcessEnv;
  readonly #programs: Program[] = [];

  constructor(build: Build, model: ScriptedModel) {
    this.build = build;
    this.model = model;
    this.env = cleanEnvironment(this.root, this.path, build.node);
    // Older builds otherwise run the tools of a one-shot turn in HOME.
    this.env.TERMINAL_CWD = this.cwd;
    // A process that a tool detached can be traced only while Hermes lives, so look before each answer.
    model.onRequest = () => {
      for (const program of this.#programs) if (program.ending === undefined) program.descendants();
    };
    mkdirSync(this.cwd);
    this.write("config.yaml", "{}");
  }

  /** `config.yaml` as it is now. */
  get config(): Json {
    return parse(this.read("config.yaml"), { version: "1.1" });
  }

  /** Deep-merges into `config.yaml`, which Hermes reads as YAML 1.1. */
  configure(...overrides: Config[]): void {
    const config = overrides.reduce(merge, this.config);
    this.write("config.yaml", stringify(config, { version: "1.1", aliasDuplicateObjects: false }));
  }

  /** Reads a file, relative to `HERMES_HOME`. */
  read(file: string): string {
    return readFileSync(resolve(this.path, file), "utf8");
  }

  /** Writes a file, relative to `HERMES_HOME`, and gives its full path. */
  write(file: string, text: string): string {
    const path = resolve(this.path, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Starts any program in this home's environment, to be killed when the test ends. */
  start(command: string, args: string[], env: NodeJS.ProcessEnv = {}): Program {
    const program = new Program(command, args, { cwd: this.cwd, env: { ...this.env, ...env } });
    this.#programs.push(program);
    return program;
  }

  /** The command lines of all that its programs started and that still runs. */
  processes(): string[] {
    return this.#programs.flatMap((program) => program.descendants()).map(({ command }) => command);
  }

  /** Runs `hermes ARGS` with no terminal, whatever its exit code. */
  async run(args: string[], options: RunOptions = {}): Promise<RunResult> {
    const program = await this.#finish(args, options);
    return { code: program.ending, stdout: program.stdout, stderr: program.stderr };
  }

  /** Runs `hermes ARGS`, which must exit with 0, and gives what it printed. */
  async succeed(args: string[], options: RunOptions = {}): Promise<string> {
    const program = await this.#finish(args, options);
    if (program.ending !== 0) throw new Error(program.report);
    return program.stdout.trim();
  }

  /** One turn in a process of its own; gives the final answer. */
  oneShot(prompt: string, args: string[] = [], options: RunOptions = {}): Promise<string> {
    return this.succeed([...args, "-z", prompt], options);
  }

  /** Runs `hermes kanban ARGS`. With `--json` among them, the output is parsed. */
  async kanban(args: string[]): Promise<Json> {
    const output = await this.succeed(["kanban", ...args]);
    return args.includes("--json") ? JSON.parse(output) : output;
  }

  /** The end of each process's output and of Hermes' logs, and the last tool results. */
  report(): string {
    const logs = ["logs/errors.log", "logs/gateway.log", "logs/agent.log"]
      .filter((file) => existsSync(join(this.path, file)))
      .map((file) => `--- ${file}\n${this.read(file).slice(-3_000)}`);
    const requests = this.model.requests.slice(-12).map(({ isChild, user, results }) => {
      const last = results.at(-1);
      const news = last ? `${last.name} gave ${last.text}` : user;
      return `${isChild ? "child" : "parent"}: ${news.slice(0, 500)}`;
    });
    const programs = this.#programs.map((program) => program.report);
    return [...programs, ...logs, "--- last model requests", ...requests].join("\n");
  }

  async destroy(): Promise<void> {
    await Promise.all(this.#programs.map((program) => program.destroy()));
    this.model.close();
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  async #finish(args: string[], { env, timeoutMs }: RunOptions): Promise<Program> {
    const program = this.start(this.build.bin, args, env);
    program.stdin.end();
    await program.finished(timeoutMs);
    this.model.check();
    return program;
  }
}
