import { join } from "node:path";
import { readConfig, readinessOf } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { createAiSdkHost } from "./index.js";
import { launchChild, startTeam, toolsetsOf } from "./testing/bench.js";
import { type Call, folderWith, making, resultsIn } from "./testing/built-in.js";
import { says, startProvider } from "./testing/provider.js";

const FILE_TOOLS = ["patch", "read_file", "search_files", "write_file"];
const own = toolsetsOf({ look: () => "" }).all;

test.each([
  [{}, {}, ["look"], null],
  [{ tools: { allow: ["read_file", "terminal"] } }, {}, [], "name file and terminal in toolsets"],
  [{ toolsets: ["file"] }, {}, FILE_TOOLS, null],
  [{ toolsets: ["file", "terminal"], tools: { allow: ["terminal"] } }, {}, ["terminal"], null],
  [{ toolsets: ["file"] }, { file: own }, ["look"], null],
])("%j gets the tools that inspect names (%#)", async (scout, more, tools, warning) => {
  const settings = { teammates: { scout } };
  const { model, requests } = await startProvider(says("Done."));
  const { host, assign } = await startTeam({
    model,
    settings,
    builtInToolsets: true,
    toolsets: { own, ...more },
  });
  const warnings = warning ? [expect.stringContaining(warning)] : [];
  expect(await readinessOf(host, readConfig(settings, ".").roster.teammates[0])).toMatchObject({
    tools,
    warnings,
  });
  await assign();
  expect(requests[0]?.body.tools?.map((tool) => tool.function.name) ?? []).toEqual(tools);
});

test.each([
  [{ workspace: "worktree", toolsets: ["file", "own"] }, ["The tools of own do not move with its workspace"]],
  [{ folder: "docs" }, ["The tools of own do not move with its folder"]],
  [{ workspace: "worktree", toolsets: ["file", "own"], tools: { deny: ["look"] } }, []],
])("%j is warned of tools that stay behind", async (scout, warnings) => {
  const { model } = await startProvider();
  const host = createAiSdkHost({ model, builtInToolsets: true, toolsets: { own } });
  const [teammate] = readConfig({ teammates: { scout } }, ".").roster.teammates;
  expect((await host.inspect?.(teammate, null))?.warnings).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  [{}, {}, 'no toolset named "file"'],
  [{ builtInToolsets: true }, { folder: "no-such-folder" }, "no-such-folder, does not exist"],
  [
    { builtInToolsets: true, toolsets: toolsetsOf({ patch: () => "" }) },
    { toolsets: ["file", "all"] },
    "different tools named patch",
  ],
])("a launch is refused (%#)", async (options, request, message) => {
  const { model } = await startProvider();
  await expect(launchChild({ model, ...options }, { toolsets: ["file"], ...request })).rejects.toThrow(
    message,
  );
});

test("a team keeps the file tools from its records, roster file, roles and routines", async () => {
  const home = folderWith({ "team.yaml": "teammates: {scout: {toolsets: [file]}}", "roles/notes.txt": "" });
  const writes = [
    "team.yaml",
    "roles/new.md",
    "later/a.md",
    "routines/a.yaml",
    "db/ledger.db-wal",
    "db/board.db",
    "a.md",
  ].map((path): Call => ["write_file", { path, content: "x" }]);
  const { model, requests } = await startProvider(making(...writes), says("Done."));
  const settings = { roster_file: "team.yaml", roles_dir: ["roles", "later"], routines_dir: "routines" };
  const place = { home, workingFolder: home, folder: join(home, "db") };
  await (await startTeam({ model, settings, builtInToolsets: true, ...place })).assign();
  expect(resultsIn(requests)).toEqual([
    ...Array(4).fill(expect.stringContaining("team's settings")),
    ...Array(2).fill(expect.stringContaining("off limits")),
    "Created a.md.",
  ]);
});

test("a model is told its folder, and told again only when a transcript goes on in another", async () => {
  const [first, second] = [folderWith(), folderWith()];
  const { model, requests } = await startProvider(says("Done."));
  const settings = { teammates: { scout: { toolsets: ["file"] } } };
  const { host, assign } = await startTeam({ model, settings, builtInToolsets: true, workingFolder: first });
  const continues = { runId: String((await assign()).run_id), sameTask: false };
  expect(requests[0]?.body.messages[0]?.content).toContain(`Your folder is ${first}.`);
  const task = {
    key: "next",
    conversation: "chat",
    teammate: "scout",
    goal: "Go on.",
    context: "",
    continues,
  };
  const role = { toolsets: ["file"], tools: null, model: null, route: null, reasoningEffort: null };
  for (const folder of [first, second]) await (await host.launch({ ...task, ...role, folder })).outcome;
  expect(requests.slice(1).map(({ body }) => body.messages.at(-1)?.content)).toEqual([
    "Go on.",
    expect.stringContaining(`Your folder is now ${second}, and no longer ${first}.`),
  ]);
});
