import { readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { readYaml, resolvePath, type Teammate } from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import { messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { parseRoutine, type Routine } from "./definition.js";

export interface Routines {
  valid: Routine[];
  invalid: { name: string; errors: string[] }[];
  /** Those of the invalid routines, and of the folder. */
  errors: string[];
  /** The resolved `routines_dir`. */
  folder: string | null;
}

interface Sources {
  routines: Record<string, unknown>;
  routines_dir: string;
}

interface Written {
  name: string;
  place: string;
  read(): ReturnType<typeof readYaml>;
}

const ROUTINE_FILE = /^[^.].*\.(ya?ml|json)$/i;

/** Gives a function that reads the routines as they are now, and parses them only when something has changed. */
export function createRoutineLoader(
  home: string,
): (from: Sources, teammates: readonly Teammate[]) => Routines {
  let last: { stamp: string; routines: Routines } | undefined;
  return ({ routines: inline, routines_dir }, teammates) => {
    const folder = routines_dir ? resolvePath(routines_dir, home) : null;
    const { files, errors } = filesIn(folder);
    const stamp = JSON.stringify([
      inline,
      folder,
      errors,
      files.map(stampOf),
      teammates.map(({ name }) => name),
    ]);
    if (last?.stamp === stamp) return last.routines;
    const written: Written[] = [
      ...Object.entries(inline).map(([name, value]) => ({
        name,
        place: "the settings",
        read: () => ({ ok: true as const, value, lineOf: () => null }),
      })),
      ...files.map((path) => ({ name: parse(path).name, place: path, read: () => readYaml(path) })),
    ];
    const routines: Routines = { valid: [], invalid: [], errors, folder };
    for (const one of written) add(routines, one, outcomeOf(one, written, teammates));
    last = { stamp, routines };
    return routines;
  };
}

function outcomeOf(one: Written, all: Written[], teammates: readonly Teammate[]): Routine | string[] {
  const twin = all.find((other) => other !== one && other.name === one.name);
  if (twin) return [`it is also defined in ${twin.place}`];
  const file = one.read();
  return file.ok ? parseRoutine(one.name, file.value, teammates) : file.errors;
}

function add(routines: Routines, { name, place }: Written, outcome: Routine | string[]): void {
  if (!Array.isArray(outcome)) {
    routines.valid.push(outcome);
    return;
  }
  const errors = outcome
    .slice(0, LIMITS.notes)
    .map(
      (problem) =>
        `Routine ${cut(name, LIMITS.rosterTextChars)}, in ${place}: ${problem.replace(/\.?$/, ".")}`,
    );
  routines.invalid.push({ name, errors });
  routines.errors.push(...errors);
}

function filesIn(folder: string | null): { files: string[]; errors: string[] } {
  try {
    const names = folder ? readdirSync(folder).filter((name) => ROUTINE_FILE.test(name)) : [];
    return { files: names.sort().map((name) => join(folder ?? "", name)), errors: [] };
  } catch (error) {
    return { files: [], errors: [`Setting routines_dir must be a folder. ${messageOf(error)}`] };
  }
}

function stampOf(path: string): unknown[] {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [path, ino, size, mtimeMs, ctimeMs];
  } catch {
    // Reading it will say why.
    return [path];
  }
}
