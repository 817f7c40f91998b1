import { availableParallelism, cpus, loadavg, type } from "node:os";
import type { Row, Target } from "./row.js";

const HEAD = ["Measure", "Against", "Baseline", "Ours", "Ratio", "Target", "Reached"];
const FIGURE_COLUMNS = new Set(["Baseline", "Ours", "Ratio"]);

/** Prints the rows with what they were measured on, and fails the process if a gate was missed. */
export function report(rows: Row[], versions: Record<string, string>, { json }: { json: boolean }): void {
  const setting = {
    ...versions,
    machine: `${type()}, ${availableParallelism()} × ${cpus()[0]?.model}`,
    load: loadavg()[0]?.toFixed(2),
  };
  const facts = Object.entries(setting).map(([name, value]) => `${name}: ${value}`);
  const text = json ? JSON.stringify({ setting, rows }, null, 2) : [...facts, "", table(rows)].join("\n");
  process.stdout.write(`${text}\n`);
  if (rows.some(({ gate, reached }) => gate && !reached)) process.exitCode = 1;
}

/** Markdown, aligned so that it also reads at a terminal. */
export function table(rows: Row[]): string {
  const body = rows.map(cellsOf);
  const widths = HEAD.map((title, column) =>
    Math.max(title.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string => {
    const padded = HEAD.map((title, column) => {
      const [cell = "", width = 0] = [cells[column], widths[column]];
      return FIGURE_COLUMNS.has(title) ? cell.padStart(width) : cell.padEnd(width);
    });
    return `| ${padded.join(" | ")} |`;
  };
  return [HEAD, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

function cellsOf({ name, against, unit, baseline, ours, ratio, target, reached }: Row): string[] {
  return [
    `${name} (${unit})`,
    against,
    figure(baseline),
    figure(ours),
    ratio === null ? "" : `${ratio.toFixed(3)}×`,
    describe(target),
    reached ? "yes" : "NO",
  ];
}

function describe({ times, plus }: Target): string {
  const terms = [times === undefined ? [] : `${times}×`, plus === undefined ? [] : figure(plus)];
  return `≤ ${terms.flat().join(" + ")}`;
}

function figure(value: number): string {
  return value.toLocaleString(
    "en-US",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}
