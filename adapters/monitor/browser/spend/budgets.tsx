import type { BudgetStanding } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { dateTime, money } from "../parts/format.js";
import { Empty, Section } from "../parts/layout.js";
import { Badge } from "../parts/status.js";

const PERIODS: Record<string, string> = { day: "today", week: "this week", month: "this month" };

export function Budgets({ budgets }: { budgets: BudgetStanding[] }): JSX.Element {
  return (
    <Section title="Budgets" aside={budgets.length > 0 && "They count the calls whose cost is known"}>
      {budgets.length === 0 ? (
        <Empty>
          There is no budget for a day, week or month. Set “budget” for the team, or for a teammate.
        </Empty>
      ) : (
        <ul class="budgets">
          {budgets.map((budget) => (
            <Budget key={`${budget.teammate}/${budget.period}`} budget={budget} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function Budget({
  budget: { teammate, period, usd, spent_usd, until },
}: {
  budget: BudgetStanding;
}): JSX.Element {
  const isSpent = spent_usd >= usd;
  return (
    <li class={`panel budget ${isSpent ? "bad" : "working"}`}>
      <div class="spread">
        <h3>
          {teammate ?? "The team"}, {PERIODS[period]}
        </h3>
        {isSpent && <Badge tone="bad">Spent</Badge>}
      </div>
      <div class="gauge">
        <div class="used" style={{ width: `${isSpent ? 100 : (100 * spent_usd) / usd}%` }} />
      </div>
      <p>
        <strong>{money(spent_usd)}</strong> of {money(usd)}
      </p>
      {until !== null && <p class="muted">Starts again on {dateTime(until)}</p>}
    </li>
  );
}
