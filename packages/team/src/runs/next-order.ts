import type { Teammate } from "@hermes-teammates/roster";
import { cut } from "@hermes-teammates/text";
import { questionIn } from "../answers/question.js";
import type { Core } from "../core.js";
import { LIMITS } from "../limits.js";
import { type Brief, briefOf } from "./documents.js";
import type { Order } from "./order.js";
import { cardOf, type RunKind, type TeamRun } from "./run-state.js";

/** The order that carries on from `previous`: the same goal, card and brief, with its work so far. */
export async function nextOrder(
  core: Pick<Core, "ledger">,
  previous: TeamRun,
  { teammate, kind, feedback }: { teammate: Teammate; kind: RunKind; feedback?: string | undefined },
): Promise<Order> {
  const brief = await briefOf(core, previous.id);
  const work = (await core.ledger.result(previous.id))?.text ?? describeProgress(previous);
  const question = kind === "answer" ? cut(questionIn(work ?? "") ?? "", LIMITS.messageChars) : undefined;
  // A rework answers new feedback about a finished result. The others continue unfinished work.
  const isRework = kind === "rework";
  return {
    conversation: previous.conversation,
    teammate,
    goal: previous.goal,
    kind,
    previousRunId: previous.id,
    card: cardOf(previous),
    state: {
      firstRunId: previous.cardId ? undefined : (previous.state?.firstRunId ?? previous.id),
      chainId: previous.state?.chainId,
      round: isRework ? 0 : previous.state?.round,
      // A run that changes nothing more has not brought the earlier changes to where the gate looks.
      workedElsewhere: previous.state?.workedElsewhere,
    },
    brief: isRework
      ? { ...inputsOf(brief), feedback, previousWork: work }
      : {
          ...brief,
          feedback: join(brief.feedback, feedback),
          guidance: join(brief.guidance, feedback && join(question, feedback)),
          previousWork: join(brief.previousWork, work),
        },
  };
}

/** What a finished result was made from, for whoever judges or reworks it. */
export function inputsOf({ context, guidance, sourceRunIds }: Brief): Brief {
  // A long context loses its end, so the guidance goes first.
  return { context: join(guidance, context), sourceRunIds };
}

function join(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join("\n\n") || undefined;
}

function describeProgress({ progress, receipt, status }: TeamRun): string | undefined {
  if (!progress || (progress.tools.length === 0 && !progress.latestText)) return undefined;
  return [
    `An earlier try ended ${status} after ${receipt.apiCalls ?? "some"} steps. Its changes may already be in place.`,
    progress.tools.length > 0 && `Its last tool calls: ${progress.tools.join(", ")}.`,
    progress.latestText && `Its latest text:\n${progress.latestText}`,
  ]
    .filter(Boolean)
    .join("\n");
}
