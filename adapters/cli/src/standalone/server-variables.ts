import { isPrivateWhenPassed, secretsInArguments } from "@hermes-teammates/team";
import type { Project, ServerSpec } from "./project.js";
import { knownSecrets } from "./secrets.js";

/** The user's own variables that this server is given. */
export function passedTo({ pass_env }: ServerSpec): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).flatMap(([name, value]) =>
      pass_env.includes(name) && value !== undefined ? [[name, value]] : [],
    ),
  );
}

export function privateVariablesOf({ servers }: Project): Record<string, string> {
  const passed = Object.values(servers).flatMap((spec) => Object.entries(passedTo(spec)));
  return Object.fromEntries(passed.filter(([name]) => isPrivateWhenPassed(name)));
}

/** Those that the project points to, and those that a server gets as an argument, such as `--token KEY`. */
export function serverSecretsOf(project: Project): string[] {
  const inArguments = Object.values(project.servers).flatMap(({ args }) => secretsInArguments(args));
  return [...knownSecrets(project, process.env), ...inArguments];
}
