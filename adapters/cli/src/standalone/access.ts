import type { Access, Connections, ProgramSpec, ProviderSpec } from "./connections.js";

export type Variables = Record<string, string | undefined>;

/** A variable whose value is sent as a key or a header, and where the file names it. */
export interface KeyVariable {
  variable: string;
  place: string[];
}

/** The endpoint, which has no route, and the other providers. */
export function providersOf({
  endpoint,
  providers,
}: Connections): { route: string | null; place: string[]; spec: ProviderSpec }[] {
  return [
    ...(endpoint ? [{ route: null, place: ["endpoint"], spec: endpoint }] : []),
    ...Object.entries(providers).map(([route, spec]) => ({ route, place: ["providers", route], spec })),
  ];
}

export function programsOf({ servers }: Connections): [string, ProgramSpec][] {
  return Object.entries(servers).flatMap(([name, spec]) => ("url" in spec ? [] : [[name, spec]]));
}

export function keyVariablesOf({ api_key_env, headers_env }: Access, place: string[]): KeyVariable[] {
  return [
    ...(api_key_env ? [{ variable: api_key_env, place: [...place, "api_key_env"] }] : []),
    ...Object.entries(headers_env).map(([header, variable]) => ({
      variable,
      place: [...place, "headers_env", header],
    })),
  ];
}

export function providerVariables(project: Connections): KeyVariable[] {
  return providersOf(project).flatMap(({ spec, place }) => keyVariablesOf(spec, place));
}

export function remoteVariables({ servers }: Connections): KeyVariable[] {
  return Object.entries(servers).flatMap(([name, spec]) =>
    "url" in spec ? keyVariablesOf(spec, ["mcp_servers", name]) : [],
  );
}

/** Those that are set, by name. */
export function valuesOf(named: KeyVariable[], variables: Variables): Record<string, string> {
  const values = named.map(({ variable }) => [variable, variables[variable]?.trim()]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/** What a message calls a provider's key. */
export function whoseKey({ place: [section, route] }: KeyVariable): string {
  return section === "endpoint" ? "the endpoint's key" : `the key of provider ${route}`;
}

/** What is wrong with the values of these variables, each at its line. No value is quoted. */
export function keyProblems({ locate }: Connections, named: KeyVariable[], variables: Variables): string[] {
  return named.flatMap(({ variable, place }) => {
    const value = variables[variable]?.trim();
    const isHeader = place.at(-2) === "headers_env";
    if (value && (isHeader ? /^[ -~]+$/ : /^[!-~]+$/).test(value)) return [];
    const fault = value
      ? `holds ${isHeader ? "a character that no header" : "a space or a character that no key"} has; set it again`
      : "is not set; set it, or remove this line if no key is needed";
    return [locate(place, `names ${variable}, which ${fault}`)];
  });
}

/** The key and the headers that one provider or server gets, and nothing of any other's. */
export function credentialsOf(
  { api_key_env, headers, headers_env }: Access,
  variables: Variables,
): { key: string | undefined; headers: Record<string, string> } {
  const secret = Object.entries(headers_env).map(([header, name]) => [header, variables[name]?.trim() ?? ""]);
  return {
    key: api_key_env && variables[api_key_env]?.trim(),
    headers: { ...headers, ...Object.fromEntries(secret) },
  };
}
