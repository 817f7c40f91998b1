import { stripVTControlCharacters } from "node:util";
import type { AnyMessage, Stream } from "@agentclientprotocol/sdk/unstable";
import { type Mask, type ProcessGroup, startGroup } from "@hermes-teammates/team";
import { clipStart } from "@hermes-teammates/text";
import { KEPT_OUTPUT_CHARS, LAST_WORDS_CHARS, MESSAGE_CHARS } from "./limits.js";
import type { Program } from "./program.js";

export interface ProcessSetup {
  program: Program;
  folder: string;
  graceSeconds: number;
  mask: Mask;
  /** Hears each line of its standard output that is no protocol message. */
  onLogLine(line: string): void;
}

/** An agent's process group, and the messages on its standard streams. */
export class AgentProcess {
  readonly stream: Stream;
  /** Says how it ended, as words that follow its name, once its whole group is gone. Never rejects. */
  readonly ended: Promise<string>;

  readonly #setup: ProcessSetup;
  readonly #group: ProcessGroup;
  #output = "";
  #partLine = "";
  #fault: string | null = null;
  #inbox: ReadableStreamDefaultController<AnyMessage> | null = null;

  constructor(setup: ProcessSetup) {
    const { program, folder, graceSeconds } = setup;
    this.#setup = setup;
    this.#group = startGroup({ command: program.command, env: program.env, folder, graceSeconds });
    const { stdin, stdout, stderr, ended } = this.#group;
    // Not the SDK's own reader, which answers a log line with an error and does not tell us of it.
    this.stream = {
      readable: new ReadableStream({
        start: (controller) => {
          this.#inbox = controller;
        },
        cancel: () => {
          this.#inbox = null;
        },
      }),
      writable: new WritableStream({ write: (message) => void stdin.write(`${JSON.stringify(message)}\n`) }),
    };
    stdout.setEncoding("utf8").on("data", (chunk: string) => this.#read(chunk));
    stderr.setEncoding("utf8").on("data", (chunk: string) => this.#keep(chunk));
    this.ended = ended
      .then(
        (exit) => this.#fault ?? (exit ? `exited with ${exit.code ?? exit.signal}` : "was killed"),
        (error: Error) => `could not be started (${error.message})`,
      )
      .finally(() => {
        this.#take(this.#partLine);
        this.#inbox?.close();
      });
  }

  async end(): Promise<void> {
    this.#group.end();
    await this.ended;
  }

  /** The end of its error output, masked and on one line. */
  lastWords(): string {
    const said = this.#setup.mask(stripVTControlCharacters(this.#output));
    return clipStart(said.replace(/\s+/g, " ").trim(), LAST_WORDS_CHARS);
  }

  #read(chunk: string): void {
    const [first = "", ...others] = chunk.split("\n");
    this.#partLine += first;
    for (const next of others) {
      this.#take(this.#partLine);
      this.#partLine = next;
    }
    if (this.#partLine.length <= MESSAGE_CHARS) return;
    this.#fault = `sent a line of more than ${MESSAGE_CHARS} characters`;
    this.#partLine = "";
    this.#group.stdout.destroy();
    this.#group.end();
  }

  #take(line: string): void {
    const message = messageIn(line);
    if (message) this.#inbox?.enqueue(message);
    else if (line.trim()) {
      this.#keep(`${line}\n`);
      this.#setup.onLogLine(stripVTControlCharacters(line).trim());
    }
  }

  #keep(text: string): void {
    this.#output = (this.#output + text).slice(-KEPT_OUTPUT_CHARS);
  }
}

function messageIn(line: string): AnyMessage | null {
  try {
    const value = JSON.parse(line);
    return value?.jsonrpc === "2.0" ? value : null;
  } catch {
    return null;
  }
}
