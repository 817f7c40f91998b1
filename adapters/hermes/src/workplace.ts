import { execFile } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { relative, sep } from "node:path";
import { promisify } from "node:util";
import type { WorkPlace } from "@hermes-teammates/team";
import type { ChildWork } from "./shim.js";

const GIT_MS = 10_000;

interface Whereabouts {
  /** Null if whatever the child changed is in the folder that it was given. */
  elsewhere: WorkPlace | null;
  warnings: string[];
}

const IN_ITS_FOLDER: Whereabouts = { elsewhere: null, warnings: [] };

/** Whether a check that runs on this machine, in the child's folder, would see the child's work. */
export async function whereWorkIs(work: ChildWork): Promise<Whereabouts> {
  const { folder, backend, mounted, worktree } = work;
  // Hermes removes a worktree in which nothing changed.
  if (worktree && existsSync(worktree))
    return { elsewhere: { folder: worktree, branch: await branchOf(worktree) }, warnings: [] };
  if ((work.isolates && !work.entered) || (backend === null && work.mayHaveChanged))
    return unknown("Hermes did not say in which folder the teammate worked.");
  if (!work.mayHaveChanged) return IN_ITS_FOLDER;
  if (backend !== "local")
    return mounted && isInside(folder, mounted)
      ? IN_ITS_FOLDER
      : unknown(`It worked on Hermes' ${backend} terminal backend, whose files a check cannot see.`);
  // Removing the worktree has also removed the way to resolve its path.
  const outside = work.editedIn.find(
    (place) => !isInside(place, folder) && !(worktree && place.startsWith(worktree)),
  );
  return outside ? { elsewhere: { folder: outside, branch: null }, warnings: [] } : IN_ITS_FOLDER;
}

function unknown(why: string): Whereabouts {
  return { elsewhere: { folder: null, branch: null }, warnings: [why] };
}

function isInside(path: string, folder: string): boolean {
  const real = (name: string): string => (existsSync(name) ? realpathSync(name) : name);
  return relative(real(folder), real(path)).split(sep)[0] !== "..";
}

function branchOf(worktree: string): Promise<string | null> {
  return promisify(execFile)("git", ["symbolic-ref", "--short", "HEAD"], {
    cwd: worktree,
    timeout: GIT_MS,
  }).then(
    ({ stdout }) => stdout.trim(),
    () => null,
  );
}
