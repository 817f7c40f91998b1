import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import { owesHandOff, type TeamRun } from "../runs/run-state.js";
import { watch } from "../watch.js";

/** Gives the runs' hand-offs a moment to land or to fail once. */
export async function awaitHandOffs(
  core: Pick<Core, "ledger" | "clock" | "events">,
  runs: readonly Pick<TeamRun, "id" | "conversation">[],
): Promise<void> {
  await Promise.all(
    runs.map(({ id, conversation }) =>
      watch(core, { conversation, seconds: LIMITS.handOffGraceSeconds }, async () => {
        const run = await core.ledger.get(id);
        return { value: null, ready: !run || !owesHandOff(run) || run.cardOutcome !== null };
      }),
    ),
  );
}
