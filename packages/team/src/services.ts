import { carryOutEffects } from "./cards/effects.js";
import { Chains } from "./chains/chains.js";
import type { Services } from "./commands/call.js";
import type { Core } from "./core.js";
import { carryOutGate } from "./gates/gate-effects.js";
import { Messenger } from "./messages/messenger.js";
import { KeyedWorker } from "./retry.js";
import { isNews, Notices } from "./runs/notices.js";
import { Queue } from "./runs/queue.js";
import { announce } from "./runs/record.js";
import { Supervisor } from "./runs/supervisor.js";
import { noteHold } from "./service/held.js";
import { Traces } from "./traces/traces.js";
import { Landings } from "./worktrees/landings.js";
import { merge } from "./worktrees/merge.js";
import { needsLanding } from "./worktrees/state.js";
import { tidy } from "./worktrees/tidy.js";

/** Starts the long-lived parts of a team. Every event by which one of them moves another is connected here. */
export function startServices(core: Core, isCalling: (conversation: string) => boolean): Services {
  const supervisor = new Supervisor(core);
  const queue = new Queue(core, supervisor);
  const messenger = new Messenger(core);
  const chains = new Chains(core, (chain, views) => messenger.aboutChain(chain, views));
  const notices = new Notices(core, isCalling);
  const landings = new Landings(core);
  const traces = new Traces(core);
  const effects = new KeyedWorker(core, "handing off", (runId) =>
    carryOutEffects(core, runId, {
      gate: (run, effect) => carryOutGate(core, run, effect),
      worktree: (run, { type }) => (type === "merge" ? merge(core, run) : tidy(core, run)),
    }),
  );

  core.events
    .on("changed", (run) => traces.notice(run))
    .on("stepped", (run, step) => traces.add(run, step))
    // A run has been queued, or has ended and made room.
    .on("changed", (run) => queue.notice(run))
    // It owes its card a hand-off, or the next step of its gate.
    .on("owes", (runId) => effects.request(runId))
    // Nothing more will happen to it, so its chain may move on and its conversation may be told.
    .on("settled", (run) => {
      noteHold(core, run).catch((error) => core.report(`holding ${run.id} for its budget`, error));
      chains.notice(run);
      if (needsLanding(run.state)) void landings.look();
      if (isNews(run)) notices.plan(run);
      void messenger.look();
    })
    .on("spent", (standings, run, job) => void messenger.aboutBudgets(standings, run, job))
    .on("chainFinished", (run) => notices.plan(run))
    .on("taken", (run) => {
      void supervisor.abandon(run.id);
      // A reader leaves us whatever it could not do itself.
      void effects.request(run.id);
      chains.notice(run);
      announce(core, run);
    });
  return { core, supervisor, queue, chains, notices, landings, messenger, effects };
}
