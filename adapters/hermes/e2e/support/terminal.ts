import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { PYTHON } from "./builds.js";
import type { Home } from "./home.js";
import type { ProcessInfo } from "./program.js";

/** Node has no pseudo-terminals. This one is wide, so that lines are rarely wrapped. */
const ON_A_PTY = `
import os, pty, sys
command = ["sh", "-c", 'stty rows 50 cols 200 && exec "$@"', "sh", *sys.argv[1:]]
sys.exit(os.waitstatus_to_exitcode(pty.spawn(command)))
`;
const PROMPT = "❯";
/** Hermes takes an Enter within 50 ms of other keys as part of a paste. */
const BEFORE_ENTER_MS = 150;

export interface Terminal {
  /** Types a line and presses Enter. */
  type(line: string): Promise<void>;
  /** Sends keys as they are, such as "\x03" for Ctrl-C. */
  press(keys: string): void;
  /** Waits for output since the last key, which may repeat the typed line, and gives it without escape codes. */
  waitFor(pattern: string | RegExp): Promise<string>;
  /** Types `/new`, confirms it, and waits for the new conversation. */
  newSession(): Promise<void>;
  /** Hermes and the live processes that it started. */
  descendants(): ProcessInfo[];
  /** Leaves with `/quit`. */
  quit(): Promise<void>;
}

/** Opens the classic interactive CLI on a pseudo-terminal, and waits for its prompt. */
export async function startTerminal(home: Home, args: string[] = []): Promise<Terminal> {
  const program = home.start(PYTHON, ["-c", ON_A_PTY, home.build.bin, "--cli", ...args], {
    TERM: "xterm",
    PROMPT_TOOLKIT_NO_CPR: "1",
  });
  let seen = 0;
  const output = (): string => stripVTControlCharacters(program.stdout.slice(seen)).replaceAll("\r", "");

  function press(keys: string): void {
    seen = program.stdout.length;
    program.stdin.write(keys);
  }

  async function type(line: string): Promise<void> {
    press(line);
    // Redrawing moves the cursor over spaces, so they may be missing from the echo.
    const squeeze = (text: string): string => text.replace(/\s/g, "");
    await program.until("the echo", () => squeeze(output()).includes(squeeze(line).slice(-8)));
    await sleep(BEFORE_ENTER_MS);
    press("\r");
  }

  async function waitFor(pattern: string | RegExp): Promise<string> {
    await program.until(`the output ${pattern}`, () => {
      home.model.check();
      return typeof pattern === "string" ? output().includes(pattern) : output().search(pattern) >= 0;
    });
    return output();
  }

  async function newSession(): Promise<void> {
    await type("/new");
    // Some builds lack their translations and print message keys.
    await waitFor(/approve.once/i);
    press("1");
    await waitFor(/new.session|fresh.start/i);
  }

  async function quit(): Promise<void> {
    await type("/quit");
    await program.exited();
  }

  await waitFor(PROMPT);
  return { type, press, waitFor, newSession, quit, descendants: () => program.descendants() };
}
