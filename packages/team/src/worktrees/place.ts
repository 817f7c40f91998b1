import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Card } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import type { Repository } from "@hermes-teammates/workspace";
import { Refusal } from "../errors.js";
import type { Host } from "../host.js";
import type { Git } from "./git.js";

// Where a teammate's settings, and a card's own wishes, say that work is to be done.

export interface Places {
  host: Pick<Host, "workingFolder">;
  git: Git;
}

/** Refuses a teammate whose `workspace` or `folder` cannot be used from this conversation. */
export async function requirePlace(places: Places, teammate: Teammate, conversation: string): Promise<void> {
  if (teammate.workspace) await targetOf(await repositoryOf(places, teammate, conversation), teammate);
  else if (teammate.folder) await plainFolderOf(places, teammate, conversation, null);
}

export async function repositoryOf(
  places: Places,
  { name, workspace }: Teammate,
  conversation: string,
): Promise<Repository> {
  const folder = await resolved(places, workspace?.repo ?? ".", conversation);
  return places.git.open(folder).catch((cause) => {
    throw unavailable(`${name} has a workspace, which needs a git repository. ${cause.message}`);
  });
}

/** The branch that new work starts from, and its tip. */
export async function targetOf(
  repository: Repository,
  { name, workspace }: Teammate,
): Promise<{ target: string; tip: string }> {
  const target = workspace?.base ?? (await repository.currentBranch());
  if (!target)
    throw unavailable(
      `${repository.root} is on no branch. Check one out, or set workspace.base for ${name}.`,
    );
  const tip = await repository.tipOf(target);
  if (!tip)
    throw unavailable(
      `${repository.root} has no commit on a branch named ${target}, which ${name} starts from.`,
    );
  return { target, tip };
}

/** The branch that the card asks for. The place of a worktree is ours to choose, so the card may name only the repository. */
export function branchAskedFor(card: Card | null, { root }: Repository, { name }: Teammate): string | null {
  const asked = card?.workspace;
  if (!asked) return null;
  if (asked.kind === "worktree" && (asked.path === null || real(asked.path) === real(root)))
    return asked.branch;
  throw unavailable(
    `Card ${card.id} asks for ${asked.path}, but ${name} works in a worktree of ${root}. Name that repository, or no workspace.`,
  );
}

/** The folder of a teammate that has no workspace. Undefined if neither its settings nor its card name one. */
export async function plainFolderOf(
  places: Places,
  teammate: Teammate,
  conversation: string,
  card: Card | null,
): Promise<string | undefined> {
  const asked = card?.workspace;
  if (!asked && !teammate.folder) return undefined;
  if (asked?.kind === "worktree")
    throw unavailable(
      `Card ${card?.id} asks for a worktree, and ${teammate.name} has no workspace. Give it one in the settings.`,
    );
  const allowed = await resolved(places, teammate.folder ?? ".", conversation);
  const folder = resolve(allowed, asked?.path ?? ".");
  if (pathWithin(real(allowed), real(folder)) === null)
    throw unavailable(
      `Card ${card?.id} asks for ${folder}, which is outside ${allowed}, the folder of ${teammate.name}.`,
    );
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw unavailable(`${teammate.name} is to work in ${folder}, which is not a folder.`);
  return folder;
}

/** Those of the files and folders that are in the repository, by their own paths and by where they link to. */
export function pathsIn({ root }: Repository, paths: readonly string[]): string[] {
  const spellings = paths.flatMap((path) => [
    join(real(join(path, "..")), path.split(sep).at(-1) ?? ""),
    real(path),
  ]);
  return [...new Set(spellings.flatMap((path) => pathWithin(real(root), path) ?? []))];
}

/** With slashes, as git writes it. Empty for the folder itself, and null for a path outside it. */
function pathWithin(folder: string, path: string): string | null {
  const parts = relative(folder, path).split(sep);
  return parts[0] === ".." || isAbsolute(parts.join(sep)) ? null : parts.join("/");
}

async function resolved({ host }: Places, path: string, conversation: string): Promise<string> {
  if (/^~($|\/)/.test(path)) return join(homedir(), path.slice(1));
  if (isAbsolute(path)) return path;
  const folder = await host.workingFolder?.(conversation);
  if (!folder)
    throw unavailable(
      `This conversation has no folder for "${path}" to start from. Give a full path in the settings.`,
    );
  return resolve(folder, path);
}

function real(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

function unavailable(message: string): Refusal {
  return new Refusal("workspace_unavailable", message);
}
