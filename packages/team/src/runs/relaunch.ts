import { findTeammate } from "../config.js";
import type { Core } from "../core.js";
import { requireOpen } from "../errors.js";
import type { Child, Outcome } from "../host.js";
import { storeOf } from "./child-calls.js";
import { type Miss, notesOf, objectionIn } from "./conclude.js";
import type { Launch } from "./documents.js";
import { planLaunch, requireEnforceable } from "./launch.js";
import type { Recorder } from "./record.js";
import { requireMayLaunch } from "./requirements.js";
import type { RunState, TeamRun } from "./run-state.js";
import { runnerOf } from "./runner.js";

type Ports = Recorder & Pick<Core, "host" | "git" | "board" | "secrets" | "closing" | "duty" | "config">;

/** Why a run goes on with another child. */
export interface Relaunch {
  /** What was wrong with the last one. */
  fault: string;
  /** What the run calls the next. */
  name: "correction" | "fallback";
  note: string;
  /** The run's text, if the next child does not start. */
  text: string | null;
  state: RunState;
  /** Steers that the next child is to get. */
  steers?: string[];
}

/** Gives an answer back with its flaw. */
export function correctionOf({ text, error, feedback, state }: Miss): Relaunch {
  return {
    name: "correction",
    fault: error,
    note: `${error} It is asked once more.`,
    text: text || null,
    state: { ...state, correction: { text, feedback } },
  };
}

/** Goes on with the next model, if the last was unavailable and nothing else has ended the run. */
export function fallbackOf(
  outcome: Outcome,
  model: string | null,
  launch: Launch,
  state: RunState,
): Relaunch | null {
  const number = (state.fallback?.number ?? 0) + 1;
  const next = launch.fallback?.[number - 1];
  const isEnded = state.stop || state.overLimit || state.denied;
  if (!next || isEnded || outcome.status !== "failed" || !outcome.modelUnavailable) return null;
  const fault = outcome.error ?? "The model was unavailable.";
  const note = `${next.model} took over from ${model ?? "its first model"}. ${fault}`;
  const notes = notesOf(
    { ...outcome, warnings: [...(outcome.warnings ?? []), note], unreadSteers: [] },
    state,
    null,
  );
  return {
    name: "fallback",
    fault,
    note,
    text: state.correction?.text || null,
    state: {
      ...notes,
      ...objectionIn(
        { ...outcome, earlierTexts: [...(outcome.earlierTexts ?? []), outcome.text ?? ""] },
        launch,
      ),
      fallback: { ...next, number },
    },
    steers: outcome.unreadSteers,
  };
}

/** Launches the child that the run's state names. `lastCheck` throws if it is no longer wanted. */
export async function launchAgain(core: Ports, run: TeamRun, lastCheck: () => void): Promise<Child> {
  const config = await core.config();
  const teammate = findTeammate(config, run.teammate);
  const can = await requireEnforceable(core, teammate);
  const { correction } = run.state ?? {};
  const told = correction && { feedback: correction.feedback, previousWork: correction.text };
  const { request } = await planLaunch(core, config, run, teammate, can, told ?? {});
  await requireMayLaunch(core, run.conversation);
  requireOpen(core);
  lastCheck();
  return runnerOf(core.host, teammate).launch(request, storeOf(core, run.id));
}
