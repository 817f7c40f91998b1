import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { startEndpoint } from "../adapters/cli/src/testing/endpoint.js";
import { project } from "../adapters/cli/src/testing/project.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const lastToolResult = ({ messages }) => messages.at(-1).role === "tool" && messages.at(-1).content;

async function run(name, ...args) {
  const node = ["--conditions=@hermes-teammates/source", "--import=tsx"];
  return (await promisify(execFile)(process.execPath, [...node, here(name), ...args])).stdout;
}

test("the context library alone fits a long log and keeps its last line", async () => {
  const output = await run("own-agent-context.ts");
  expect(output).toMatch(/Build 412 started.*omitted.*line 88.*Allow empty input.*Clipped: source:log\n$/s);
  expect(output.length).toBeLessThan(650);
});

test("an AI SDK agent gets its answer through a teammate's tool", async () => {
  const { url } = await startEndpoint((request) => {
    const result = lastToolResult(request);
    if (request.tools.includes("countStock")) return result || { call: "countStock", args: { item: "nuts" } };
    if (result) return `Order more: ${JSON.parse(result).summary}.`;
    return { call: "teammate_assign", args: { teammate: "clerk", goal: "Count nuts", wait_seconds: 50 } };
  });
  expect(await run("ai-sdk-agent.ts", url, "small")).toBe("Order more: 4 nuts.\n");
});

test("the test on the mock host passes", async () => {
  expect(await run("test-your-agent.ts")).toMatch(/\bpass 1\b/);
});

test("a host of one's own runs a teammate, and is refused one whose rules it cannot enforce", async () => {
  expect(await run("write-a-host.ts")).toBe("crier: HEAR YE!\nguard: unsupported\n");
});

test("the coding team's gate sends a bad change back, and its reviewer can read but not write", async () => {
  const write = (content) => ({ call: "mcp__files__write_file", args: { path: "slug.js", content } });
  const good = 'export const slug = (title) => title.toLowerCase().match(/\\w+/g).join("-");';
  const moves = [
    ...[write("export const slug = (title) => title;"), "Changed slug.js."],
    ...[write(good), "Fixed slug.js."],
    ...[
      write("Spoilt"),
      { call: "mcp__files__read_text_file", args: { path: "slug.js" } },
      '{"severity": "none"}',
    ],
  ];
  const { folder, endpoint, requests, cli, write: save } = await project({}, () => moves.shift());
  cpSync(here("coding-team"), folder, { recursive: true });
  // The same file, but for a scripted endpoint and the copy of the server that is installed here.
  const team = parse(readFileSync(join(folder, "teammates.yaml"), "utf8"));
  const [, server, ...args] = team.mcp_servers.files.args;
  const files = {
    command: "node",
    args: [createRequire(import.meta.url).resolve(`${server}/dist/index.js`), ...args],
  };
  save("teammates.yaml", { ...team, endpoint, mcp_servers: { files } });

  expect(await cli("chain", join(folder, "fix.yaml"))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Fixed"),
  });
  expect(requests[2].prompt).toContain("AssertionError");
  expect(requests[4].tools.filter((name) => !/__(read|list)_/.test(name))).toEqual([]);
  expect(lastToolResult(requests[6])).toBe(good);
});
