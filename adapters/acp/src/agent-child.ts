import type * as acp from "@agentclientprotocol/sdk/unstable";
import type { OutsideAgent } from "@hermes-teammates/roster";
import type {
  CancelAnswer,
  Child,
  ChildProgress,
  Fence,
  Journal,
  LaunchRequest,
  Outcome,
  RunStore,
  SteerAnswer,
  Usage,
} from "@hermes-teammates/team";
import { type Connection, type ConnectionSetup, connect, Declined } from "./connection.js";
import { PROVIDER_ADVICE, whyFailed } from "./ending.js";
import { MESSAGE_CHARS } from "./limits.js";
import { answer, CANCELLED, type Call, changesFiles, pathsOf, trespassOf } from "./permissions.js";
import { promptFor } from "./prompt.js";
import { quirksOf } from "./quirks.js";
import { hashOf, type SavedSession, SESSION_DOCUMENT } from "./saved-session.js";
import { loadSession, newSession, type Session } from "./session.js";
import { StepLog } from "./step-log.js";
import { Turn } from "./turn.js";
import { CostMeter, tokensOf } from "./usage.js";

export interface ChildSetup extends ConnectionSetup {
  agent: OutsideAgent;
  request: LaunchRequest;
  fence: Fence;
  /** The session to go on in. */
  earlier: SavedSession | null;
  store: RunStore | undefined;
}

type Ending = Pick<Outcome, "status" | "error">;

/** One process of an outside agent, which takes one turn. */
export class AgentChild implements Child {
  readonly provider: string;
  readonly outcome: Promise<Outcome>;

  readonly #setup: ChildSetup;
  readonly #log: StepLog;
  readonly #turn: Turn;
  readonly #warnings: string[] = [];
  readonly #refusals: string[] = [];
  #connection: Connection | null = null;
  #session: Session | null = null;
  #cost = new CostMeter();
  #isLoaded = false;
  /** Until then, updates are the replay of a session's history. */
  #isPrompted = false;
  #isOver = false;
  #toldFailure = false;
  /** No gate then approves its work. */
  #hasTrespassed = false;
  #stop: Ending | null = null;
  #stopTimer = (): void => {};
  #onProgress: (progress: ChildProgress) => void = () => {};

