import type { RunDetail, RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { runHref } from "../data/route.js";
import { fellShort, gateOf, summaryOf, tokensOf } from "../data/runs.js";
import { Elapsed } from "../parts/elapsed.js";
import { count, dateTime, roughly } from "../parts/format.js";
import { Facts, Section } from "../parts/layout.js";
import { Status } from "../parts/status.js";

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

/** A review's answer in words. One that is cut short, or is not bare JSON, is given as it was written. */
function verdictOf({ summary }: RunRow): string | null {
  try {
    const { severity, findings = [] } = JSON.parse(summary ?? "");
    return severity ? [`Severity: ${severity}.`, ...findings].join(" ") : summary;
  } catch {
    return summary;
  }
}

export function Rounds({ detail: { run, rounds } }: { detail: RunDetail }): JSX.Element {
  return (
    <Section title="Rounds">
      <ol class="panel flush rounds">
        {rounds.map((round) => (
          <li key={round.run_id} aria-current={round.run_id === run.run_id}>
            <div class="spread">
              <a href={runHref(round.run_id)}>{KINDS[round.kind ?? ""] ?? "First run"}</a>
              <Status run={round} />
            </div>
            <p class="muted">
              {[round.teammate, `${roughly(tokensOf(round))} tokens`, reviewOf(round)]
                .filter(Boolean)
                .join(" · ")}
            </p>
            {round.kind === "review" && (
              <p class="clamp">{fellShort(round) ? summaryOf(round) : verdictOf(round)}</p>
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Receipt({ run, now }: { run: RunRow; now: number }): JSX.Element {
  const ifAny = (tokens: number | null): string | null => (tokens ? count(tokens) : null);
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
