import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { Home } from "./home.js";
import { type ProcessInfo, type Program, WAIT_MS } from "./program.js";

export interface Gateway {
  pid: number;
  url: string;
  /** One turn of the conversation `sessionId`; gives the final answer. */
  chat(sessionId: string, text: string): Promise<string>;
  /** Any authorised request to the API server: a POST if it has a body. */
  request(path: string, body?: object, headers?: Record<string, string>): Promise<Response>;
  /** The live processes that it started, such as the sidecar. Still works after it has ended. */
  descendants(): ProcessInfo[];
  until: Program["until"];
  /** An orderly shutdown. */
  stop(): Promise<void>;
  /** SIGKILL, for the gateway alone. */
  kill(): Promise<void>;
}

/** Runs `hermes gateway run` with its API server on loopback, and waits until that answers. */
export async function startGateway(home: Home): Promise<Gateway> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const key = randomBytes(24).toString("hex");
  const program = home.start(home.build.bin, ["gateway", "run"], {
    API_SERVER_KEY: key,
    API_SERVER_HOST: "127.0.0.1",
    API_SERVER_PORT: String(port),
  });

  const request: Gateway["request"] = (path, body, headers) =>
    fetch(url + path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json", ...headers },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(WAIT_MS),
    });

  async function chat(sessionId: string, text: string): Promise<string> {
    const messages = [{ role: "user", content: text }];
    const response = await request(
      "/v1/chat/completions",
      { messages },
      { "x-hermes-session-id": sessionId },
    );
    const answer = await response.text();
    home.model.check();
    if (!response.ok) throw new Error(`The gateway answered ${response.status}: ${answer}`);
    return JSON.parse(answer).choices[0].message.content;
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    program.signal(signal);
    await program.exited();
  }

  await program.until("the API server", () =>
    request("/health").then(
      (response) => response.ok,
      () => false,
    ),
  );
  return {
    pid: program.pid,
    url,
    chat,
    request,
    descendants: () => program.descendants(),
    until: (...args) => program.until(...args),
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
