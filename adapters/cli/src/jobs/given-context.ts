import { createReadStream } from "node:fs";
import { addAbortSignal, type Readable } from "node:stream";
import { TeamError } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import type { Terminal } from "../context.js";
import { Interrupted } from "../exit.js";
import { figure } from "../format.js";
import { printLines } from "../output.js";
import type { Starter } from "./starter.js";

/** With the goal, it stays within what the team takes in one call. */
const MAX_CONTEXT_BYTES = 900_000;
const STDIN = "-";

export interface ContextOptions {
  context?: string;
  contextFile?: string;
}

export function withContext(command: Command): Command {
  return command
    .option("--context <text>", `material for the teammate; ${STDIN} reads it from stdin`)
    .addOption(
      new Option(
        "--context-file <path>",
        `read it from a file of at most ${figure(MAX_CONTEXT_BYTES)} bytes`,
      ).conflicts("context"),
    );
}

/** Stdin is read only when asked for: a pipe that nobody closes would hang, and a shell loop would lose its input. */
export async function readContext(
  { stderr, signal, starter: { stdin, pathOf } }: Terminal & { starter: Starter },
  { context, contextFile }: ContextOptions,
): Promise<string | undefined> {
  if ((contextFile ?? context) === STDIN) {
    if (stdin) return readWhole("stdin", stdin.open(), signal);
    throw new TeamError(
      "invalid_context",
      "Stdin cannot be read here. Put the text in a file, and give --context-file.",
    );
  }
  if (stdin?.isFed()) await printLines(stderr, [`Stdin is not read. To pass it on, give --context ${STDIN}`]);
  return contextFile === undefined
    ? context
    : readWhole(contextFile, createReadStream(pathOf(contextFile)), signal);
}

async function readWhole(name: string, source: Readable, signal: AbortSignal): Promise<string> {
  const refusal = (why: string): TeamError =>
    new TeamError("invalid_context", `The context in ${name} ${why}.`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of addAbortSignal(signal, source)) {
      size += chunk.length;
      if (size > MAX_CONTEXT_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    if (signal.aborted) throw new Interrupted();
    throw refusal(`could not be read: ${(error as Error).message}`);
  }
  if (size > MAX_CONTEXT_BYTES)
    throw refusal(`is over ${figure(MAX_CONTEXT_BYTES)} bytes; give a part of it`);
  // The command before the pipe may have failed, and the teammate would then judge nothing.
  if (size === 0) throw refusal("is empty");
  return new TextDecoder().decode(Buffer.concat(chunks));
}
