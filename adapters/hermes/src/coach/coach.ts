import type { FullLedger } from "@hermes-teammates/ledger";
import type { CoachSetting, Commands, ConsultReply, Failure, TeamConfig } from "@hermes-teammates/team";
import { inert } from "../inert.js";
import { isAboutSetting } from "../setting-errors.js";
import { changeNotes } from "./notes.js";
import {
  afterQuestion,
  beforeQuestion,
  isNothing,
  type Question,
  reviewQuestion,
  type Said,
} from "./questions.js";
import { TurnChanges } from "./turn-changes.js";
import {
  adviceNote,
  CUT_SHORT,
  heldLine,
  holdMessage,
  type Review,
  reviewLines,
  reviewNote,
  skippedLine,
} from "./words.js";

export interface CoachPorts {
  config(): Promise<TeamConfig>;
  open(): Promise<{ ledger: Pick<FullLedger, "updateEntry">; team: { commands: Pick<Commands, "consult"> } }>;
  mask(text: string): string;
}

/** In every call: which turn it is about, and how long the hook behind it can wait. */
export interface Asked {
  conversation: string;
  turn: string;
  seconds: number;
}

type Skip = Pick<Failure, "message" | "run_id">;

interface Turn {
  id: string;
  request: string;
  earlier: Said[];
  changes: TurnChanges;
  /** Why its changes cannot be known. */
  unseen?: string;
  /** The newest review, with the changes that it was of. The same changes are not paid for twice. */
  last?: { changes: string; outcome: Review | Skip };
  heldBy?: Review;
  /** Lines for the end of its reply. */
  forUser: string[];
}

/** A coach's runs have a conversation of their own, so they take no place, and no part in the chat's follow-ups. The shim knows it too. */
const CONVERSATION_PREFIX = "coach:";
/** A turn that is interrupted has no end. */
const MAX_TURNS = 64;
const RESTARTED = "The team was restarted during the turn, and no longer knows what its files were.";

/** Follows the main agent's turns, and asks the coach about them. */
export class Coach {
  readonly #ports: CoachPorts;
  /** By conversation. */
  readonly #turns = new Map<string, Turn>();

  constructor(ports: CoachPorts) {
    this.#ports = ports;
  }

