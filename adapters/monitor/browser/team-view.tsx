import type { Overview, TeammateView } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { href } from "./data/route.js";
import { sumOf } from "./data/runs.js";
import { FAILED } from "./history/filter.js";
import { ago, count, counted, duration, roughly } from "./parts/format.js";
import { Empty, Facts, Notice, Verbatim } from "./parts/layout.js";
import { Badge } from "./parts/status.js";
import { toolFacts } from "./parts/tool-facts.js";

export function TeamView({ team }: { team: Overview }): JSX.Element {
  const names = new Set([
    ...team.teammates.map(({ name }) => name),
    ...team.stats.map((one) => one.teammate),
  ]);
  return (
    <div class="stack">
      <h1>Team</h1>
      {team.problems.map((problem) => (
        <Notice tone="bad" key={problem}>
          {problem}
        </Notice>
      ))}
      {team.invalid.map(({ name, source, errors }) => (
        <Notice tone="bad" key={`${source}/${name}`}>
          <strong>{name}</strong> ({source}) cannot be given work:{errors.map((error) => `\n• ${error}`)}
        </Notice>
      ))}
      {names.size === 0 && (
        <Empty>There are no teammates yet. Add some to the roster, and they appear here.</Empty>
      )}
      <div class="teammates">
        {[...names].map((name) => (
          <Teammate key={name} name={name} team={team} />
        ))}
      </div>
    </div>
  );
}

function Teammate({ name, team }: { name: string; team: Overview }): JSX.Element {
  const teammate = team.teammates.find((one) => one.name === name);
  const stats = team.stats.find((one) => one.teammate === name);
  const working = team.live.filter((run) => run.teammate === name).length;
  return (
    <article class="panel stack" aria-label={name}>
      <div>
        <div class="spread">
          <h2>{name}</h2>
          {teammate?.on_this_host?.can_launch === false && <Badge tone="bad">Cannot launch</Badge>}
          {working > 0 && <Badge tone="working">{working} live</Badge>}
        </div>
        <p class="muted">{teammate ? words(teammate.definition.description) : "Known only from its runs."}</p>
      </div>
      {stats ? <TrackRecord stats={stats} now={team.now} /> : <p class="muted">No runs yet.</p>}
      {teammate && <Definition teammate={teammate} />}
    </article>
  );
}

function TrackRecord({ stats, now }: { stats: Overview["stats"][number]; now: number }): JSX.Element {
  const runs = (status: string, words: string, total: number): JSX.Element => (
    <a
      class="target"
      href={href("history", { teammate: stats.teammate, status })}
      aria-label={`${count(total)} ${words}`}
    >
      {count(total)}
    </a>
  );
  const figures = {
    Succeeded: runs("succeeded", "succeeded", stats.succeeded),
    Failed: runs(FAILED, "failed", stats.failed),
    Stopped: runs("cancelled", "stopped", stats.cancelled),
    "Median time": duration(stats.medianDurationSeconds),
    "Tokens in": roughly(sumOf(stats.tokensInput, stats.tokensCacheRead, stats.tokensCacheWrite)),
    "Tokens out": roughly(stats.tokensOutput),
  };
  return (
    <div class="record">
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">
        <a class="target" href={href("history", { teammate: stats.teammate })}>
          {counted(stats.runs, "run")}
        </a>
        , the last {ago(stats.lastRunAt, now)}
      </p>
    </div>
  );
}

function Definition({ teammate }: { teammate: TeammateView }): JSX.Element {
  const { description, instructions, toolsets, tools, ...rest } = teammate.definition;
  const here = teammate.on_this_host;
  const others = Object.entries(rest).map(([key, value]) => [
    key.replaceAll("_", " "),
    key === "output_schema" ? JSON.stringify(value) : words(value),
  ]);
  return (
    <>
      {here?.problems.map((problem) => (
        <Notice tone="bad" key={problem}>
          {problem}
        </Notice>
      ))}
      {[...new Set([...teammate.warnings, ...(here?.warnings ?? [])])].map((warning) => (
        <Notice tone="waiting" key={warning}>
          {warning}
        </Notice>
      ))}
      <Facts
        facts={{
          ...toolFacts(
            Array.isArray(toolsets) ? toolsets : null,
            teammate.tools,
            here?.can_launch === false ? [] : here?.tools,
          ),
          "Runs on": here?.model,
          ...Object.fromEntries(others),
          "Defined in": teammate.source,
          "Role hash": <code>{teammate.role_hash}</code>,
        }}
      />
      {Boolean(instructions) && (
        <details>
          <summary>Instructions</summary>
          <Verbatim text={words(instructions)} />
        </details>
      )}
    </>
  );
}

/** A setting's value on one line, such as "by: reviewer, approve: yes". */
function words(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${words(inner)}`)
    .join(", ");
}
