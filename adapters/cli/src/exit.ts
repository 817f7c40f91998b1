export const EXIT_OK = 0;
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;
export const EXIT_NEEDS_YOU = 3;

/** Thrown by a command that has already said what is wrong, to make `runProgram` give this exit code. */
export class CommandFailed extends Error {
  constructor(readonly exitCode: number = EXIT_FAILED) {
    super(`The command failed with exit code ${exitCode}.`);
  }
}

/** What is wrong with a file, a line for each problem. */
export class FileProblems extends Error {
  constructor(readonly problems: string[]) {
    super(problems.join("\n"));
  }
}

export function problemsOf(error: unknown): string[] {
  if (error instanceof FileProblems) return error.problems;
  return [error instanceof Error ? error.message : String(error)];
}

/** Ctrl-C ended the work. Only JSON needs to be told. */
export class Interrupted extends CommandFailed {
  override message = "The command was interrupted.";
}
