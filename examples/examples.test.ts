import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { repositoryIn, writeFile } from "../adapters/cli/src/testing/coding.js";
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

test("the coding team sends a bad change back and lands the good one, and its reviewer cannot write", async () => {
  const write = (content) => writeFile("src/slug.js", content);
  const good = 'export const slug = (title) => title.toLowerCase().match(/\\w+/g).join("-");';
  const moves = [
    ...[write("export const slug = (title) => title;"), "Changed slug.js."],
    ...[write(good), "Fixed slug.js."],
    ...[write("Spoilt"), { call: "read_file", args: { path: "src/slug.js" } }, '{"severity": "none"}'],
  ];
  const { folder, endpoint, requests, cli, write: save } = await project({}, () => moves.shift());
  cpSync(here("coding-team"), folder, { recursive: true });
  save("teammates.yaml", { ...parse(readFileSync(join(folder, "teammates.yaml"), "utf8")), endpoint });
  const { git } = repositoryIn(folder);

  expect(await cli("chain", join(folder, "fix.yaml"))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Fixed"),
  });
  expect(requests[2].prompt).toContain("AssertionError");
  expect(requests[4].tools.toSorted()).toEqual(["read_file", "search_files"]);
  expect(lastToolResult(requests[6])).toContain(good);
  expect(readFileSync(join(folder, "src/slug.js"), "utf8")).toBe(good);
  expect([git("rev-list", "--count", "main"), git("status", "--porcelain")]).toEqual(["2", ""]);
});
