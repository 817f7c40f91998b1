import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isMap, parseDocument, type YAMLMap } from "yaml";

const ROOT = join(import.meta.dirname, "../..");
const PROJECT_FILE = "teammates.yaml";
/** What a guide calls the reader's home. */
const SHOWN_HOME = "/home/you";

export interface Started {
  /** Both streams so far, as a terminal shows them. */
  printed(): string;
  ended: Promise<number | null>;
  stop(): Promise<unknown>;
}

/** A reader's shell, in an empty home. It has the built `teammates`, and starts beside a copy of `examples/coding-team`. */
export class Terminal {
  readonly #home: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #standIns: { endpoint: string; webhook: string };

  constructor(home: string, standIns: { endpoint: string; webhook: string }, env: NodeJS.ProcessEnv = {}) {
    this.#home = home;
    this.#env = env;
    this.#standIns = standIns;
    mkdirSync(join(home, "bin"));
    symlinkSync(join(ROOT, "adapters/cli/bin/teammates.js"), join(home, "bin/teammates"));
    const example = join(home, "team/examples/coding-team");
    cpSync(join(ROOT, "examples/coding-team"), example, { recursive: true });
    this.#keepLocal(example);
    writeFileSync(join(home, ".gitconfig"), "[user]\nname = You\nemail = you@example.invalid\n");
    writeFileSync(join(home, ".folder"), join(home, "team"));
  }

  get #folder(): string {
    return readFileSync(join(this.#home, ".folder"), "utf8");
  }

  save(path: string, text: string): void {
    mkdirSync(dirname(join(this.#folder, path)), { recursive: true });
    writeFileSync(join(this.#folder, path), path === PROJECT_FILE ? this.#withStandIns(text) : text);
  }

  merge(path: string, text: string): void {
    const file = parseDocument(readFileSync(join(this.#folder, path), "utf8"));
    const add = (map: YAMLMap, above: string[]): void => {
      for (const { key, value } of map.items) {
        const at = [...above, String(key)];
        if (isMap(value) && isMap(file.getIn(at))) add(value, at);
        else file.setIn(at, value);
      }
    };
    add(parseDocument(text).contents as YAMLMap, []);
    this.save(path, String(file));
  }

  start(command: string): Started {
    this.#keepLocal(this.#folder);
    const script = `exec 2>&1\n${command}\ncode=$?\nprintf %s "$PWD" > ~/.folder\nexit $code`;
    const child = spawn("bash", ["-c", script], {
      cwd: this.#folder,
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
      env: {
        ...this.#env,
        HOME: this.#home,
        PATH: [join(this.#home, "bin"), dirname(process.execPath), process.env.PATH].join(":"),
        OPENAI_API_KEY: "made-up-key-5d1e7c90",
        TEAMMATES_HOOK_SECRET: "made-up-secret-7c905d1e",
      },
    });
    let printed = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      printed += text;
    });
    const ended = once(child, "close").then(([code]) => code as number | null);
    return {
      printed: () => printed.replaceAll(this.#home, SHOWN_HOME),
      ended,
      stop: () => {
        if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
        return ended;
      },
    };
  }

  #keepLocal(folder: string): void {
    const path = join(folder, PROJECT_FILE);
    if (!existsSync(path)) return;
    const text = readFileSync(path, "utf8");
    if (!text.includes(this.#standIns.endpoint)) writeFileSync(path, this.#withStandIns(text));
  }

  /** Whatever addresses a guide writes, the team reaches only the test's own servers. */
  #withStandIns(text: string): string {
    const file = parseDocument(text);
    file.setIn(["endpoint", "base_url"], this.#standIns.endpoint);
    if (file.hasIn(["notify", "webhook"])) file.setIn(["notify", "webhook"], this.#standIns.webhook);
    return String(file);
  }
}
