import { secretsIn } from "@hermes-teammates/team";
import { programsOf, providerVariables, remoteVariables, valuesOf } from "./access.js";
import { databaseSecrets } from "./database.js";
import type { Project } from "./project.js";

/** Those that the variables' names give away, and those that the team's file points to. */
export function knownSecrets(project: Project | null, variables: NodeJS.ProcessEnv): string[] {
  const passed = (names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, variables[name]]));
  const sent = project ? [...providerVariables(project), ...remoteVariables(project)] : [];
  return [
    ...secretsIn(variables),
    ...Object.values(valuesOf(sent, variables)).flatMap((key) => secretsIn({ key })),
    ...(project?.database?.secrets ?? databaseSecrets(project?.databaseVariable, variables)),
    ...secretsIn({ secret: variables[project?.secretVariable ?? ""] }),
    ...(project ? programsOf(project) : []).flatMap(([, { env, pass_env }]) => [
      ...secretsIn(env),
      ...secretsIn({ ...passed(pass_env) }, { arePrivate: true }),
    ]),
  ];
}
