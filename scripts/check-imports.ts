// Fails if any package's source imports against the one direction, or if files import each other in a circle.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { importCircles } from "./import-circles.js";
import { importProblems } from "./import-rules.js";
import { ROOT, workspacePackages } from "./workspace.js";

const isSource = (file: string): boolean => /\.tsx?$/.test(file) && !/\.test\.ts$|(^|\/)testing\//.test(file);

/** Each source file under `folder`, with its text. */
function sourcesIn(folder: string): Map<string, string> {
  return new Map(
    readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, string][] => {
      const path = join(folder, entry.name);
      if (entry.isDirectory())
        return ["node_modules", "dist"].includes(entry.name) ? [] : [...sourcesIn(path)];
      return isSource(relative(ROOT, path)) ? [[path, readFileSync(path, "utf8")]] : [];
    }),
  );
}

const fromRoot = (path: string): string => relative(ROOT, path);
const packages = workspacePackages();
const adapters = packages
  .filter(({ folder }) => fromRoot(folder).startsWith("adapters"))
  .map(({ name }) => name);

const wrongWays = packages.flatMap((owner) =>
  [...sourcesIn(join(owner.folder, "src"))].flatMap(([file, source]) =>
    importProblems(owner, file, source, adapters).map((problem) => `${fromRoot(file)}: ${problem}`),
  ),
);
const circles = [...packages.map(({ folder }) => folder), join(ROOT, "simulation")]
  .flatMap((folder) => importCircles(sourcesIn(folder)))
  .map((circle) => `An import circle: ${circle.map(fromRoot).join(" → ")}`);

const problems = [...wrongWays, ...circles];
console.log(problems.join("\n") || `Imports point one way in ${packages.length} packages.`);
process.exitCode = problems.length > 0 ? 1 : 0;
