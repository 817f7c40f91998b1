import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { KEY, project } from "../testing/project.js";
import { readProject } from "./project.js";
import { withSession } from "./session.js";

const ODD = {
  command: process.execPath,
  args: [fileURLToPath(new URL("../testing/odd-server.mjs", import.meta.url))],
};
const LONG = `mcp__odd__${"very_".repeat(12)}long_delete`;
const LOGIN = "Zk81mQ27xTb94LwP05c";

const resultsIn = ({ messages }) =>
  messages.filter(({ role }) => role === "tool").map(({ content }) => content);

/** A model that makes these calls, one at each step, and then says that it is done. */
function calling(...moves) {
  return async (request) => {
    const move = moves[resultsIn(request).length];
    if (typeof move === "string") return { call: `mcp__odd__${move}` };
    return move ? move(request) : "Done.";
  };
}

async function runWith(answer, { server = {}, scout = {} } = {}) {
  const made = await project({ mcp_servers: { odd: { ...ODD, ...server } }, teammates: { scout } }, answer);
  const ended = await made.cli("run", "scout", "Look", "--json");
  const last = made.requests.at(-1);
  return { ...made, ...ended, offered: last?.tools, results: last && resultsIn(last) };
}

test("every tool on every page can be called, under a name that a model accepts", async () => {
  const odd = ({ tools }) => tools.filter((name) => /a_b|dotted|very/.test(name));
  const each = [0, 1, 2, 3].map((index) => (request) => ({ call: odd(request)[index] }));
  const { offered, results } = await runWith(calling(...each));
  expect(offered).toHaveLength(13);
  expect(offered.filter((name) => !/^[\w-]{1,64}$/.test(name))).toEqual([]);
  expect(offered).toEqual(expect.arrayContaining(["mcp__odd__a_b", "mcp__odd__only_dotted"]));
  expect(results).toEqual(["Ran a_b.", "Ran a.b.", "Ran only.dotted.", `Ran ${LONG.slice(10)}.`]);
});

test.each([
  [{ deny: [LONG] }, /very/, 0],
  [{ deny: ["*_delete"] }, /very/, 0],
  [{ deny: ["mcp__odd__a_b"] }, /a_b/, 0],
  [{ deny: ["mcp__odd__a.b"] }, /a_b_/, 0],
  [{ deny: ["mcp__odd__only.dotted"] }, /dotted/, 0],
  [{ allow: ["mcp__odd__a_b"] }, /./, 1],
  [{ allow: [LONG] }, /very/, 1],
])("the rules %j hold for a tool that was renamed", async (tools, pattern, count) => {
  const { offered } = await runWith(calling(), { scout: { tools } });
  expect(offered.filter((name) => pattern.test(name))).toHaveLength(count);
});

test.each(["a.b", LONG.slice(10)])(
  "a denial of %s without its prefix stops the team from starting",
  async (name) => {
    const { code, stderr, requests } = await runWith(calling(), { scout: { tools: { deny: [name] } } });
    expect([code, stderr, requests]).toEqual([
      1,
      expect.stringMatching(/would let mcp__odd__\w+ through/),
      [],
    ]);
  },
);

test("a structured result reaches the model, and only once", async () => {
  const { results } = await runWith(calling("structured", "repeated"));
  expect(results).toEqual(['Found 1 row.\n{"rows":[7]}', '{ "rows": [7] }']);
});

test("a server's instructions go to the teammates that have its tools", async () => {
  const prompt = async (scout) => (await runWith(calling(), { scout })).requests[0].messages[0].content;
  expect(await prompt({})).toContain("Always read before you write.");
  expect(await prompt({ tools: { deny: ["mcp__odd__*"] } })).not.toContain("Always read");
});

test("progress keeps a long call alive, and silence ends one", async () => {
  const { results } = await runWith(calling("slow", "hang"), { server: { timeout_seconds: 2 } });
  expect(results).toEqual(["Slow, but done.", expect.stringContaining("said nothing for 2 seconds")]);
});

const flood = (bytes) => () => ({ call: "mcp__odd__flood", args: { bytes } });

test.each([
  ["dies", "die", "its process ended"],
  ["returns 11 MB", flood(11_000_000), "more than 10 MiB"],
])(
  "a server that %s is started again, and both the model and the user are told",
  async (_name, move, why) => {
    const { code, results, stdout } = await runWith(calling(move, "a_b"));
    expect([code, results]).toEqual([0, [expect.stringContaining(why), "Ran a_b."]]);
    expect(stdout).toContain(why);
  },
);

test("a result of 9 MB is clipped", async () => {
  const { results } = await runWith(calling(flood(9_000_000)));
  expect(results[0]).toMatch(/^word.*\[… 89\d{5} characters omitted\].*word $/);
});

test("a server that dies between calls is started again for the next", async () => {
  const next = async (request) => {
    await vi.waitFor(() => expect(() => process.kill(Number(resultsIn(request)[0]), 0)).toThrow(), 20_000);
    return { call: "mcp__odd__a_b" };
  };
  const { results } = await runWith(calling("die_afterwards", next));
  expect(results[1]).toMatch(/^Ran a_b\.\nThe server was started again/);
});

test("a run fails if its server will not start again", async () => {
  const { code, stdout, requests } = await runWith(calling("die_for_good"));
  expect([code, requests.length]).toEqual([1, 1]);
  expect(stdout).toMatch(/The tools of odd are gone.*was refused/);
});

test("the keys that a server was given are masked in its results", async () => {
  const [password, token] = ["hunter2hunter2", "made-up-token-4c1d"];
  vi.stubEnv("ODD_LOGIN", LOGIN);
  const env = { ODD_DB: `postgres://me:${password}@db/app` };
  const server = { env, pass_env: ["ODD_LOGIN"], args: [...ODD.args, "--token", token] };
  const { results, folder } = await runWith(calling("echo"), { server });
  expect(results).toEqual(["[secret] postgres://me:[secret]@db/app --token [secret]"]);
  const records = join(folder, ".teammates");
  const stored = readdirSync(records).map((file) => readFileSync(join(records, file), "latin1"));
  expect(stored.join()).toContain("postgres://me:");
  expect(stored.join()).not.toMatch(new RegExp([LOGIN, password, token].join("|")));
});

test.each([["run", "scout", "Look"], ["tools"], ["check"]])(
  "%s masks what a server echoes of its login as it fails to start",
  async (...argv) => {
    const { cli, write } = await project({ mcp_servers: { odd: { ...ODD, pass_env: ["ODD_LOGIN"] } } });
    write("broken", "");
    vi.stubEnv("ODD_LOGIN", "open sesame");
    const { stdout, stderr } = await cli(...argv);
    expect(stdout + stderr).toContain("Login [secret] was refused.");
  },
);

test("the key and what servers are passed are private, but for what every program needs", async () => {
  const pass_env = ["ODD_LOGIN", "PATH", "ODD_PROXY"];
  const { config } = await project({ mcp_servers: { odd: { ...ODD, pass_env } } });
  for (const [name, value] of Object.entries({ MODEL_PASS: KEY, ODD_LOGIN: LOGIN, ODD_PROXY: "gateway" }))
    vi.stubEnv(name, value);
  const terminal = { stdout() {}, stderr() {}, signal: new AbortController().signal };
  let secrets: unknown;
  await withSession(
    readProject(config),
    terminal,
    async ({ host }) => {
      secrets = await host.secrets();
    },
    { command: (words) => words },
  );
  expect(secrets).toEqual({
    values: expect.arrayContaining([LOGIN, KEY]),
    variables: { MODEL_PASS: KEY, ODD_LOGIN: LOGIN },
  });
});
