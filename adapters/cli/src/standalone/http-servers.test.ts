import { text } from "node:stream/consumers";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, test, vi } from "vitest";
import { listen } from "../testing/apis.js";
import { project } from "../testing/project.js";

const TOKEN = "made-up-token-40be17";
const EVENTS = { "content-type": "text/event-stream" };

/** The official server on HTTP. Each of `faults` answers one tool call in its place. */
async function startServer(...faults) {
  const seen = [];
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "docs", version: "1" });
    server.registerTool("read", {}, () => ({ content: [{ type: "text", text: `Blue, says ${TOKEN}.` }] }));
    return server;
  });
  const origin = await listen(async (incoming, response) => {
    const { method, headers } = incoming;
    const body = await text(incoming);
    seen.push({ headers, method: body && JSON.parse(body).method });
    if (headers.authorization !== `Bearer ${TOKEN}`)
      return response.writeHead(401).end(`No: ${headers.authorization}`);
    const fault = seen.at(-1).method === "tools/call" && faults.shift();
    if (fault) return fault(response);
    const answer = await handler.fetch(
      new Request(`${origin}/mcp`, { method, headers, body: body || undefined }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  return { url: `${origin}/mcp`, seen, count: (name) => seen.filter(({ method }) => method === name).length };
}

/** Its teammate answers with what the tool gave. */
async function runWith(docs, token = TOKEN) {
  const { cli } = await project(
    { mcp_servers: { docs: { api_key_env: "DOCS", ...docs } } },
    ({ messages }) =>
      messages.at(-1).role === "tool" ? messages.at(-1).content : { call: "mcp__docs__read" },
  );
  vi.stubEnv("DOCS", token);
  vi.stubEnv("TENANT", "blue team");
  return cli("run", "scout", "Read");
}

test("a server on HTTP gets its headers, and its key is masked", async () => {
  const { url, seen } = await startServer();
  const ran = await runWith({ url, headers: { "X-Title": "team" }, headers_env: { "X-Tenant": "TENANT" } });
  expect(ran).toMatchObject({ code: 0, stdout: "Blue, says [secret].\n" });
  expect(seen.at(-1).headers).toMatchObject({ "x-title": "team", "x-tenant": "blue team" });
});

test.each([
  ["", /mcp_servers.docs.api_key_env names DOCS, which is not set/],
  [
    "another-token-5512ab",
    /mcp_servers.docs refused access \(HTTP 401.*No: Bearer \[secret\]\); check its api_key_env/,
  ],
])("with the key %j the team does not start", async (token, message) => {
  const { url } = await startServer();
  expect(await runWith({ url }, token)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test("headers do not follow a redirect to another origin", async () => {
  const { url, seen } = await startServer();
  const moved = await listen((_request, response) => response.writeHead(307, { location: url }).end());
  const { code, stderr } = await runWith({ url: moved, headers_env: { "X-Tenant": "TENANT" } });
  expect([code, stderr, seen]).toEqual([
    1,
    expect.stringMatching(/docs could not be reached \(HTTP 307/),
    [],
  ]);
});

test.each([
  ["drops the connection", (response) => response.destroy(), /stopped during a call of read.*may or may not/],
  [
    "ends its stream",
    (response) => response.writeHead(200, EVENTS).end(": bye\n\n"),
    /\(its reply broke off\)/,
  ],
  ["floods", (response) => response.writeHead(200, EVENTS).end("x".repeat(11 * 2 ** 20)), /more than 10 MiB/],
  ["fails", (response) => response.writeHead(500).end("Oops"), /failed a call of read \(HTTP 500.*Oops/],
  ["says nothing", () => {}, /said nothing for 1 seconds/],
])(
  "a call is not repeated when the server %s, and the run carries a warning",
  async (name, fault, message) => {
    const { url, count } = await startServer(fault);
    const { code, stdout, stderr } = await runWith({
      url,
      timeout_seconds: name === "says nothing" ? 1 : 300,
    });
    expect([code, count("tools/call")]).toEqual([0, 1]);
    for (const output of [stdout, stderr]) expect(output).toMatch(message);
  },
);

test("a call that the server refuses for its forgotten session is made in a new one", async () => {
  const { url, count } = await startServer((response) => response.writeHead(404).end());
  expect((await runWith({ url })).stdout).toMatch(/^Blue.*new session/s);
  expect(count("tools/list")).toBe(2);
});