  constructor(setup: ChildSetup) {
    this.#setup = setup;
    this.provider = "acp";
    this.#log = new StepLog(setup.clock);
    this.#turn = new Turn(setup.clock, {
      onStep: (step) => {
        this.#log.add(step);
        this.#tellProgress();
      },
      onDone: (call) => this.#judge(call),
      onFlood: () => this.#connection?.abort(`sent a message of more than ${MESSAGE_CHARS} characters.`),
    });
    this.outcome = this.#live();
  }

  get model(): string | null {
    return this.#session?.choices.model ?? this.#setup.request.model;
  }

  keepJournal(journal: Journal): void {
    this.#log.keepIn(journal);
  }

  onProgress(listener: (progress: ChildProgress) => void): void {
    this.#onProgress = listener;
    if (this.#isPrompted) this.#tellProgress();
  }

  async steer(): Promise<SteerAnswer> {
    return { accepted: false, note: "An outside agent cannot be steered." };
  }

  async cancel(reason: string): Promise<CancelAnswer> {
    const alreadyTerminal = this.#isOver;
    if (!alreadyTerminal) this.#halt({ status: "cancelled", error: reason });
    const state = alreadyTerminal ? "ended" : "cancelling";
    return { accepted: !alreadyTerminal, alreadyTerminal, unknownHandle: false, unsupported: false, state };
  }

  release(): void {}

  async #live(): Promise<Outcome> {
    const { clock, mask, request } = this.#setup;
    const startedAt = clock.now();
    let reply: acp.PromptResponse | undefined;
    let error: string | null;
    try {
      reply = await this.#work();
      error = this.#faultOf(reply);
    } catch (cause) {
      error = (cause as Error).message;
    }
    this.#isOver = true;
    this.#stopTimer();
    const completedAt = clock.now();
    // The team commits the folder next, so nothing may still be writing there.
    await this.#connection?.close();
    const said = this.#stop?.status === "cancelled" && this.#connection?.withLastWords("").trim();
    const seconds = completedAt - startedAt;
    const usage = this.#isPrompted ? await this.#account(reply, seconds) : {};
    const ending: Ending = this.#stop ?? { status: error ? "failed" : "succeeded", error };
    return mask({
      ...ending,
      ...this.#turn.texts({ hasSucceeded: ending.status === "succeeded" }),
      ...(this.#hasTrespassed && { workedElsewhere: { folder: null, branch: null } }),
      completedAt,
      resultHash: null,
      usage: { ...usage, durationSeconds: seconds },
      warnings: [...this.#warnings, ...(this.#session?.warnings ?? []), ...(said ? [said] : [])],
      refusals: this.#refusals,
      startedAfresh: request.continues !== undefined && !this.#isLoaded,
    });
  }

  async #work(): Promise<acp.PromptResponse | undefined> {
    const { request, folder, mask } = this.#setup;
    const connection = await connect(this.#setup, {
      onUpdate: (notification) => this.#hear(notification),
      onPermission: (asked) => this.#decide(asked),
      onLogLine: (line) => this.#log.addLogLine(line),
    });
    this.#connection = connection;
    if (this.#stop) return undefined;
    const session = await connection.start(() => this.#open(connection));
    this.#session = session;
    await this.#save();
    if (this.#stop) return undefined;
    this.#isPrompted = true;
    this.#tellProgress();
    const prompt = mask(promptFor(request, folder, { isLoaded: this.#isLoaded }));
    const reply = await connection.prompt(session.id, prompt);
    await connection.settle(() => this.#stop !== null || this.#turn.answer !== "");
    return reply;
  }

  async #open(connection: Connection): Promise<Session> {
    const { agent, request, folder, earlier } = this.#setup;
    const wanted = { mode: agent.mode, model: request.model, effort: request.reasoningEffort };
    if (!earlier) return newSession(connection, folder, wanted);
    try {
      const { mode, model, effort } = earlier.choices;
      const choices = { mode, model, effort: wanted.effort ?? effort };
      const session = await loadSession(connection, folder, earlier.id, choices);
      this.#isLoaded = true;
      this.#cost = new CostMeter(earlier.costUsd);
      return session;
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      this.#warnings.push(
        `Its earlier session could not be loaded, so it was given a digest. ${error.message}`,
      );
      return newSession(connection, folder, wanted);
    }
  }

  #hear({ sessionId, update }: acp.SessionNotification): void {
    if (!this.#isPrompted || sessionId !== this.#session?.id) return;
    this.#toldFailure = quirksOf(this.#connection?.hello).tellsFailure?.(update) ?? this.#toldFailure;
    if (update.sessionUpdate !== "usage_update") this.#turn.hear(update);
    else if (update.cost?.currency === "USD" && update.cost.amount >= 0) this.#cost.read(update.cost.amount);
  }

  #decide({ toolCall, options }: acp.RequestPermissionRequest): acp.RequestPermissionResponse {
    if (this.#stop || !this.#isPrompted) return CANCELLED;
    const call = this.#turn.askedAbout(toolCall);
    const { response, refusal } = answer(call, options, this.#setup.agent.allow, this.#setup.fence);
    const asked = `It asked for ${JSON.stringify(call.title ?? call.kind ?? "a tool")}`;
    const text = refusal ? `${asked}, and was refused: ${refusal}` : `${asked}, and was allowed.`;
    this.#log.add({ type: "note", text });
    if (refusal) this.#refusals.push(text);
    return response;
  }

  /** An agent need not ask, so what it reports as done is judged too. */
  #judge(call: Call): void {
    const { agent, fence, program } = this.#setup;
    if (!changesFiles(call)) return;
    const trespass = trespassOf(call, fence);
    if (trespass) this.#warnings.push(`It changed a file that it was not to: ${trespass}`);
    this.#hasTrespassed ||= trespass !== null;
    if (agent.allow.includes("edit") || agent.allow.includes(call.kind ?? "edit")) return;
    const what = pathsOf(call)[0] ?? "a file";
    const error = `${program.name} changed ${what}, although agent.allow lacks edit. Undo the change, or allow edit.`;
    this.#halt({ status: "failed", error });
  }

  /** The ending stands, whatever the agent makes of the cancel. */
  #halt(ending: Ending): void {
    if (this.#stop) return;
    this.#stop = ending;
    const end = (): void => this.#connection?.abort("was stopped.");
    if (!this.#isPrompted || !this.#session) end();
    else {
      this.#connection?.cancel(this.#session.id);
      this.#stopTimer = this.#setup.clock.after(this.#setup.limits.graceSeconds, end);
    }
  }

  #faultOf(reply: acp.PromptResponse | undefined): string | null {
    const { name } = this.#setup.program;
    const { answer: text, usedTools } = this.#turn;
    const isMarked = this.#toldFailure || (reply && quirksOf(this.#connection?.hello).hasFailed?.(reply));
    // If it has worked and then said nothing, the team asks it once more.
    const empty = text || usedTools ? null : `ended its turn with no work and no text. ${PROVIDER_ADVICE}`;
    const why = whyFailed(reply?.stopReason, text, isMarked === true) ?? empty;
    if (!why) return null;
    return (!text && this.#connection?.withLastWords(`${name} ${why}`)) || `${name} ${why}`;
  }

  async #account(reply: acp.PromptResponse | undefined, seconds: number): Promise<Usage> {
    const given = tokensOf(reply?.usage);
    // A turn without tools is one call.
    const isWhole = !this.#turn.usedTools || quirksOf(this.#connection?.hello).sumsCalls;
    if (given && !isWhole) {
      const text = `It gave ${reply?.usage?.totalTokens} tokens, which may be only its last call's, so they are not counted.`;
      this.#log.add({ type: "note", text });
    }
    const tokens = isWhole ? given : null;
    this.#turn.finish({ model: this.model, tokens, costUsd: this.#cost.spent, seconds });
    await this.#save();
    return tokens ?? {};
  }

  async #save(): Promise<void> {
    const { agent, folder, store } = this.#setup;
    if (!this.#session) return;
    const saved: SavedSession = {
      id: this.#session.id,
      agentHash: hashOf(agent),
      folder,
      choices: this.#session.choices,
      costUsd: this.#cost.total,
      canLoad: this.#connection?.hello?.agentCapabilities?.loadSession === true,
    };
    // Without it the run goes on, and later work starts from a digest.
    await store?.save(SESSION_DOCUMENT, saved).catch(() => {});
  }

  #tellProgress(): void {
    const { tools, remarks } = this.#turn;
    const latestText = this.#setup.mask(remarks.at(-1) ?? null);
    this.#onProgress({ queued: false, tools, latestText, usage: {} });
  }
}
