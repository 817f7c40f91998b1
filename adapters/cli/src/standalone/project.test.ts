import { readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { project } from "../testing/project.js";

const SECRET = "gsk_madeUp0123456789";
const ENDPOINT = "endpoint:\n  base_url: http://127.0.0.1/v1\n  model: small\n";
const SERVER = `${ENDPOINT}  api_key_env: MODEL_PASS\nmcp_servers:\n  notes:\n    command: node\n`;

test("init writes a file that passes check, and never overwrites", async () => {
  const { cli, config } = await project();
  const before = readFileSync(config, "utf8");
  expect(await cli("init")).toMatchObject({ code: 1, stderr: expect.stringContaining("exists already") });
  expect(readFileSync(config, "utf8")).toBe(before);
  rmSync(config);
  expect((await cli("init")).code).toBe(0);
  expect(await cli("check")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("3 valid, 0 invalid"),
  });
  expect(await cli("check", config)).toEqual(await cli("check"));
});

test.each([
  [`${ENDPOINT}  api_key: ${SECRET}`, ":4: endpoint.api_key must not be in this file; put the key in"],
  [`${ENDPOINT}OPENAI_API_KEY: ${SECRET}`, ":4: OPENAI_API_KEY must not be in this file"],
  [
    `${ENDPOINT}  api_key_env: ${SECRET}`,
    ":4: endpoint.api_key_env must be the name of an environment variable",
  ],
  [ENDPOINT.replace("//", `//me:${SECRET}@`), ":2: endpoint.base_url must have no user, password or query"],
  [ENDPOINT.replace("v1", `v1?key=${SECRET}`), ":2: endpoint.base_url must have no user, password or query"],
  [`${ENDPOINT}  api_key: "${SECRET}`, ":4: not valid YAML"],
  [ENDPOINT.replace("http://", ""), ":2: endpoint.base_url must be an address that starts with http"],
  ["teammates: {}", ": endpoint is missing; add it"],
  [`${ENDPOINT}mcp_server: {}`, ":4: mcp_server is not a known key; the keys here are endpoint, mcp_servers"],
  [`${SERVER}    args: [--port, 80]`, ":8: mcp_servers.notes.args.1 must be text; put it in quotes"],
  [`${SERVER}    pass_env: [MODEL_PASS]`, ":8: mcp_servers.notes.pass_env names the endpoint's key"],
  [
    `${SERVER}    env: {A: $HOME}`,
    ":8: mcp_servers.notes.env.A is not expanded; list the variable in pass_env",
  ],
  [
    `${ENDPOINT}  api_key_env: NEVER_SET\nteammates: {scout: {}}`,
    ":4: endpoint.api_key_env names NEVER_SET, which is not set",
  ],
])("a faulty file is refused with its place and fix, and no key is repeated: %#", async (text, message) => {
  const { cli, write } = await project();
  const path = write("teammates.yaml", text);
  const { code, stderr } = await cli("run", "scout", "Look");
  expect([code, stderr]).toEqual([1, expect.stringContaining(`error: ${path}${message}`)]);
  expect(stderr).not.toContain(SECRET);
});

test("check names the file for a bad setting and for a teammate that could not launch", async () => {
  const { cli, config } = await project({ max_live_runs: 0, teammates: { scout: { route: "other" } } });
  const { code, stdout } = await cli("check");
  expect(code).toBe(1);
  expect(stdout).toContain(`scout  (${config})  INVALID\n  error: route names "other"; add a provider`);
  expect(stdout).toMatch(/teammates\.yaml:\d+: max_live_runs must be/);
});

test("a team's file and a ledger cannot both be named", async () => {
  const { cli } = await project();
  expect((await cli("runs", "--ledger", "other.db")).code).toBe(2);
});

test("a host that embeds the command gets neither the AI SDK nor MCP", async () => {
  const reached = async (entry) => {
    const entryPoints = [fileURLToPath(new URL(entry, import.meta.url))];
    const options = {
      bundle: true,
      write: false,
      metafile: true,
      packages: "external",
      platform: "node",
      format: "esm",
    };
    const { metafile } = await build({ entryPoints, ...options });
    const imports = Object.values(metafile.inputs).flatMap((input) => input.imports);
    return imports
      .map(({ path }) => path)
      .filter((path) => /^ai$|ai-sdk|mcp$|modelcontextprotocol/.test(path));
  };
  expect(await reached("../index.ts")).toEqual([]);
  expect(await reached("program.ts")).toContain("ai");
});
