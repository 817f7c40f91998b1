import type { RunDetail, RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { runHref } from "../data/route.js";
import { isLive } from "../data/runs.js";
import { count } from "../parts/format.js";
import { Facts, Verbatim } from "../parts/layout.js";
import { Remarks } from "../parts/remarks.js";
import { Badge } from "../parts/status.js";
import { type Entry, hasFailed } from "../steps/entries.js";
import { cost, tokens, totalCost } from "./figures.js";
import { kindOf, type Verdict } from "./record.js";

/** All that bears on what to do about a run, beside its result. */
export function Evidence({ detail, entries }: { detail: RunDetail; entries: Entry[] }): JSX.Element {
  const { run, rounds, check, feedback = [], verdicts = [] } = detail;
  // A row leaves out a verdict that found nothing. `Remarks` has any other.
  const clean =
    !run.review?.severity &&
    verdicts.some((one) => one.judged_run_id === run.run_id && one.severity === "none");
  const steers = entries.filter(({ step }) => step.type === "steer");
  const unlisted = run.undelivered_steers?.filter(
    (text) => !steers.some(({ step }) => "message" in step && step.message === text),
  );
  const failed = entries.filter(hasFailed).length;
  const spent = [cost(run.cost_usd, run.cost_estimated), tokens(run)];
  if (rounds.length > 1 && rounds.some(({ cost_usd }) => typeof cost_usd === "number"))
    spent.push(`${totalCost(rounds)} over all ${rounds.length} runs`);
  return (
    <>
      <Facts
        facts={{
          Check: check ? (
            <Check check={check} />
          ) : run.review?.state === "checking" ? (
            <Badge tone="working">Running</Badge>
          ) : null,
          Reviewer: clean ? <Badge tone="good">Found nothing</Badge> : null,
          Feedback: feedback.length > 0 ? <Feedback detail={detail} /> : null,
          Steers: steers.length > 0 ? <Steers run={run} steers={steers} /> : null,
          "Failed calls": failed > 0 ? `${count(failed)}, marked under Steps` : null,
          Spent: spent.join(" · "),
        }}
      />
      <Remarks run={{ ...run, undelivered_steers: unlisted }} />
    </>
  );
}

/** What a review found, on that review's own page. */
export function Findings({ verdict: { severity, findings } }: { verdict: Verdict }): JSX.Element {
  return (
    <div class="panel stack">
      <strong>Its verdict: {severity}</strong>
      {findings.length > 0 && (
        <ul class="findings">
          {findings.map((finding) => (
            <li key={finding}>{finding}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Check({
  check: { command, passed, output },
}: {
  check: NonNullable<RunDetail["check"]>;
}): JSX.Element {
  return (
    <>
      <Badge tone={passed ? "good" : "bad"}>{passed ? "Passed" : "Failed"}</Badge>{" "}
      <code>{command.join(" ")}</code>
      {output !== null && (
        <details open={!passed}>
          <summary>Its output</summary>
          <Verbatim text={output} />
        </details>
      )}
    </>
  );
}

function Feedback({ detail: { run, rounds, feedback = [] } }: { detail: RunDetail }): JSX.Element {
  const order = rounds.map(({ run_id }) => run_id);
  return (
    <ol class="told">
      {feedback.map(({ run_id, text }) => {
        const round = rounds.find((one) => one.run_id === run_id);
        const isOwn = run_id === run.run_id;
        const isLater = order.indexOf(run_id) > order.indexOf(run.run_id);
        return (
          <li key={run_id}>
            <details open={isOwn || round?.previous_run_id === run.run_id}>
              <summary>
                {isOwn ? "What this run was told" : `What ${isLater ? "a later" : "an earlier"} run was told`}
              </summary>
              <blockquote>{text}</blockquote>
              {round && !isOwn && (
                <a class="target" href={runHref(run_id)}>
                  {kindOf(round)}: open that run
                </a>
              )}
            </details>
          </li>
        );
      })}
    </ol>
  );
}

function Steers({ run, steers }: { run: RunRow; steers: Entry[] }): JSX.Element {
  return (
    <ol class="told">
      {steers.map(({ step, wasRead }) => {
        const message = "message" in step ? step.message : "";
        // Not every host says when its model has read one.
        const unread = isLive(run)
          ? "Not read yet"
          : run.undelivered_steers?.includes(message)
            ? "Never read"
            : "Not known to be read";
        return (
          <li key={step.number}>
            <Badge tone={wasRead ? "good" : "waiting"}>{wasRead ? "Read" : unread}</Badge>
            <blockquote>{message}</blockquote>
          </li>
        );
      })}
    </ol>
  );
}
