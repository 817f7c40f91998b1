import type * as acp from "@agentclientprotocol/sdk/unstable";
import type { Clock, Mask } from "@hermes-teammates/team";
import { AgentProcess } from "./agent-process.js";
import type { AgentLimits } from "./limits.js";
import type { Program } from "./program.js";

const AUTH_REQUIRED = -32000;
/** Without notices, an agent puts its own warnings into its answer. */
const CAPABILITIES: acp.ClientCapabilities = { session: { notices: {} } };

export interface ConnectionSetup {
  program: Program;
  folder: string;
  limits: AgentLimits;
  clock: Clock;
  mask: Mask;
}

export interface Listener {
  onUpdate(notification: acp.SessionNotification): void;
  onPermission(request: acp.RequestPermissionRequest): acp.RequestPermissionResponse;
  onLogLine(line: string): void;
}

/** The agent answered a request with an error, and is still there. */
export class Declined extends Error {}

/** Starts the agent. The SDK is loaded only now. */
export async function connect(setup: ConnectionSetup, listener: Listener): Promise<Connection> {
  return new Connection(await import("@agentclientprotocol/sdk/unstable"), setup, listener);
}

/** Speaks to one process of an agent. Each error that it throws says what happened and what to do. */
export class Connection {
  /** What the agent said of itself. */
  hello: acp.InitializeResponse | null = null;

  readonly #sdk: typeof acp;
  readonly #setup: ConnectionSetup;
  readonly #process: AgentProcess;
  readonly #link: acp.ClientConnection;
  #heardAt = 0;
  /** Why we ended it. */
  #fault: string | null = null;

  constructor(sdk: typeof acp, setup: ConnectionSetup, listener: Listener) {
    this.#sdk = sdk;
    this.#setup = setup;
    const { graceSeconds } = setup.limits;
    this.#process = new AgentProcess({ ...setup, graceSeconds, onLogLine: listener.onLogLine });
    // We offer neither files nor terminals, so the SDK refuses every request for them.
    this.#link = sdk
      .client({ name: "teammates" })
      .onRequest("session/request_permission", ({ params }) => listener.onPermission(params))
      .onNotification("session/update", ({ params }) => {
        this.#heardAt = setup.clock.now();
        listener.onUpdate(params);
      })
      .connect(this.#process.stream);
  }

  get name(): string {
    return this.#setup.program.name;
  }

  /** Makes the handshake and then does `open`, both within the limit for a start. */
  async start<T>(open: () => Promise<T>): Promise<T> {
    const { clock, limits } = this.#setup;
    const stopTimer = clock.after(limits.startSeconds, () =>
      this.abort(
        `opened no session within ${limits.startSeconds} seconds. Run it once yourself: it may be waiting for a ` +
          "login or a download. Check too that agent.args put it in ACP mode.",
      ),
    );
    try {
      const protocolVersion = this.#sdk.PROTOCOL_VERSION;
      const hello = await this.ask((agent) =>
        agent.request("initialize", { protocolVersion, clientCapabilities: CAPABILITIES }),
      );
      if (hello?.protocolVersion !== protocolVersion)
        throw new Error(
          `${this.name} speaks version ${hello?.protocolVersion} of the Agent Client Protocol. Install a release that speaks version ${protocolVersion}.`,
        );
      this.hello = hello;
      return await open();
    } finally {
      stopTimer();
    }
  }

  /** Runs one turn, unless the agent falls silent for too long. */
  async prompt(sessionId: string, text: string): Promise<acp.PromptResponse> {
    const { clock, limits } = this.#setup;
    let stopTimer = (): void => {};
    const watch = (): void => {
      const left = this.#heardAt + limits.silenceSeconds - clock.now();
      if (left > 0) stopTimer = clock.after(left, watch);
      else this.abort(`sent nothing for ${limits.silenceSeconds} seconds, and was stopped. Retry the run.`);
    };
    this.#heardAt = clock.now();
    watch();
    const prompt = [{ type: "text" as const, text }];
    return this.ask((agent) =>
      agent.request<acp.PromptResponse>("session/prompt", { sessionId, prompt }),
    ).finally(() => stopTimer());
  }

  cancel(sessionId: string): void {
    // One that is gone needs no cancel.
    this.#link.agent.notify("session/cancel", { sessionId }).catch(() => {});
  }

  /** Waits, within a limit, until updates have stopped trailing in and `isWhole` holds. */
  async settle(isWhole: () => boolean = () => true): Promise<void> {
    const { clock, limits } = this.#setup;
    for (let waited = 0; waited < limits.lateSeconds; waited += limits.quietSeconds) {
      const before = this.#heardAt;
      await new Promise<void>((resolve) => clock.after(limits.quietSeconds, resolve));
      if (this.#link.signal.aborted || (this.#heardAt === before && isWhole())) return;
    }
  }

  async ask<T>(request: (agent: acp.ClientContext) => Promise<T>): Promise<T> {
    try {
      return await request(this.#link.agent);
    } catch (error) {
      if (error instanceof this.#sdk.RequestError && !this.#fault) throw this.#refusalOf(error);
      await this.#process.end();
      const advice = this.hello
        ? "Retry the run. If that happens again, update the agent."
        : "Run its command yourself, and check that agent.args put it in ACP mode.";
      const what = this.#fault ?? `${await this.#process.ended}. ${advice}`;
      throw new Error(this.withLastWords(`${this.name} ${what}`));
    }
  }

  /** Ends the agent. What waits for it fails with `fault`, which follows its name. */
  abort(fault: string): void {
    this.#fault ??= fault;
    void this.#process.end();
  }

  /** Resolves once its whole process group is gone. */
  async close(): Promise<void> {
    this.#link.close();
    await this.#process.end();
  }

  withLastWords(sentence: string): string {
    const said = this.#process.lastWords();
    return said ? `${sentence} Its last output: ${said}` : sentence;
  }

  #refusalOf({ code, message, data }: acp.RequestError): Error {
    const said = this.#setup.mask([message, data && JSON.stringify(data)].filter(Boolean).join(" "));
    // The code is also JSON-RPC's for any server error, so the words must agree.
    if (code !== AUTH_REQUIRED || !/auth|log ?in|sign ?in|key|credential/i.test(said))
      return new Declined(`${this.name} answered with an error: ${said}`);
    const ways = (this.hello?.authMethods ?? []).map(({ name, description }) => description || name);
    return new Error(
      `${this.name} needs a login. Log in with its own command, as the user who runs the team, or name its key in agent.pass_env. ` +
        `It said: ${said}${ways.length > 0 ? ` (It offers: ${ways.join("; ")})` : ""}`,
    );
  }
}
