import { isPrivateWhenPassed, secretsInArguments } from "@hermes-teammates/team";
import { programsOf, remoteVariables, valuesOf } from "./access.js";
import type { ProgramSpec } from "./connections.js";
import type { Project } from "./project.js";
import { knownSecrets } from "./secrets.js";

/** The user's own variables that this server is given. */
export function passedTo({ pass_env }: ProgramSpec): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      pass_env.includes(name) && value !== undefined ? [[name, value]] : [],
    ),
  );
}

export function privateVariablesOf(project: Project): Record<string, string> {
  const passed = [
    ...programsOf(project).flatMap(([, spec]) => Object.entries(passedTo(spec))),
    ...Object.entries(valuesOf(remoteVariables(project), process.env)),
  ];
  return Object.fromEntries(passed.filter(([name]) => isPrivateWhenPassed(name)));
}

/** Those that the project points to, and those that a server gets as an argument, such as `--token KEY`. */
export function serverSecretsOf(project: Project): string[] {
  const inArguments = programsOf(project).flatMap(([, { args }]) => secretsInArguments(args));
  return [...knownSecrets(project, process.env), ...inArguments];
}
