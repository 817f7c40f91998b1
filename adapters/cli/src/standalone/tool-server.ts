import { once } from "node:events";
import { createRequire } from "node:module";
import { ToolsetFault } from "@hermes-teammates/ai-sdk";
import type { Mask } from "@hermes-teammates/team";
import { clip, clipStart } from "@hermes-teammates/text";
import { type CallToolResult, Client, SdkError, SdkErrorCode, type Tool } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { ServerSpec } from "./connections.js";
import { HttpTransport, lossIn, statusOf } from "./http-transport.js";

const START_SECONDS = 60;
const DOWNLOAD_ADVICE =
  "if it downloads itself, as with npx, run its command once yourself, and list in pass_env " +
  "any variable that your network needs, such as HTTPS_PROXY or NODE_EXTRA_CA_CERTS";
const MAX_MESSAGE_MIB = 10;
const MAX_MESSAGE_BYTES = MAX_MESSAGE_MIB * 1024 * 1024;
const FLOOD = `it sent more than ${MAX_MESSAGE_MIB} MiB at once`;
const UNAUTHORIZED = 401;
const FORBIDDEN = 403;
/** What a server answers once it has forgotten our session. It has then not run the call. */
const NO_SESSION = 404;
const STDERR_CHARS = 1000;
/** More is kept than is shown, so that a key is whole when it is masked. */
const STDERR_KEPT_CHARS = 16_000;

const UNKNOWN_OUTCOME = "That call may or may not have taken effect.";
const RESTARTED = "The server was started again, without what it held in memory.";
const RECONNECTED = "The server has a new session, without what it held for the last.";

export interface ServerSetup {
  name: string;
  spec: ServerSpec;
  /** A program's variables, or the headers for a `url`. */
  given: Record<string, string>;
  cwd: string;
  mask: Mask;
  /** Ends a start, and forbids another. */
  signal: AbortSignal;
}

/** What a server offers. */
export interface Offer {
  tools: Tool[];
  instructions: string;
}

/** One process of a server, or one session with it. */
interface Life {
  client: Client;
  /** Why it can no longer be used. */
  ending: string | null;
  stderr: string;
}

/** An MCP server on stdio or HTTP, which is started or joined again when it dies. */
export class ToolServer {
  readonly #setup: ServerSetup;
  readonly #afresh: string;
  #life: Life | null = null;
  #restarting: Promise<Offer> | null = null;
  #isClosed = false;

  constructor(setup: ServerSetup) {
    this.#setup = setup;
    this.#afresh = "url" in setup.spec ? RECONNECTED : RESTARTED;
  }

