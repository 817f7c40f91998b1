import type { Command } from "commander";
import { createProgram, type ProgramOptions, runProgram } from "../index.js";

/** Runs the command and collects what it prints. */
export async function run(
  argv: string[],
  options: ProgramOptions = {},
  extend?: (program: Command) => void,
): Promise<{ code: number; stdout: string; stderr: string }> {
  const out: string[] = [];
  const err: string[] = [];
  const program = createProgram({
    stdout: (text) => out.push(text),
    stderr: (text) => err.push(text),
    ...options,
  });
  extend?.(program);
  const code = await runProgram(program, argv);
  return { code, stdout: out.join(""), stderr: err.join("") };
}
