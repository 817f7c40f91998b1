import type { RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import type { Snapshot } from "../../src/wire.js";
import { href, replaceRoute, runHref } from "../data/route.js";
import { isLive, titleOf } from "../data/runs.js";
import { Choices } from "../parts/choices.js";
import { clockTime } from "../parts/format.js";
import { useOneTabStop } from "../parts/keys.js";
import { Empty, Section } from "../parts/layout.js";
import { Badge, STATUSES } from "../parts/status.js";

/** In seconds. */
const SPANS: [string, string][] = [
  ["900", "15 min"],
  ["3600", "1 hour"],
  ["21600", "6 hours"],
  ["86400", "24 hours"],
];
const TICKS = [1, 0.75, 0.5, 0.25];

interface Bar {
  run: RunRow;
  from: number;
  to: number;
}

export function Timeline({ team, params }: { team: Snapshot; params: URLSearchParams }): JSX.Element {
  const { now, live, recent, stats } = team;
  const chosen = SPANS.find(([seconds]) => seconds === params.get("span"))?.[0] ?? "3600";
  const span = Number(chosen);
  const oneTabStop = useOneTabStop<HTMLDivElement>();
  const runs = new Map([...live, ...recent].map((run) => [run.run_id, run]));
  const bars = [...runs.values()]
    .map((run) => ({
      run,
      from: run.created_at,
      to: isLive(run) ? now : (run.completed_at ?? run.created_at),
    }))
    .filter(({ run, to }) => to >= now - span && run.status !== "waiting")
    .sort((a, b) => a.from - b.from);
  const teammates = [...new Set(bars.map(({ run }) => run.teammate))].sort();
  const total = stats.reduce((sum, { runs }) => sum + runs, 0);
  const partial = total > recent.length && (recent.at(-1)?.created_at ?? 0) > now - span;
  const legend = Object.values(STATUSES).filter((shown) =>
    bars.some(({ run }) => STATUSES[run.status] === shown),
  );
  const choose = (span: string): void => replaceRoute(href("now", { ...Object.fromEntries(params), span }));
  const choices = <Choices label="Span" choices={SPANS} chosen={chosen} choose={choose} />;
  return (
    <Section title="Timeline" aside={choices}>
      {bars.length === 0 ? (
        <Empty>Nobody ran in this time.</Empty>
      ) : (
        <div class="panel timeline" {...oneTabStop}>
          {teammates.map((name) => (
            <div class="row" key={name}>
              <span class="who">{name}</span>
              <Track bars={bars.filter(({ run }) => run.teammate === name)} start={now - span} span={span} />
            </div>
          ))}
          <div class="row">
            <div class="axis muted">
              {TICKS.map((share) => (
                <span key={share}>{clockTime(now - span * share)}</span>
              ))}
              <span>now</span>
            </div>
          </div>
          <p class="legend">
            {legend.map(({ label, tone }) => (
              <Badge key={label} tone={tone}>
                {label}
              </Badge>
            ))}
            {partial && (
              <span class="muted">Live runs and the newest {recent.length}. History has the rest.</span>
            )}
          </p>
        </div>
      )}
    </Section>
  );
}

/** One teammate's runs. Those that overlap are drawn below one another. */
function Track({ bars, start, span }: { bars: Bar[]; start: number; span: number }): JSX.Element {
  const percent = (at: number): number => Math.max(0, (100 * (at - start)) / span);
  const levelEnds: number[] = [];
  return (
    <div class="track">
      {bars.map(({ run, from, to }) => {
        const free = levelEnds.findIndex((end) => end <= from);
        const level = free === -1 ? levelEnds.length : free;
        levelEnds[level] = to;
        const { label, tone } = STATUSES[run.status];
        const title = `${label}, from ${clockTime(from)}: ${titleOf(run)}`;
        const style = {
          gridRow: `${level + 1}`,
          marginRight: `${100 - percent(to)}%`,
          width: `${percent(to) - percent(from)}%`,
        };
        return (
          <a key={run.run_id} class={`bar ${tone}`} style={style} href={runHref(run.run_id)} title={title}>
            <span class="unseen">{title}</span>
          </a>
        );
      })}
    </div>
  );
}
