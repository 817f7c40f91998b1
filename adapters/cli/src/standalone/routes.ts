import type { Teammate } from "@hermes-teammates/roster";
import { keyProblems, keyVariablesOf, providersOf, type Variables } from "./access.js";
import type { Connections } from "./connections.js";

export const NO_ENDPOINT = "There is no endpoint; add one, or give the teammate a route from providers.";

/** Why the file gives a teammate, or one of its fallbacks, no model to call. */
export function routeProblems({ endpoint, providers }: Connections, teammate: Teammate): string[] {
  const { agent, route, model, fallback } = teammate;
  if (agent) return [];
  const known = Object.keys(providers).join(", ");
  const unknown = (field: string, name: string | null | undefined): string | false =>
    typeof name === "string" &&
    !Object.hasOwn(providers, name) &&
    `${field} names "${name}"; add a provider of that name to providers${known && `, or use one of ${known}`}`;
  const lacksModel = route && !model && Object.hasOwn(providers, route) && !providers[route]?.model;
  return [
    unknown("route", route),
    !route && !endpoint && NO_ENDPOINT,
    lacksModel && `model is missing; name one here, or in providers.${route}.model`,
    ...(fallback ?? []).map((other, index) => unknown(`fallback.${index}.route`, other.route)),
  ].filter((problem) => typeof problem === "string");
}

/** What is wrong with the keys of a teammate's provider, and of its fallbacks'. */
function missingKeys(project: Connections, teammate: Teammate, variables: Variables): string[] {
  const { agent, route, fallback } = teammate;
  const used = agent ? [] : [route, ...(fallback ?? []).map((other) => other.route ?? route)];
  return providersOf(project)
    .filter((provider) => used.includes(provider.route))
    .flatMap(({ spec, place }) => keyProblems(project, keyVariablesOf(spec, place), variables));
}

/** The teammates that lack a key, each with why. */
export function stoppedByKeys(
  project: Connections,
  teammates: Teammate[],
  variables: Variables,
): Map<string, string[]> {
  const judged = teammates.map((one) => [one.name, missingKeys(project, one, variables)] as const);
  return new Map(judged.filter(([, problems]) => problems.length > 0));
}
