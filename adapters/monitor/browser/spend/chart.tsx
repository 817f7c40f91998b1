import type { SpendRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import type { Spend } from "../../src/wire.js";
import { dayName, money } from "../parts/format.js";
import { amount, inWords, type Measure, spendersOf, totalOf } from "./totals.js";

/** As many as the style sheet has patterns. With more teammates, the last stands for the rest. */
const PATTERNS = 6;

interface Series {
  name: string;
  rows: SpendRow[];
}

function seriesOf(rows: SpendRow[], measure: Measure): Series[] {
  const names = spendersOf(rows, measure);
  const own = names.length > PATTERNS ? names.slice(0, PATTERNS - 1) : names;
  const rest = rows.filter((row) => !own.includes(row.teammate ?? ""));
  return [
    ...own.map((name) => ({ name, rows: rows.filter((row) => row.teammate === name) })),
    ...(rest.length > 0 ? [{ name: `${names.length - own.length} others`, rows: rest }] : []),
  ];
}

/** The least round number that is not below `most`, and whose half is round too. */
function ceilingOf(most: number): number {
  const unit = 10 ** Math.floor(Math.log10(most));
  return unit * ([1, 2, 3, 4, 6, 8].find((times) => times * unit >= most) ?? 10);
}

/** A bar for each day, stacked by teammate. Teammates differ by pattern, and the table below has every figure. */
export function Chart({ spend, measure }: { spend: Spend; measure: Measure }): JSX.Element {
  const { days, rows, budgets } = spend;
  const series = seriesOf(rows, measure);
  const on = (day: string, some: SpendRow[]): SpendRow[] => some.filter((row) => row.day === day);
  const most = Math.max(...days.map((day) => totalOf(on(day, rows))[measure]));
  const daily = budgets.find(({ teammate, period }) => teammate === null && period === "day")?.usd;
  // A budget far above every bar would flatten them all.
  const limit = measure === "cost" && daily !== undefined && daily <= most * 3 ? daily : null;
  const top = ceilingOf(Math.max(most, limit ?? 0) || 1);
  const share = (value: number): string => `${(100 * value) / top}%`;
  const hasUnknown = measure === "cost" && totalOf(rows).unpriced > 0;
  const ticks = [...new Set([0, (days.length - 1) >> 1, days.length - 1])].map((index) => days[index] ?? "");
  return (
    <div class="chart">
      <div class="scale muted" aria-hidden="true">
        {most > 0 && [top, top / 2, 0].map((value) => <span key={value}>{amount(value, measure)}</span>)}
      </div>
      <div
        class="plot"
        role="img"
        aria-label={`A chart of ${measure} by day and teammate. The table “By day” has its figures.`}
      >
        {days.map((day) => {
          const total = totalOf(on(day, rows));
          const parts = series.map(({ name, rows }) => ({ name, ...totalOf(on(day, rows)) }));
          const lines = parts.flatMap((part) =>
            part.calls > 0 ? `${part.name}: ${inWords(part, measure)}` : [],
          );
          return (
            <div
              class="day"
              key={day}
              title={[`${dayName(day)}: ${inWords(total, measure) || "no calls"}`, ...lines].join("\n")}
            >
              {parts.map(
                (part, index) =>
                  part[measure] > 0 && (
                    <div key={part.name} class={`series-${index}`} style={{ height: share(part[measure]) }} />
                  ),
              )}
              {hasUnknown && total.unpriced > 0 && <span class="unknown">?</span>}
            </div>
          );
        })}
        {limit !== null && <div class="limit" style={{ bottom: share(limit) }} />}
      </div>
      <div class="days muted" aria-hidden="true">
        {ticks.map((day) => (
          <span key={day}>{dayName(day)}</span>
        ))}
      </div>
      <ul class="legend muted" aria-label="Legend">
        {series.map(({ name, rows }, index) => (
          <li key={name}>
            <span class={`swatch series-${index}`} /> {name}{" "}
            <strong>{inWords(totalOf(rows), measure)}</strong>
          </li>
        ))}
        {hasUnknown && (
          <li>
            <span class="unknown">?</span> Has calls of unknown cost
          </li>
        )}
        {limit !== null && (
          <li>
            <span class="swatch limit" /> The team's budget, {money(limit)} a day
          </li>
        )}
      </ul>
    </div>
  );
}
