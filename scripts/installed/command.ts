import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";

const [BIN = "", version, databaseUrl] = process.argv.slice(2);
const env = { ...process.env, OPENAI_API_KEY: "made-up-key", TEAM_DB: databaseUrl ?? "postgres:///none" };
const teammates = async (...args: string[]): Promise<string> =>
  (await promisify(execFile)(BIN, args, { env })).stdout;

/** Starts a subcommand that stays, and judges the first thing that it prints. */
async function whileServing(
  subcommand: string,
  input: string,
  judge: (line: string) => Promise<void>,
): Promise<void> {
  const child = spawn(BIN, [subcommand], { env });
  child.stdin.write(input);
  const [line] = await once(child.stdout, "data");
  await judge(String(line).trim()).finally(() => child.kill());
  await once(child, "close");
}

const endpoint = createServer((_request, response) => {
  const chunk = { choices: [{ delta: { content: "Found." }, finish_reason: "stop" }] };
  response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
}).listen(0, "127.0.0.1");
await once(endpoint, "listening");

assert.equal(await teammates("--version"), `${version}\n`);
assert.match(await teammates("demo"), /merges the commit into main/);

await teammates("init");
const baseUrl = `base_url: http://127.0.0.1:${(endpoint.address() as AddressInfo).port}`;
const starter = readFileSync("teammates.yaml", "utf8");
assert.match(starter, /base_url: \S+/);
writeFileSync("teammates.yaml", starter.replace(/base_url: \S+/, baseUrl));
assert.match(await teammates("check"), /3 valid, 0 invalid/);
assert.equal(await teammates("run", "scout", "Look"), "Found.\n");
assert.match(await teammates("runs"), /scout +succeeded/);

const onSqlite = readFileSync("teammates.yaml", "utf8");
writeFileSync("shared.yaml", `${onSqlite}\ndatabase_url_env: TEAM_DB\n`);
const shared = (...args: string[]): Promise<string> => teammates("--config", "shared.yaml", ...args);
if (Number.parseInt(process.versions.node, 10) < 22) {
  await assert.rejects(shared("runs"), /PostgreSQL needs Node 22\.12/);
} else if (databaseUrl) {
  assert.match(await teammates("migrate", "--to", "TEAM_DB"), /runs: 1\n/);
  assert.equal(await shared("run", "scout", "Look again"), "Found.\n");
  assert.equal((await shared("runs")).match(/scout +succeeded/g)?.length, 2);
}
endpoint.close();

await whileServing("ui", "", async (url) => {
  for (const path of ["/", "/page.js", "/preact.js"])
    assert.equal((await fetch(new URL(path, url))).status, 200, path);
});
const params = {
  protocolVersion: "2025-06-18",
  capabilities: {},
  clientInfo: { name: "check", version: "1" },
};
const hello = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
await whileServing("mcp", `${hello}\n`, async (line) =>
  assert.match(JSON.parse(line).result.instructions, /scout/),
);
