import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scriptedAgent } from "../../../acp/test/support/scripted.js";
import { startApi } from "../testing/apis.js";
import { KEY, NOTES, project } from "../testing/project.js";

const [OTHER_KEY, GATE] = ["other-made-up-key-77aa01", "gate-made-up-pass-31c9"];
const READ = { call: "read_file", args: { path: "plan.txt" } };
const LATER = { "retry-after": "60" };
const PRICE = { input: 1000, cached_input: 10, cache_write: 100, output: 10_000 };

/** A project with no endpoint. */
async function teamOn(settings) {
  const made = await project({ endpoint: undefined, ...settings });
  made.write("plan.txt", `The plan is blue. ${KEY} ${OTHER_KEY} ${GATE}`);
  const cli = (...argv) => {
    for (const [name, value] of Object.entries({ OTHER: OTHER_KEY, GATE })) vi.stubEnv(name, value);
    return made.cli(...argv);
  };
  const run = async (...argv) => JSON.parse((await cli("run", ...argv, "--json")).stdout);
  return { ...made, cli, run };
}

async function takeTurns(api, model) {
  const { spec, requests } = await startApi(api, READ, { say: "It is blue." }, { say: "Still blue." });
  const access = { api_key_env: "OTHER", headers: { "X-Title": "team" }, headers_env: { "X-Gate": "GATE" } };
  const unused = { base_url: spec.base_url, api_key_env: "MODEL_PASS" };
  const { run, cli } = await teamOn({
    providers: { "my-own": { ...spec, ...access, model, top_p: 0.95, max_output_tokens: 2000 }, unused },
    prices: { [model]: PRICE },
    teammates: { scout: { route: "my-own", toolsets: ["file"], reasoning_effort: "medium" } },
  });
  const first = await run("scout", "Read the plan");
  expect([first.result.text, (await run("scout", "Sure?", "--follow-up")).result.text]).toEqual([
    "It is blue.",
    "Still blue.",
  ]);
  expect(requests[0].headers).toMatchObject({ "x-title": "team", "x-gate": GATE });
  expect(requests[1].raw).toContain("The plan is blue. [secret] [secret] [secret]");
  expect(JSON.stringify(requests)).not.toContain(KEY);
  const shown = (await cli("show", first.run.run_id)).stdout;
  return { requests, last: requests[2].body, shown };
}

test("Anthropic gets its thinking back with its signatures, caches the prompt, and each token is priced once", async () => {
  const { requests, last, shown } = await takeTurns("anthropic", "claude-sonnet-4-6");
  expect(requests[0]).toMatchObject({ path: "/v1/messages", headers: { "x-api-key": OTHER_KEY } });
  expect(last).toMatchObject({
    thinking: { type: "adaptive" },
    output_config: { effort: "medium" },
    max_tokens: 2000,
  });
  expect([last.messages[1].content[0], last.messages[3].content[0]]).toEqual(
    [1, 2].map((n) => ({ type: "thinking", thinking: "Claude ponders.", signature: `claude-seal-${n}` })),
  );
  const isMarked = (blocks) => Boolean(blocks.at(-1).cache_control);
  expect([last.system, ...last.messages.map(({ content }) => content)].map(isMarked).map(Number)).toEqual([
    1, 0, 0, 1, 0, 1,
  ]);
  // Twice 0.1 for input, 0.01 for cache reads, 0.02 for cache writes and 0.5 for output.
  expect(shown).toContain("$1.26");
});

test("Google gets its signatures back, and its thinking is priced as output", async () => {
  const { requests, last, shown } = await takeTurns("google", "gemini-3-flash-preview");
  expect(requests[0]).toMatchObject({
    path: "/v1/models/gemini-3-flash-preview:streamGenerateContent?alt=sse",
    headers: { "x-goog-api-key": OTHER_KEY },
  });
  expect(last.generationConfig).toMatchObject({
    topP: 0.95,
    maxOutputTokens: 2000,
    thinkingConfig: { thinkingLevel: "medium" },
  });
  expect([last.contents[1].parts.at(-1), last.contents[3].parts.at(-1)]).toMatchObject([
    { functionCall: { name: "read_file" }, thoughtSignature: "gemini-seal-1" },
    { text: "It is blue.", thoughtSignature: "gemini-seal-2" },
  ]);
  expect(shown).toContain("$1.22");
});

