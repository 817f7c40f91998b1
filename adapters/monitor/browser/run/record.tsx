import type { RunDetail, RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { runHref } from "../data/route.js";
import { fellShort, gateOf, summaryOf } from "../data/runs.js";
import { Elapsed } from "../parts/elapsed.js";
import { count, dateTime, ifAny } from "../parts/format.js";
import { Facts, Section } from "../parts/layout.js";
import { Status } from "../parts/status.js";
import { cost, tokens } from "./figures.js";

const KINDS: Record<string, string> = {
  review: "Review",
  rework: "Rework",
  retry: "Retry",
  answer: "After the answer",
};

export function reviewOf(run: RunRow): string | undefined {
  if (run.review?.state === "approved") return `Approved by ${run.review.by}`;
  if (run.review?.state === "moved") return "Moved out of Review";
  return run.review?.state === "sent_back" ? "Sent back for changes" : gateOf(run);
}

export function kindOf({ kind }: RunRow): string {
  return KINDS[kind ?? ""] ?? "First run";
}

export type Verdict = NonNullable<RunDetail["verdicts"]>[number];

function gistOf(review: RunRow, verdicts: Verdict[]): string | null | undefined {
  const verdict = verdicts.find(({ run_id }) => run_id === review.run_id);
  return verdict ? [`Severity: ${verdict.severity}.`, ...verdict.findings].join(" ") : summaryOf(review);
}

export function Rounds({ detail: { run, rounds, verdicts = [] } }: { detail: RunDetail }): JSX.Element {
  return (
    <Section title="Rounds">
      <ol class="panel flush rounds">
        {rounds.map((round) => (
          <li key={round.run_id} aria-current={round.run_id === run.run_id}>
            <div class="spread">
              <a href={runHref(round.run_id)}>{kindOf(round)}</a>
              <Status run={round} />
            </div>
            <p class="muted">
              {[round.teammate, tokens(round), cost(round.cost_usd, round.cost_estimated), reviewOf(round)]
                .filter(Boolean)
                .join(" · ")}
            </p>
            {round.kind === "review" && <p class="clamp">{gistOf(round, verdicts)}</p>}
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Receipt({ run, now }: { run: RunRow; now: number }): JSX.Element {
  const code = (text: string | null): JSX.Element | null => (text ? <code>{text}</code> : null);
  return (
    <Section title="Receipt">
      <div class="panel">
        <Facts
          facts={{
            Started: dateTime(run.created_at),
            Elapsed: <Elapsed run={run} now={now} />,
            "Model calls": count(run.api_calls),
            "Tokens in": count(run.tokens_input),
            "Tokens out": count(run.tokens_output),
            "Cache read": ifAny(run.tokens_cache_read),
            "Cache write": ifAny(run.tokens_cache_write),
            Reasoning: ifAny(run.tokens_reasoning),
            Cost: typeof run.cost_usd === "number" ? cost(run.cost_usd, run.cost_estimated) : "Unknown",
            Model: run.model,
            Provider: run.provider,
            "Route asked": run.requested_route,
            "Effort asked": run.requested_effort,
            Unsupported: run.unsupported.join(", "),
            Run: code(run.run_id),
            Conversation: code(run.conversation),
            Card: code(run.kanban_task),
            Board: run.board,
            "Hand-off": run.kanban_outcome,
            "Role hash": code(run.role_hash),
            [fellShort(run) ? "Text hash" : "Result hash"]: code(run.result_hash),
          }}
        />
      </div>
    </Section>
  );
}
