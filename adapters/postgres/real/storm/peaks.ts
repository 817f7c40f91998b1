import { linesOf } from "./diary.js";
import type { Evidence } from "./evidence.js";

// The most runs that were at work at once, in each group.

type Move = { run: string; by: 1 | -1 };
type GroupOf = (run: string) => string | undefined;

/** By the order in which the observer heard of starts and endings. */
export function peaksInLedger({ events }: Evidence, groupOf: GroupOf): Map<string, number> {
  const started = new Set(events.filter(({ type }) => type === "started").map(({ runId }) => runId));
  const moves = events
    .filter(({ type, runId }) => started.has(runId) && (type === "started" || type === "ended"))
    .map(({ type, runId }): Move => ({ run: runId, by: type === "started" ? 1 : -1 }));
  return peaksOf(moves, groupOf);
}

/** By the workers' own diaries. A child is at work until it finishes, or its process is killed or paused. */
export function peaksInDiaries({ lines }: Evidence, groupOf: GroupOf): Map<string, number> {
  const finished = new Map(linesOf(lines, "finished").map(({ run, at }) => [run, at]));
  const lastSeen = new Map(lines.map(({ machine, at }) => [machine, at]));
  const moves = linesOf(lines, "launched").flatMap(({ run, at, machine }): (Move & { at: number })[] => {
    const pausedAt = machine.pause && at <= machine.pause.from ? machine.pause.from : Infinity;
    const end = Math.min(finished.get(run) ?? lastSeen.get(machine) ?? at, pausedAt);
    return [
      { run, by: 1, at },
      { run, by: -1, at: end },
    ];
  });
  return peaksOf(
    moves.sort((a, b) => a.at - b.at || a.by - b.by),
    groupOf,
  );
}

function peaksOf(moves: Move[], groupOf: GroupOf): Map<string, number> {
  const [now, peaks] = [new Map<string, number>(), new Map<string, number>()];
  for (const { run, by } of moves) {
    const group = groupOf(run);
    if (group === undefined) continue;
    const count = (now.get(group) ?? 0) + by;
    now.set(group, count);
    peaks.set(group, Math.max(count, peaks.get(group) ?? 0));
  }
  return peaks;
}