test("an OpenAI-compatible provider gets its own key, sampling and effort", async () => {
  const { requests, last, shown } = await takeTurns("openai", "gpt");
  expect(requests[0].headers.authorization).toBe(`Bearer ${OTHER_KEY}`);
  expect(last).toMatchObject({ reasoning_effort: "medium", top_p: 0.95, max_tokens: 2000 });
  expect(shown).toContain("$1.22");
});

test.each([
  ["anthropic", "claude-haiku-4-5-20251001", { thinking: { type: "enabled", budget_tokens: 8192 } }],
  ["google", "gemini-2.5-pro", { generationConfig: { thinkingConfig: { thinkingBudget: 8192 } } }],
])(
  "an older model of %s gets its effort as a budget, and no key that the file does not name",
  async (api, model, body) => {
    const { spec, requests } = await startApi(api, { say: "Done." });
    const teammates = { scout: { route: "old", model, reasoning_effort: "medium" } };
    const { run } = await teamOn({ providers: { old: spec }, teammates });
    for (const name of ["ANTHROPIC_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"]) vi.stubEnv(name, OTHER_KEY);
    await run("scout", "Look");
    expect(requests).toMatchObject([{ body }]);
    expect(JSON.stringify(requests)).not.toContain(OTHER_KEY);
  },
);

test("a run falls back across the three APIs, with no tool call repeated and no foreign thinking sent", async () => {
  const append = (word) => ({ call: "terminal", args: { command: `echo ${word} >> log` } });
  const gpt = await startApi("openai", append("one"), { status: 402, error: { message: "Pay" } });
  const overloaded = {
    status: 529,
    headers: LATER,
    error: { type: "overloaded_error", message: "Overloaded" },
  };
  const claude = await startApi("anthropic", append("two"), overloaded);
  const gemini = await startApi("google", append("three"), { say: "Done." });
  const fallback = [
    { model: "claude-sonnet-4-6", route: "claude" },
    { model: "gemini-3-flash-preview", route: "gemini" },
  ];
  const { start, cli, folder } = await teamOn({
    endpoint: { ...gpt.spec, model: "gpt" },
    providers: { claude: { ...claude.spec, temperature: 0.5 }, gemini: gemini.spec },
    teammates: { coder: { toolsets: ["terminal"], reasoning_effort: "low", fallback } },
  });
  // In a process of its own, since the AI SDK prints its warnings to the real stdout.
  const { code, stdout, stderr } = await start("run", "coder", "Count").ended;
  expect([code, stdout, readFileSync(join(folder, "log"), "utf8")]).toEqual([
    0,
    "Done.\n",
    "one\ntwo\nthree\n",
  ]);
  expect(stderr).toContain("claude-sonnet-4-6: temperature is not supported when thinking");
  expect(claude.requests[0].body.messages.slice(1)).toMatchObject([
    { content: [{ type: "tool_use", id: "call00001" }] },
    { content: [{ type: "tool_result", tool_use_id: "call00001" }, { type: "text" }] },
  ]);
  const { raw, body } = gemini.requests[1];
  expect(raw).not.toMatch(/GPT ponders|Claude ponders|claude-seal/);
  const made = body.contents.flatMap(({ parts }) => parts.filter((part) => part.functionCall));
  const skip = "skip_thought_signature_validator";
  expect(made.map((part) => part.thoughtSignature)).toEqual([skip, skip, "gemini-seal-1"]);
  const steps = (await cli("show", stderr.match(/tm_\w+/)[0], "--steps")).stdout;
  expect(steps).toMatch(
    /claude-sonnet-4-6 took over from gpt.*gemini-3-flash-preview took over from claude/s,
  );
});

test("a missing key stops only those who need it, and no check or server sees any key", async () => {
  const { spec, requests } = await startApi(
    "anthropic",
    { call: "mcp__notes__about", args: {} },
    { say: "Done." },
  );
  const claude = {
    ...spec,
    model: "claude-sonnet-4-6",
    api_key_env: "OTHER",
    headers_env: { "X-Gate": "GATE" },
  };
  const check = [process.execPath, "-e", "process.exit(process.env.OTHER || process.env.GATE ? 1 : 0)"];
  const { cli, write } = await teamOn({
    providers: { claude, locked: { ...spec, model: "m", api_key_env: "NEVER_SET" } },
    mcp_servers: { notes: NOTES },
    teammates: {
      scout: { route: "claude", review: { check, approve: true } },
      direct: { route: "locked" },
      backed: { route: "claude", fallback: [{ model: "m", route: "locked" }] },
    },
  });
  const chain = await cli("chain", write("chain.yaml", { steps: [{ teammate: "scout", title: "Look" }] }));
  expect(chain.code).toBe(0);
  const variables = requests[1].body.messages.at(-1).content[0].content;
  expect([/PATH/.test(variables), /OTHER|GATE/.test(variables)]).toEqual([true, false]);
  expect((await cli("check")).stdout.match(/warning: It cannot launch without its key/g)).toHaveLength(2);
  for (const name of ["direct", "backed"])
    expect(await cli("run", name, "Look")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("providers.locked.api_key_env names NEVER_SET, which is not set"),
    });
});

