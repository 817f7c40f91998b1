import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";
import type { OutsideAgent } from "@hermes-teammates/roster";
import { BASIC_VARIABLES, isPrivateWhenPassed, secretsIn, secretsInArguments } from "@hermes-teammates/team";

export type Variables = Record<string, string | undefined>;

/** An agent's program, ready to start. */
export interface Program {
  /** As the operator wrote it. */
  name: string;
  command: string[];
  env: Record<string, string>;
  /** Those that it is given. */
  secrets: string[];
}

/** A Hermes that is a teammate knows by this that it is no main agent, and leaves its turns uncoached. */
const MARK: Record<string, string> = { HERMES_TEAMMATE: "1" };

/** Finds the program and its variables, and starts nothing. Each problem completes a sentence about the teammate. */
export function findProgram(
  { command, args, env: written, passEnv }: OutsideAgent,
  variables: Variables,
  home: string,
): { program: Program; problems: string[] } {
  const pick = (names: readonly string[]): Record<string, string> =>
    Object.fromEntries(
      names.flatMap((name) => (typeof variables[name] === "string" ? [[name, variables[name]]] : [])),
    );
  const env = { ...pick(BASIC_VARIABLES), ...written, ...pick(passEnv), ...MARK };
  const path = locate(command, env.PATH ?? "", home);
  const where = command.includes("/") ? `is no program (${fromHome(command, home)})` : "is not on the PATH";
  const problems = [
    ...(path
      ? []
      : [
          `runs "${command}", which ${where}. Install it, or give its full path. Its arguments go in agent.args.`,
        ]),
    ...passEnv
      .filter((name) => typeof variables[name] !== "string")
      .map((name) => `needs ${name}, which is not set. Set it, or remove it from agent.pass_env.`),
  ];
  const secrets = [
    ...secretsIn(written),
    ...secretsIn(pick(passEnv.filter(isPrivateWhenPassed)), { arePrivate: true }),
    ...secretsInArguments(args),
  ];
  return { program: { name: command, command: [path ?? command, ...args], env, secrets }, problems };
}

/** Never in the folder that the agent works in, where a teammate may have left a program of that name. */
function locate(command: string, path: string, home: string): string | undefined {
  const places = command.includes("/")
    ? [fromHome(command, home)]
    : path
        .split(delimiter)
        .filter((folder) => isAbsolute(folder))
        .map((folder) => join(folder, command));
  return places.find(isProgram);
}

function fromHome(path: string, home: string): string {
  return path.startsWith("~/") ? join(homedir(), path.slice(1)) : resolve(home, path);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
