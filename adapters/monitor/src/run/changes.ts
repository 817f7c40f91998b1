import type { FileDiff } from "@hermes-teammates/team";
import { createPatch } from "diff";
import parseDiff from "parse-diff";
import { type ChangedFile, RUN_LIMITS } from "./wire.js";

export function changedFile({ patch, ...file }: FileDiff): ChangedFile {
  if (patch === null) return { ...file, hunks: null };
  // A file that becomes a link has two parts.
  const parts = parseDiff(patch);
  const hunks = parts
    .flatMap(({ chunks }) => chunks)
    .map(({ content, oldStart, newStart, changes }) => ({
      heading: content,
      oldStart,
      newStart,
      lines: changes.map((change) => change.content),
    }));
  const modes = { from: parts[0]?.oldMode, to: parts.at(-1)?.newMode };
  const sum = (name: "additions" | "deletions"): number =>
    parts.reduce((total, part) => total + part[name], 0);
  return {
    ...file,
    // Git counts no lines in a text that holds a NUL, although its lines are shown.
    ...(hunks.length > 0 && { added: sum("additions"), removed: sum("deletions") }),
    hunks,
    ...(modes.from !== modes.to && { modes }),
  };
}

/** Two results, as the change to one file. */
export function changedText(before: string, after: string): ChangedFile[] {
  if (before === after) return [];
  const patch = createPatch("result", `${before}\n`, `${after}\n`, "", "", {
    context: 3,
    timeout: RUN_LIMITS.compareMs,
  });
  const file = { path: "The result", status: "modified", added: null, removed: null } as const;
  return [{ ...changedFile({ ...file, patch: patch ?? null }), isText: true }];
}
