import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { sendCompletion, sendJson, type WireCall, type WireMessage } from "./completion.js";
import { BRIDGE, type ModelRequest, type RequestBody, readRequest } from "./model-request.js";
import type { HttpError, Reply, Script, ToolCall, Turn } from "./script.js";

type Answer = HttpError | WireMessage;
type Resume = (request: ModelRequest) => Promise<Answer>;

/** An OpenAI-compatible server on loopback whose answers come from two scripts. */
export class ScriptedModel {
  parent: Script = unscripted("parent");
  child: Script = unscripted("child");
  /** Every completion request, in order of arrival. */
  readonly requests: ModelRequest[] = [];
  /** What each request was answered with, unless that was an error. */
  readonly answers = new WeakMap<ModelRequest, WireMessage>();
  /** Called as each completion request arrives. */
  onRequest: () => void = () => {};
  readonly #faults: unknown[] = [];
  /** Turns that wait for a tool's result, by the id of their last call. */
  readonly #waiting = new Map<string, Resume>();
  readonly #server = createServer((request, response) => void this.#serve(request, response));
  #calls = 0;

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  get parentRequests(): ModelRequest[] {
    return this.requests.filter((request) => !request.isChild);
  }

  get childRequests(): ModelRequest[] {
    return this.requests.filter((request) => request.isChild);
  }

  async listen(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Throws the first exception that a script has thrown since the last check. */
  check(): void {
    const faults = this.#faults.splice(0);
    if (faults.length > 0) throw faults[0];
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!incoming.url?.endsWith("/chat/completions")) {
      sendJson(response, 404, { error: { message: "Only chat completions are scripted" } });
      return;
    }
    try {
      const request = readRequest(incoming.url, (await json(incoming)) as RequestBody);
      this.requests.push(request);
      this.onRequest();
      const answer = await this.#answer(request);
      if (!isHttpError(answer)) this.answers.set(request, answer);
      if (isHttpError(answer)) sendJson(response, answer.status, { error: { message: answer.message } });
      else sendCompletion(response, request.body, answer);
    } catch (error) {
      // A request cut short by a killed Hermes is no fault of the script.
      if (incoming.complete) this.#faults.push(error);
      // Hermes does not retry a 400, so the test fails at once.
      sendJson(response, 400, { error: { message: "The script threw" } });
    }
  }

  async #answer(request: ModelRequest): Promise<Answer> {
    const resume = this.#waiting.get(request.results.at(-1)?.id ?? "");
    if (resume) return resume(request);
    const reply = await (request.isChild ? this.child : this.parent)(request);
    return isTurn(reply) ? this.#advance(reply, request, undefined) : this.#encode(reply, request);
  }

  async #advance(turn: Turn, request: ModelRequest, result: unknown): Promise<Answer> {
    const step = await turn.next(result);
    if (step.done) return this.#encode(step.value, request);
    const calls = [step.value].flat().map((call) => this.#encodeCall(call, request));
    // A retried request gets the same answer, and does not advance the turn twice.
    let answer: Promise<Answer> | undefined;
    this.#waiting.set(calls.at(-1)?.id ?? "none", (next) => {
      const values = next.results.slice(-calls.length).map(({ value }) => value);
      answer ??= this.#advance(turn, next, Array.isArray(step.value) ? values : values[0]);
      return answer;
    });
    return { text: null, calls };
  }

  #encode(reply: Reply, request: ModelRequest): Answer {
    if (typeof reply === "string") return { text: reply, calls: [] };
    if (isHttpError(reply)) return reply;
    const message = "text" in reply ? reply : { text: null, calls: [reply].flat() };
    return { ...message, calls: (message.calls ?? []).map((call) => this.#encodeCall(call, request)) };
  }

  #encodeCall({ tool, args, direct }: ToolCall, { tools }: ModelRequest): WireCall {
    const bridged = !direct && !tools.includes(tool) && tools.includes(BRIDGE);
    const called = bridged
      ? { name: BRIDGE, arguments: JSON.stringify({ calls: [{ name: tool, arguments: args }] }) }
      : { name: tool, arguments: JSON.stringify(args) };
    return { id: `call_${++this.#calls}`, type: "function", function: called };
  }
}

function isTurn(reply: Reply | Turn): reply is Turn {
  return typeof reply === "object" && Symbol.asyncIterator in reply;
}

function isHttpError(reply: Reply | Answer): reply is HttpError {
  return typeof reply === "object" && "status" in reply;
}

function unscripted(role: string): Script {
  return (request) => {
    throw new Error(`No ${role} script is set, but the model was asked: ${request.user.slice(0, 200)}`);
  };
}