  /** Rejects with words that complete a sentence about the server. */
  async start(): Promise<Offer> {
    const { signal } = this.#setup;
    signal.throwIfAborted();
    if (this.#isClosed) throw new Error("was closed.");
    const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
    const client = new Client({ name: "teammates", version });
    const life: Life = { client, ending: null, stderr: "" };
    this.#life = life;
    const transport = this.#transportFor(life);
    client.onerror = ({ message }) => {
      if (message.includes("exceeded maximum size")) life.ending = FLOOD;
    };
    client.onclose = () => {
      life.ending ??= "its process ended";
    };
    try {
      const options = { signal, timeout: START_SECONDS * 1000 };
      await client.connect(transport, options);
      // The client would print to stdout that a server has no tools. With no cursor it reads every page.
      const tools = client.getServerCapabilities()?.tools
        ? (await client.listTools(undefined, options)).tools
        : [];
      return { tools, instructions: client.getInstructions() ?? "" };
    } catch (error) {
      life.ending ??= "it did not start";
      await client.close();
      signal.throwIfAborted();
      throw new Error(`${this.#startFault(error)}.${this.#lastWords(life)}`);
    }
  }

  /** A call that the server dies in is never sent again, since it may have taken effect. */
  async call(name: string, input: Record<string, unknown>, signal?: AbortSignal): Promise<CallToolResult> {
    const wasDown = this.#life?.ending || this.#restarting;
    if (wasDown) await this.#restart(this.#life, signal);
    const found = this.#life;
    if (!found) throw new Error("The server has not been started.");
    const server = `The server ${this.#setup.name}`;
    const seconds = this.#setup.spec.timeout_seconds;
    try {
      // A server reports progress only to a caller that listens for it.
      const options = { signal, timeout: seconds * 1000, resetTimeoutOnProgress: true, onprogress: () => {} };
      const result = await found.client.callTool({ name, arguments: input }, options);
      return wasDown
        ? { ...result, content: [...result.content, { type: "text", text: this.#afresh }] }
        : result;
    } catch (error) {
      const status = statusOf(error);
      if (status === NO_SESSION && !wasDown) {
        found.ending ??= "it forgot the session";
        return this.call(name, input, signal);
      }
      found.ending ??= status === UNAUTHORIZED ? "it refused the key" : lossIn(error);
      if (!found.ending && isLate(error) && !signal?.aborted)
        throw new ToolsetFault(
          `${server} said nothing for ${seconds} seconds in a call of ${name}. ${UNKNOWN_OUTCOME}`,
        );
      if (!found.ending && status)
        throw new ToolsetFault(
          `${server} failed a call of ${name} (${this.#words(error)}). ${UNKNOWN_OUTCOME}`,
        );
      if (!found.ending) throw error;
      await this.#restart(found, signal);
      throw new ToolsetFault(
        `${server} stopped during a call of ${name} (${found.ending}). ${UNKNOWN_OUTCOME} ` +
          `${this.#afresh}${this.#lastWords(found)}`,
      );
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const transport = this.#life?.client.transport;
    if (transport instanceof HttpTransport) await transport.sayGoodbye();
    await this.#life?.client.close();
  }

  #transportFor(life: Life): HttpTransport | StdioClientTransport {
    const { spec, given, cwd } = this.#setup;
    if ("url" in spec) {
      const onFlood = (): void => {
        life.ending = FLOOD;
      };
      return new HttpTransport({ url: spec.url, headers: given, maxBytes: MAX_MESSAGE_BYTES, onFlood });
    }
    // Of our own variables, the transport passes on only a few such as PATH and HOME.
    const program = { command: spec.command, args: spec.args, env: given, cwd };
    const transport = new StdioClientTransport({
      ...program,
      stderr: "pipe",
      maxBufferSize: MAX_MESSAGE_BYTES,
    });
    transport.stderr?.on("data", (chunk) => {
      life.stderr = clipStart(life.stderr + chunk, STDERR_KEPT_CHARS);
    });
    return transport;
  }

  #startFault(error: unknown): string {
    const why = isLate(error) ? `within ${START_SECONDS} seconds` : `(${this.#words(error)})`;
    if (!("url" in this.#setup.spec))
      return `did not start ${why}; ${isLate(error) ? DOWNLOAD_ADVICE : "check its command and args"}`;
    return [UNAUTHORIZED, FORBIDDEN].includes(statusOf(error) ?? 0)
      ? `refused access ${why}; check its api_key_env or headers_env`
      : `could not be reached ${why}; check its url, which must serve Streamable HTTP`;
  }

  #words(error: unknown): string {
    const status = statusOf(error);
    const said = this.#setup.mask(lossIn(error) ?? (error as Error).message).replace(/\s+/g, " ");
    return `${status ? `HTTP ${status}: ` : ""}${clip(said, STDERR_CHARS)}`;
  }

  /** All the calls that one death broke share one restart. */
  async #restart(dead: Life | null, run: AbortSignal | undefined): Promise<void> {
    try {
      if (this.#life === dead)
        this.#restarting ??= this.start().finally(() => {
          this.#restarting = null;
        });
      await this.#restarting;
    } catch (error) {
      const { name, signal } = this.#setup;
      // Ctrl-C has ended the server. The team is about to interrupt the run, which must not fail first.
      if (signal.aborted && run && !run.aborted) await once(run, "abort");
      const why = (error as Error).message;
      throw new ToolsetFault(`The tools of ${name} are gone: the server stopped, and then ${why}`, {
        isGone: true,
      });
    }
  }

  #lastWords(life: Life): string {
    const said = this.#setup.mask(life.stderr).trim();
    return said && ` It said: ${clipStart(said.replace(/\s+/g, " "), STDERR_CHARS)}`;
  }
}

function isLate(error: unknown): boolean {
  return error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
}
