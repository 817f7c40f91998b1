import { isFinishedReason, type Outcome, type Usage } from "@hermes-teammates/team";
import { readNotes, splitReply } from "./hermes-words.js";
import type { ChildEnding } from "./shim.js";
import { whereWorkIs } from "./workplace.js";

/** Upper case from the lifecycle, lower case from the stop hook. */
const STATUSES: Record<string, Outcome["status"]> = {
  SUCCEEDED: "succeeded",
  completed: "succeeded",
  INTERRUPTED: "interrupted",
  interrupted: "interrupted",
  CANCELLED: "cancelled",
  UNKNOWN: "unknown",
};

const TEXT_RESPONSE = /^text_response\(finish_reason=(.*)\)$/;
const STEP_CAP = /^max_iterations_reached\(\d+\/(\d+)\)$/;
/** What Hermes writes when the model gives no summary at the step cap. */
const NO_SUMMARY = /^I (reached the iteration limit|ran out of steps for this turn).* couldn't .* summary/;
const STILL_CUT = /^Response remained truncated/;

/** Exits after which Hermes' reply is still the model's words, though they are no answer. */
const SALVAGED: Record<string, string> = {
  partial_stream_recovery: "The model's reply broke off before it was finished.",
  fallback_prior_turn_content: "The model gave no answer after its last tool call.",
};
const NO_TEXT = "The model ended without any text, apart from reasoning if it had any.";

/** Hermes' names for out of quota, overloaded and down. Its `timeout` includes a refused connection. */
const UNAVAILABLE = ["billing", "rate_limit", "upstream_rate_limit", "overloaded", "server_error", "timeout"];

type Verdict = Pick<Outcome, "status" | "text" | "error">;

/** What a child really did. Hermes reports success for any turn that ends with text, its own included. */
export async function outcomeOf(ending: ChildEnding, usage: Usage): Promise<Outcome> {
  const { said, added } = splitReply(ending);
  const notes = readNotes(ending);
  const place = await whereWorkIs(ending.work);
  const verdict = judge(ending, said, notes);
  // Hermes asks for the summary at its step cap past every hook.
  const calls = Number(usage.apiCalls) + (STEP_CAP.test(ending.exitReason ?? "") ? 1 : 0);
  return {
    ...verdict,
    completedAt: ending.completedAt ?? null,
    // Hermes' hash covers its own record. The team hashes the text that it keeps.
    resultHash: null,
    usage: {
      ...usage,
      apiCalls: Math.max(calls, Number(ending.apiCalls) || 0),
      durationSeconds: ending.durationSeconds,
    },
    earlierTexts: ending.earlierTexts,
    warnings: [
      ...(added && verdict.text ? [`Hermes notes: ${added}`] : []),
      ...(ending.warnings ?? []),
      ...notes.warnings,
      ...place.warnings,
    ],
    unreadSteers: notes.unreadSteers,
    ...(verdict.status === "failed" &&
      UNAVAILABLE.includes(ending.failure ?? "") && { modelUnavailable: true }),
    ...(place.elsewhere && { workedElsewhere: place.elsewhere }),
  };
}

function judge(
  { state, exitReason, runtime, lastWords }: ChildEnding,
  said: string | null,
  { summary, error }: { summary: string | null; error: string | null },
): Verdict {
  const status = STATUSES[state] ?? "failed";
  const failed = (why: string, text: string | null = null): Verdict => ({
    status: "failed",
    text,
    error: why,
  });
  if (exitReason === "empty_response_exhausted") return failed(NO_TEXT);
  if (status !== "succeeded") {
    // Apart from a reply that stayed cut, the summary is now Hermes' advice and not the teammate's words.
    const fragment = STILL_CUT.test(error ?? "") && !summary?.startsWith("⚠") ? summary : null;
    return { status, text: fragment, error: error || summary };
  }
  // Codex runs its own loop, in which no hook fires, and Hermes passes on how that ended.
  if (exitReason === null && runtime === "codex_app_server") return { status, text: summary, error: null };
  if (exitReason === null)
    return failed(
      "Hermes did not say how the teammate ended, as happens while it reloads its plugins.",
      said ?? summary,
    );

  const steps = STEP_CAP.exec(exitReason)?.[1];
  if (steps)
    return failed(
      `It reached Hermes' limit of ${steps} steps before it had finished.`,
      NO_SUMMARY.test(said ?? "") ? null : said,
    );
  if (Object.hasOwn(SALVAGED, exitReason)) return failed(`${SALVAGED[exitReason]}`, said);
  const finish = TEXT_RESPONSE.exec(exitReason)?.[1];
  if (finish === undefined)
    return failed(`Hermes ended the teammate early (${exitReason}). ${summary ?? ""}`.trim());
  // Hermes passes reasoning off as the answer when the model wrote nothing else.
  if (!lastWords.received) return failed(NO_TEXT);
  const text = said ?? summary;
  // Python writes a reason that was never sent as None.
  if (!/^none$/i.test(finish) && !isFinishedReason(finish))
    return failed(`The model did not finish its answer (${finish}).`, text);
  return { status, text, error: null };
}
