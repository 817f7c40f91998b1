// Fails if any package's source imports against the one direction.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { importProblems } from "./import-rules.js";
import { ROOT, workspacePackages } from "./workspace.js";

const isSource = (file: string): boolean => /\.tsx?$/.test(file) && !/\.test\.ts$|(^|\/)testing\//.test(file);

const sources = workspacePackages().flatMap((owner) =>
  readdirSync(join(owner.folder, "src"), { recursive: true, encoding: "utf8" })
    .filter(isSource)
    .map((file) => ({ owner, file: join(owner.folder, "src", file) })),
);
const problems = sources.flatMap(({ owner, file }) =>
  importProblems(owner, file, readFileSync(file, "utf8")).map(
    (problem) => `${relative(ROOT, file)}: ${problem}`,
  ),
);
console.log(problems.join("\n") || `Imports point one way in ${sources.length} files.`);
process.exitCode = problems.length > 0 ? 1 : 0;
