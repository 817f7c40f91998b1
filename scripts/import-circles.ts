import { dirname, join } from "node:path";
import { specifiersIn } from "./import-rules.js";

/** Circles of relative imports among `sources`, which maps each file to its text. Each ends where it began. */
export function importCircles(sources: Map<string, string>): string[][] {
  const circles: string[][] = [];
  const visited = new Set<string>();

  function visit(file: string, trail: string[]): void {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of importsOf(file, sources)) visit(imported, [...trail, file]);
  }

  for (const file of sources.keys()) visit(file, []);
  return circles;
}

function importsOf(file: string, sources: Map<string, string>): string[] {
  const relative = new Set(
    specifiersIn(sources.get(file) ?? "").filter((specifier) => specifier.startsWith(".")),
  );
  return [...relative]
    .map((specifier) => join(dirname(file), specifier).replace(/\.(js|tsx?)$/, ""))
    .flatMap((stem) => [`${stem}.ts`, `${stem}.tsx`].filter((candidate) => sources.has(candidate)));
}
