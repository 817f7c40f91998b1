import { dirname, join, sep } from "node:path";
import { SCOPE, type WorkspacePackage } from "./workspace.js";

/** A package may import only those of earlier layers. */
const LAYERS = [
  ["text"],
  ["roster", "context", "ledger", "lane", "relay", "workspace"],
  ["team", "board"],
  ["monitor", "mock-host", "ai-sdk", "mcp", "acp", "postgres"],
  ["cli"],
  ["hermes"],
];
/** These run anywhere, so they import nothing from outside the workspace, not even Node's own modules. */
const PURE = ["text", "context", "lane", "relay"];

const IMPORT = /(?:\bfrom|\bimport)\s*\(?\s*"([^"\n]+)"(?=\s*[;)])/g;

const layerOf = (name: string): number => LAYERS.findIndex((layer) => layer.includes(name));

/** What a source file imports or exports from, be it only types. */
export function specifiersIn(source: string): string[] {
  return [...source.matchAll(IMPORT)].map(([, specifier = ""]) => specifier);
}

/** What is wrong with the imports of one source file. `adapters` names the packages in that folder. */
export function importProblems(
  owner: WorkspacePackage,
  file: string,
  source: string,
  adapters: string[],
): string[] {
  if (layerOf(owner.name) < 0) return [`${owner.name} has no layer`];
  return specifiersIn(source).flatMap((specifier) => {
    const problem = problemOf(owner, file, specifier, adapters);
    return problem ? [`"${specifier}" ${problem}`] : [];
  });
}

function problemOf(
  { name, folder, dependencies }: WorkspacePackage,
  file: string,
  specifier: string,
  adapters: string[],
): string | null {
  if (specifier.startsWith("."))
    return join(dirname(file), specifier).startsWith(folder + sep) ? null : "reaches out of its package";
  const target = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  if (target.startsWith(SCOPE)) {
    const imported = target.slice(SCOPE.length);
    if (adapters.includes(imported) && !adapters.includes(name))
      return "is in adapters/, which packages/ never imports";
    if (layerOf(imported) >= layerOf(name)) return `is not below ${name}`;
  } else if (PURE.includes(name)) {
    return `would make ${name} impure`;
  }
  return target.startsWith("node:") || dependencies.includes(target) ? null : "is not a declared dependency";
}
