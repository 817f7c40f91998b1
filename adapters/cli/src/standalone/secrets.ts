import { secretsIn } from "@hermes-teammates/team";
import type { Project } from "./project.js";

/** Those that the variables' names give away, and those that the team's file points to. */
export function knownSecrets(project: Project | null, variables: NodeJS.ProcessEnv): string[] {
  const passed = (names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, variables[name]]));
  return [
    ...secretsIn(variables),
    ...secretsIn({ key: variables[project?.endpoint.api_key_env ?? ""] }),
    ...secretsIn({ secret: variables[project?.secretVariable ?? ""] }),
    ...Object.values(project?.servers ?? {}).flatMap(({ env, pass_env }) => [
      ...secretsIn(env),
      ...secretsIn({ ...passed(pass_env) }, { arePrivate: true }),
    ]),
  ];
}
