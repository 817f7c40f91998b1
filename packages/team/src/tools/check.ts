import { isLive } from "@hermes-teammates/ledger";
import { page } from "@hermes-teammates/relay";
import { length } from "@hermes-teammates/text";
import * as v from "valibot";
import type { Call } from "../commands/call.js";
import { integerIn, runIdArgument } from "../commands/shared-arguments.js";
import { LIMITS } from "../limits.js";
import { fullRow } from "../replies/rows.js";
import { requireSaved, watchOptions } from "../replies/runs.js";
import type { ResultPage } from "../replies/types.js";
import { otherTextsOf } from "../runs/documents.js";
import { owesHandOff, type TeamRun } from "../runs/run-state.js";
import { isDone, requireRun, waitForRuns } from "../runs/wait.js";
import { defineTool } from "./define.js";

export const checkTool = defineTool({
  name: "teammate_check",
  hint: "Read one run: its progress, receipts or whole result.",
  details: "",
  example: { run_id: "tm_…" },
  repeatable: true,
  arguments: {
    run_id: runIdArgument,
    wait_seconds: {
      schema: v.fallback(v.optional(v.pipe(v.number(), v.integer()), 0), 0),
      code: "invalid_wait",
      rule: `a whole number, clamped to 0 to ${LIMITS.checkWaitSeconds}`,
      description: `0-${LIMITS.checkWaitSeconds}`,
    },
    offset: {
      schema: v.optional(integerIn(0)),
      code: "invalid_offset",
      rule: "a whole number, 0 or more",
      description: "Page a clipped result: 0, then next_offset",
    },
  },
  async run(input, call) {
    const offset = input.read("offset");
    const found = await requireRun(call.core, call.conversation, input.read("run_id"));
    const asked = Math.min(input.read("wait_seconds"), LIMITS.checkWaitSeconds);
    const seconds = owesHandOff(found) ? Math.max(asked, LIMITS.handOffGraceSeconds) : asked;
    const options = { ...watchOptions(call, seconds), mode: "all", followReworks: false } as const;
    const {
      value: [run = found],
      interrupted,
    } = await waitForRuns(call.core, options, [found.id]);
    requireSaved(call, [run]);
    if (isDone(run)) await call.notices.markRead(call.config, [run]);
    return {
      ...fullRow(run),
      ...(await paging(call, run, offset)),
      ...(!offset && (await otherTextsOf(call.core, run))),
      ...(isLive(run.status) && run.owner !== call.core.owner && { note: "owned_by_other_process" }),
      ...(interrupted && { interrupted }),
    };
  },
});

async function paging({ core }: Call, run: TeamRun, offset: number | undefined): Promise<ResultPage> {
  if (offset === undefined && !run.summaryClipped) return {};
  const result = (await core.ledger.result(run.id)) ?? { text: "", truncated: false };
  if (offset === undefined)
    return result.text === run.summary ? {} : { full_result_chars: length(result.text) };
  const { text, nextOffset, totalChars } = page(result.text, offset);
  return {
    result_page: text,
    result_offset: offset,
    next_offset: nextOffset,
    full_result_chars: totalChars,
    full_result_truncated: result.truncated,
  };
}