  /** Gives what the agent is to read beside the user's request. */
  async begin(asked: Asked & { request: string; earlier: Said[] }): Promise<string | null> {
    const { conversation, request, earlier } = asked;
    const left = countdown(asked);
    const turn: Turn = { id: asked.turn, request, earlier, changes: new TurnChanges(), forUser: [] };
    for (const old of [conversation, ...[...this.#turns.keys()].slice(0, -MAX_TURNS)]) this.#forget(old);
    this.#turns.set(conversation, turn);
    const { teammate = "", advise, every = 1 } = await this.#setting();
    if (!teammate) return null;
    const { ledger } = await this.#ports.open();
    const notes = await changeNotes(ledger, conversation, () => ({
      forAgent: [],
      forUser: [],
      isReviewing: false,
    }));
    turn.forUser.push(...notes.forUser, ...(notes.isReviewing ? [CUT_SHORT] : []));
    const forAgent = [...notes.forAgent];
    // Whether this turn will call tools is not known yet, so it is advised if it would be the Nth.
    if ((advise === "before" || advise === "both") && (notes.toolTurns + 1) % every === 0) {
      const answer = await this.#ask(
        asked,
        teammate,
        beforeQuestion(request, earlier, this.#ports.mask),
        left(),
      );
      if (!answer.ok) turn.forUser.push(skippedLine("advice", answer));
      else if (!isNothing(answer.text)) forAgent.push(adviceNote(teammate, "before", answer.text));
    }
    return forAgent.join("\n\n") || null;
  }

  /** Before a tool runs. */
  async watch(asked: Asked & { folders: string[]; files: string[] }): Promise<void> {
    const turn = this.#turnOf(asked);
    if (!turn || turn.unseen || !(await this.#setting()).review) return;
    await turn.changes.watch(asked.folders, asked.files, timeout(asked.seconds)).catch((error: Error) => {
      turn.unseen = `The turn's files could not be read beforehand: ${error.message}`;
    });
  }

  /** When the agent is about to finish. Gives the message that sends it back, once in a turn. */
  async hold(asked: Asked & { reply: string }): Promise<string | null> {
    const turn = this.#turnOf(asked);
    const outcome = turn && !turn.heldBy ? await this.#review(asked, turn) : null;
    if (!turn || !outcome || !("severity" in outcome) || outcome.severity !== "blocker") return null;
    turn.heldBy = outcome;
    return holdMessage(outcome);
  }

  /** Reviews what has not been, and gives the lines to add to the reply. `unseen` is the shim's reason why it cannot be. */
  async finish(
    asked: Asked & { reply: string; calledTools: boolean; unseen: string | null; terminal: boolean },
  ): Promise<string | null> {
    const { conversation, calledTools, terminal } = asked;
    const known = this.#turnOf(asked);
    const turn = known ?? {
      id: asked.turn,
      request: "",
      earlier: [],
      changes: new TurnChanges(),
      forUser: [],
      unseen: RESTARTED,
    };
    turn.unseen ??= asked.unseen ?? undefined;
    const outcome = calledTools ? await this.#review(asked, turn) : null;
    if (known) this.#forget(conversation);
    const lines = [...turn.forUser, ...(turn.heldBy ? [heldLine(turn.heldBy)] : [])];
    if (outcome)
      lines.push(...("severity" in outcome ? reviewLines(outcome) : [skippedLine("review", outcome)]));
    const note = outcome && "severity" in outcome && reviewNote(outcome);
    if (note)
      await changeNotes((await this.#ports.open()).ledger, conversation, ({ forAgent }) => ({
        forAgent: [...forAgent, note],
      }));
    return inert(this.#ports.mask(lines.join("\n")), { terminal }) || null;
  }

  /** After a turn that called tools. */
  async advise(asked: Asked & { request: string; messages: Said[] }): Promise<void> {
    const { conversation, request, messages } = asked;
    const { teammate = "", advise, every = 1 } = await this.#setting();
    if (!advise) return;
    const { ledger } = await this.#ports.open();
    const { toolTurns } = await changeNotes(ledger, conversation, (notes) => ({
      toolTurns: notes.toolTurns + 1,
    }));
    if (advise === "before" || (toolTurns + 1) % every !== 0) return;
    const answer = await this.#ask(
      asked,
      teammate,
      afterQuestion(request, messages, this.#ports.mask),
      asked.seconds,
    );
    await changeNotes(ledger, conversation, ({ forAgent, forUser }) => {
      if (!answer.ok) return { forUser: [...forUser, skippedLine("advice", answer)] };
      return isNothing(answer.text)
        ? {}
        : { forAgent: [...forAgent, adviceNote(teammate, "after", answer.text)] };
    });
  }

  close(): void {
    for (const conversation of this.#turns.keys()) this.#forget(conversation);
  }

  /** Null if there is nothing to review. */
  async #review(asked: Asked & { reply: string }, turn: Turn): Promise<Review | Skip | null> {
    const left = countdown(asked);
    const { teammate, review, problem } = await this.#setting();
    if (!review) return null;
    if (turn.unseen) return { message: turn.unseen };
    const changes = await turn.changes.soFar(timeout(left())).catch((error: Error) => error);
    if (changes instanceof Error)
      return { message: `The turn's changes could not be read: ${changes.message}` };
    if (!changes) return null;
    if (!teammate) return { message: problem ?? "" };
    if (turn.last?.changes === changes.text) return turn.last.outcome;
    const question = reviewQuestion({ ...turn, reply: asked.reply, changes: changes.text }, this.#ports.mask);
    const { ledger } = await this.#ports.open();
    await changeNotes(ledger, asked.conversation, () => ({ isReviewing: true }));
    const answer = await this.#ask(asked, teammate, question, left());
    await changeNotes(ledger, asked.conversation, () => ({ isReviewing: false }));
    const outcome: Review | Skip = answer.ok
      ? {
          severity: "unverifiable",
          findings: [],
          ...answer.verdict,
          coach: teammate,
          runId: answer.run_id,
          omitted: changes.omitted,
        }
      : answer;
    turn.last = { changes: changes.text, outcome };
    return outcome;
  }

  async #ask(
    { conversation }: Asked,
    teammate: string,
    question: Question,
    seconds: number,
  ): Promise<ConsultReply | Failure> {
    const { team } = await this.#ports.open();
    return team.commands.consult(
      { ...question, teammate, wait_seconds: seconds },
      { conversation: CONVERSATION_PREFIX + conversation },
    );
  }

  /** A setting that cannot be read still follows the turn, so that the user hears that nobody reviewed it. */
  async #setting(): Promise<CoachSetting & { problem?: string }> {
    const { settings, errors } = await this.#ports.config();
    const problem = settings.coach.teammate
      ? undefined
      : errors.find((error) => isAboutSetting(error, "coach"));
    return problem ? { review: true, problem } : settings.coach;
  }

  #turnOf({ conversation, turn: id }: Asked): Turn | undefined {
    const turn = this.#turns.get(conversation);
    return turn?.id === id ? turn : undefined;
  }

  #forget(conversation: string): void {
    this.#turns.get(conversation)?.changes.discard();
    this.#turns.delete(conversation);
  }
}

function countdown({ seconds }: Asked): () => number {
  const began = performance.now();
  return () => Math.max(0, seconds - (performance.now() - began) / 1000);
}

function timeout(seconds: number): AbortSignal {
  return AbortSignal.timeout(Math.ceil(seconds * 1000));
}
