import type { SpendRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Spend, Update } from "../../src/wire.js";
import { href, replaceRoute } from "../data/route.js";
import { useResource } from "../data/use-resource.js";
import { Choices } from "../parts/choices.js";
import { counted, dayName } from "../parts/format.js";
import { Empty, Loading, Notice, Section } from "../parts/layout.js";
import { Budgets } from "./budgets.js";
import { Chart } from "./chart.js";
import { caveatsOf, inWords, type Measure, spendersOf, totalOf } from "./totals.js";

const SPANS = ["7", "30", "90"].map((days): [string, string] => [days, `${days} days`]);
const MEASURES: [Measure, string][] = [
  ["cost", "Cost"],
  ["tokens", "Tokens"],
];
/** Every time zone's day starts on a quarter of an hour. */
const QUARTER_SECONDS = 900;

export function SpendView({ team, params }: { team: Update; params: URLSearchParams }): JSX.Element {
  const days = params.get("days") ?? "30";
  const measure = params.get("measure") === "tokens" ? "tokens" : "cost";
  const until = String(team.now - (team.now % QUARTER_SECONDS));
  const {
    value: spend,
    failure,
    reload,
  } = useResource<Spend>(`/api/spend?${new URLSearchParams({ days, until })}`);
  useEffect(reload, [team]);
  const show = (change: Record<string, string>): void =>
    replaceRoute(href("spend", { days, measure, ...change }));
  return (
    <>
      <div class="stack">
        <div class="spread">
          <h1>Spend</h1>
          <div class="spread muted">
            <Choices
              label="Measure"
              choices={MEASURES}
              chosen={measure}
              choose={(measure) => show({ measure })}
            />
            <Choices label="Span" choices={SPANS} chosen={days} choose={(days) => show({ days })} />
          </div>
        </div>
        {failure && <Notice tone="bad">{failure.message}</Notice>}
        {spend ? <Summary spend={spend} measure={measure} /> : !failure && <Loading />}
      </div>
      {spend && <Budgets budgets={spend.budgets} />}
      {spend?.rows[0] && <ByDay spend={spend} measure={measure} />}
    </>
  );
}

function Summary({ spend, measure }: { spend: Spend; measure: Measure }): JSX.Element {
  const total = totalOf(spend.rows);
  const span = counted(spend.days.length, "day");
  if (total.calls === 0) return <Empty>No model call was recorded in the last {span}.</Empty>;
  return (
    <div class="panel stack">
      <p>
        <strong class="total">{inWords(total, measure)}</strong>{" "}
        <span class="muted">
          {measure === "tokens" && "tokens, cached ones included, "}for {counted(total.calls, "model call")}{" "}
          in the last {span}
        </span>
      </p>
      <Chart spend={spend} measure={measure} />
      {caveatsOf(total).map((caveat) => (
        <p class="muted" key={caveat}>
          {caveat}
        </p>
      ))}
    </div>
  );
}

function ByDay({ spend: { days, rows }, measure }: { spend: Spend; measure: Measure }): JSX.Element {
  const names = spendersOf(rows, measure);
  const line = (label: string, some: SpendRow[]): JSX.Element => (
    <tr key={label}>
      <th scope="row">{label}</th>
      <td>{inWords(totalOf(some), measure)}</td>
      {names.map((name) => (
        <td key={name}>{inWords(totalOf(some.filter((row) => row.teammate === name)), measure)}</td>
      ))}
    </tr>
  );
  return (
    <Section title="By day" aside="Days are those of the team's machine">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it sideways. */}
      <div class="panel flush figures" tabIndex={0}>
        <table aria-label="By day">
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Everyone</th>
              {names.map((name) => (
                <th scope="col" key={name}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days.toReversed().map((day) => {
              const some = rows.filter((row) => row.day === day);
              return some.length > 0 && line(dayName(day), some);
            })}
          </tbody>
          <tfoot>{line("Total", rows)}</tfoot>
        </table>
      </div>
    </Section>
  );
}
