import { describeTools } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { WRITES } from "./climate.js";
import { describeFailure, simulate } from "./simulate.js";

const SEEDS = 1000;
/** Any change of timing deals the seeds anew, so a rare state may need more of them. */
const MOST_SEEDS = 3000;
const each = (prefix, names) => names.map((name) => `${prefix}${name}`);

/** A promise that holds only because nothing happened is no promise, so the seeds must come to all of these. */
const MUST_REACH = [
  ...describeTools().map(({ name }) => `${name}: ok`),
  ...each("crash before ", WRITES),
  ...each("crash after ", WRITES),
  ...each("ledger fault: ", ["throw", "lose_reply", "delay", "delay_reply"]),
  ...each("board fault: ", ["throw", "lose_reply", "delay", "delay_reply", "hang"]),
  ...each("child fault: ", ["throw", "lose_reply", "delay", "delay_reply", "hang"]),
  ...each("ended: ", ["succeeded", "failed", "interrupted", "cancelled", "unknown", "needs_input"]),
  ...each("ended: Stopped for passing limits.", ["api_calls (3).", "seconds (20)."]),
  ...each("card: ", ["review", "blocked", "block_refused", "claim_lost"]),
  ...each("card: review_refused:", ["ownership lost", "board missing", "the board's own rules"]),
  ...each("run: ", [
    "task, waiting",
    "review, waiting",
    "rework, running",
    "retry, running",
    "answer, running",
  ]),
  ...each("gate: ", ["rework 1", "rework 2", "approved for checked", "approved for reviewed"]),
  ...each("chain: ", ["card started", "card started again", "finished"]),
  ...each("person: ", ["approve", "reopen", "unblock", "comment", "archive", "leave triage"]),
  ...each("error: ", ["unknown_run", "unknown_chain", "too_many_live_runs", "ledger_full", "team_closed"]),
  ...each("contest: ", ["during a gate", "after an expiry"]),
  ...each("blocked twice: ", ["blocked", "triage"]),
  ...["process killed", "sidecar killed", "orderly close", "child adopted", "call replayed"],
  ...["board locked", "board archived", "claim expired", "clock jumps ahead", "clock jumps back"],
  ...["conversation closed", "correction launched", "stopped during its correction"],
  "run: lost the race for the cap",
  ...each("landed: ", ["by its gate", "by a person", "from the board", "as it was", "merged"]),
  ...each("landing: ", ["landed", "needs_person", "empty", "discarded"]),
  ...["rework after a conflict", "worktree removed", "worktree discarded"],
  ...each("service: ", ["card taken", "retry 1", "schedule fired", "gate carried on", "chain carried on"]),
  ...["service: works for a closed chat", "chain: cancelled", "message: sent", "message: repeated"],
  ...each("budget: ", ["passed by a call", "run stopped", "card taken up again"]),
  ...["process paused", "taken for dead", "lease ran out", "lease revoked", "write refused: lease_lost"],
  ...["late text kept", "settled by a reader", "one request twice at once", "told who approved first"],
  ...each("person's ", [
    "stop: ok",
    "message: ok",
    "approve: ok",
    "request_changes: ok",
    "stop: no_live_process",
  ]),
];

test(`the promises hold in ${SEEDS} seeds or more, which reach every fault and state`, {
  timeout: 1_200_000,
}, async () => {
  const missed = new Set(MUST_REACH);
  for (let seed = 1; seed <= (missed.size > 0 ? MOST_SEEDS : SEEDS); seed++) {
    const verdict = await simulate(seed);
    if (verdict.violation) expect.fail(describeFailure(seed, verdict.violation));
    for (const what of verdict.reached) missed.delete(what);
  }
  expect([...missed]).toEqual([]);
});

test("a seed replays exactly, traced or not", async () => {
  for (let seed = 1; seed <= 5; seed++) {
    const first = await simulate(seed, { traced: true });
    expect(first.trace.length).toBeGreaterThan(10);
    expect(await simulate(seed, { traced: true })).toEqual(first);
    expect((await simulate(seed)).reached).toEqual(first.reached);
  }
});