test("a key does not follow a provider's redirect", async () => {
  const other = await startApi("anthropic", { say: "Got it." });
  const moved = await startApi("anthropic", {
    status: 307,
    headers: { location: `${other.spec.base_url}/messages` },
  });
  const endpoint = { ...moved.spec, model: "claude-sonnet-4-6", api_key_env: "OTHER" };
  const { cli } = await teamOn({ endpoint });
  expect(await cli("run", "scout", "Look")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("HTTP 307"),
  });
  expect(other.requests).toEqual([]);
});

test("check and tools name each teammate that has no model to call", async () => {
  const { spec } = await startApi("anthropic");
  const own = { route: "claude", model: "claude-sonnet-4-6" };
  const teammates = {
    fine: { ...own, limits: { usd: 1 } },
    homeless: {},
    nameless: { route: "claude" },
    lost: { ...own, fallback: [{ model: "m", route: "cluade" }] },
    keen: { ...own, reasoning_effort: "utmost" },
  };
  const { cli, config } = await teamOn({ providers: { claude: spec }, teammates });
  for (const argv of [["check"], ["check", config], ["tools"]]) {
    const { code, stdout } = await cli(...argv);
    expect(code).toBe(1);
    expect(stdout).not.toMatch(/fine.*INVALID/);
    expect(stdout).toMatch(/homeless.*INVALID\n.*There is no endpoint/);
    expect(stdout).toMatch(/nameless.*INVALID\n.*model is missing/);
    expect(stdout).toMatch(/lost.*INVALID\n.*fallback.0.route names "cluade".*use one of claude/);
    expect(stdout).toMatch(/keen.*INVALID\n.*reasoning_effort must be one of/);
  }
});

test("a team of outside agents needs no endpoint", async () => {
  const { agent } = scriptedAgent({ prompt: () => "It is 42." });
  const { cli, config } = await teamOn({ teammates: { coder: { agent } } });
  expect(await cli("check", config)).toMatchObject({ code: 0, stderr: "" });
  expect(await cli("run", "coder", "Find it")).toMatchObject({ code: 0, stdout: "It is 42.\n" });
});

const AT = "base_url: http://127.0.0.1:1/v1";
const URL_AT = "url: http://127.0.0.1:1/mcp";

test.each([
  ["{model: m}", "", "providers.p needs a base_url"],
  [`{${AT}, api: gemini}`, "", "providers.p.api must be openai, anthropic or google"],
  [`{${AT}, api_key: ${GATE}}`, "", "providers.p.api_key must not be in this file"],
  [`{${AT}, headers: {X-Api-Key: ${GATE}}}`, "", "providers.p.headers.X-Api-Key may be a secret"],
  [`{${AT}, headers: {X-Gate: Bearer ${GATE}}}`, "", "providers.p.headers.X-Gate is a key"],
  [`{${AT}, headers: {X-Gate: $GATE}}`, "", "providers.p.headers.X-Gate is not expanded"],
  [`{${AT}, headers_env: {X-Gate: ${GATE}}}`, "", "providers.p.headers_env.X-Gate must be the name of"],
  [`{${AT}, temperature: 7}`, "", "providers.p.temperature must be a number from 0 to 2"],
  [`{${AT}, api_key_env: K}`, "s: {command: node, pass_env: [K]}", "pass_env names the key of provider p"],
  [`{${AT}, api_key_env: K}`, `s: {${URL_AT}, api_key_env: K}`, "s.api_key_env names the key of provider p"],
  [`{${AT}}`, `s: {${URL_AT}?token=${GATE}}`, "s.url must hold no user, password or key"],
  [`{${AT}}`, `s: {${URL_AT}, command: node}`, "s.command is for a program"],
])("the provider %s with servers {%s} is refused", async (provider, servers, message) => {
  const { cli, write } = await project();
  write("teammates.yaml", `providers: {p: ${provider}}\nmcp_servers: {${servers}}`);
  const { code, stdout, stderr } = await cli("check");
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stdout + stderr).not.toContain(GATE);
});
