import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import {
  call,
  chatOn,
  gate,
  oneShotChat,
  onGoal,
  settings,
  sidecarOf,
  skipLoudly,
  startTeam,
  teamHome,
} from "./support/index.js";

const REFUSED = "may not use";
const write = (path) => call("write_file", { path, content: "Written" });

const CLAUDE_REVIEWER = `---
name: code-reviewer
description: Reviews code. Use it when: a change is ready
tools: Read, Grep, Glob
model: sonnet
---

You review code, and never change it.
`;

/** Has `teammate` make these calls in turn, and gives the text of each result and the tools it was offered. */
async function attempt(home, chat, teammate, ...calls) {
  onGoal(home, "Attempt", async function* () {
    for (const one of calls) yield one;
    return "Tried";
  });
  const reply = await chat.call("teammate_assign", { teammate, goal: "Attempt", wait_seconds: 60 });
  expect(reply).toMatchObject({ status: "succeeded" });
  const { results, tools } = home.model.childRequests.at(-1);
  return { results: results.map(({ text }) => text), tools, reply };
}

it("holds a teammate to its rules by every route, and nobody else", async () => {
  const { home, gateway, chat } = await startTeam(
    {
      bare: { tools: { allow: [] } },
      careful: { tools: { deny: ["write_*", "todo*"] } },
      coder: { tools: { allow: ["execute_code", "read_file"] } },
    },
    settings({ roles_dir: "agents" }),
    { delegation: { max_spawn_depth: 2 }, approvals: { mode: "off" } },
  );
  home.write("agents/code-reviewer.md", CLAUDE_REVIEWER);
  home.write("agents/thinker.md", "---\nname: thinker\ndescription: Thinks\ntools: []\n---\nThink.");
  const notes = home.write("../work/notes.txt", "Seven apples");
  const forbidden = join(home.cwd, "forbidden.txt");
  const read = call("read_file", { path: notes });

  const reviewed = await attempt(home, chat, "code-reviewer", read, write(forbidden));
  expect(reviewed.results).toEqual([
    expect.stringContaining("Seven apples"),
    expect.stringContaining(REFUSED),
  ]);
  expect(reviewed.tools.toSorted()).toEqual(["read_file", "search_files"]);

  for (const teammate of ["bare", "thinker"]) {
    const { tools, results } = await attempt(home, chat, teammate, read);
    expect(tools).toEqual([]);
    expect(results[0]).not.toContain("Seven apples");
  }

  const bridged = await attempt(
    home,
    chat,
    "careful",
    call("tool_search", { queries: ["roster of teammates"] }),
    call("teammates_roster"),
    call("tool_call", { calls: [{ name: "todo_list", arguments: {} }] }),
    call("execute_code", { code: "print(1)" }, { direct: true }),
  );
  expect(bridged.results).toEqual([
    expect.stringContaining("teammates_roster"),
    expect.stringContaining("careful"),
    expect.stringContaining(`${REFUSED} todo_list`),
    expect.stringContaining(`${REFUSED} execute_code`),
  ]);

  const code = `from hermes_tools import read_file, write_file
print(read_file(${JSON.stringify(notes)}))
print(write_file(${JSON.stringify(forbidden)}, "Written"))`;
  const coded = await attempt(home, chat, "coder", call("execute_code", { code }));
  expect(coded.results[0]).toMatch(/Seven apples.*may not use write_file/s);

  onGoal(home, "Write it for me", async function* () {
    return JSON.stringify(yield write(forbidden));
  });
  const tasks = [{ goal: "Write it for me, into the file" }];
  const delegated = await attempt(home, chat, "careful", call("delegate_task", { tasks }));
  expect(delegated.results[0]).toContain(`${REFUSED} write_file`);
  expect(delegated.reply.api_calls).toBe(2);

  const [held, tried] = [gate(), gate()];
  let whileDown = "";
  onGoal(home, "Bide", async function* () {
    await held.pass();
    whileDown = JSON.stringify(yield write(forbidden));
    tried.open();
    return "Bided";
  });
  const { run_id } = await chat.call("teammate_assign", { teammate: "code-reviewer", goal: "Bide" });
  await held.reached;
  for (const [name, other] of Object.entries({ parent: chat, other: chatOn(home, gateway, "second") })) {
    await other.call("write_file", { path: join(home.cwd, `${name}.txt`), content: "Written" });
    expect(home.read(`../work/${name}.txt`)).toBe("Written");
  }
  // Frozen first, since a dead sidecar is replaced at once.
  const sidecar = sidecarOf(gateway);
  process.kill(sidecar, "SIGSTOP");
  held.open();
  await tried.pass();
  process.kill(sidecar, "SIGKILL");
  expect(whileDown).toContain(REFUSED);
  expect((await chat.call("teammate_wait", { run_ids: [run_id] })).done).toMatchObject([
    { summary: "Bided" },
  ]);

  expect(existsSync(forbidden)).toBe(false);
});

it("holds MCP tools to the rules too", async (context) => {
  const home = await teamHome({
    looker: { tools: { allow: ["*_look"] } },
    reader: { tools: { allow: ["read_file"] } },
    bare: { tools: { allow: [] } },
  });
  const log = home.write("mcp-calls.txt", "");
  const server = fileURLToPath(new URL("support/mcp-server.mjs", import.meta.url));
  home.configure({
    mcp_servers: { notes: { command: process.execPath, args: [server, log] } },
    mcp_discovery_timeout: 30,
  });
  // Through the bridge, even for a teammate that is not sent it.
  const [look, erase] = ["look", "erase"].map((name) =>
    call("tool_call", { calls: [{ name: `mcp__notes__${name}`, arguments: {} }] }),
  );
  const refusals = [];
  onGoal(home, "Attempt", async function* () {
    refusals.push([yield look, yield erase].map((result) => JSON.stringify(result).includes(REFUSED)));
    return "Tried";
  });

  const hasMcp = await oneShotChat(home).turn(async function* () {
    if (!JSON.stringify(yield erase).includes("Called erase")) return false;
    for (const teammate of ["looker", "reader", "bare"])
      yield call("teammate_assign", { teammate, goal: "Attempt", wait_seconds: 60 });
    return true;
  });
  // The pinned builds are installed with MCP, so there its absence is a failure.
  if (!hasMcp && home.build.name === "custom") skipLoudly(context, "It cannot reach an MCP server.");

  expect(refusals).toEqual([
    [false, true],
    [true, true],
    [true, true],
  ]);
  expect(home.read(log)).toBe("erase\nlook\n");
});
