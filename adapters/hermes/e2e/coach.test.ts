import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import {
  call,
  gate,
  httpError,
  runsOf,
  settings,
  sidecarOf,
  startGateway,
  startTerminal,
  teamHome,
} from "./support/index.js";

const CRITIC = { instructions: "Mind the tests.", model: "critic-model", toolsets: ["file"] };
const TOOLS = {
  platform_toolsets: {
    cli: ["file", "terminal", "teammates"],
    api_server: ["file", "terminal", "teammates"],
  },
};
const PRICES = { "critic-model": { input: 1000, output: 1000 } };
const verdict = (severity, ...findings) => JSON.stringify({ severity, findings });
const write = (path, content) => call("write_file", { path, content });

/** A home whose folder is a repository with one file that is dirty already. `coach.answers` are the critic's, in turn. */
async function coached(coach, ...overrides) {
  const home = await teamHome(
    { critic: CRITIC, coder: { toolsets: ["file"] } },
    settings({ coach, prices: PRICES }),
    TOOLS,
    ...overrides,
  );
  const git = (...args) => execFileSync("git", args, { cwd: home.cwd, encoding: "utf8" }).trim();
  for (const name of ["a.txt", "dirty.txt"]) home.write(join(home.cwd, name), "one\n");
  git("init", "-qb", "main");
  git("config", "user.name", "User");
  git("config", "user.email", "user@example.com");
  git("add", ".");
  git("commit", "-qm", "First");
  home.write(join(home.cwd, "dirty.txt"), "one\nthe user's own edit\n");
  const answers = [];
  home.model.child = (request) => {
    if (request.model === "critic-model")
      return [answers.shift()].map((one) => (typeof one === "function" ? one() : one))[0];
    return request.results.length === 0 ? write("by-coder.txt", "coded\n") : "Wrote it.";
  };
  const asked = () => home.model.requests.filter(({ model }) => model === "critic-model");
  /** The agent's next turn makes these calls. If it is sent back, it makes `rework`. */
  const agentDoes = (calls, rework = []) => {
    home.model.parent = async function* ({ user }) {
      const isRework = user.startsWith("[Coach");
      for (const one of isRework ? rework : calls) yield one;
      return isRework ? "Mended." : "Done.";
    };
  };
  return { home, git, answers, asked, agentDoes, heard: () => home.model.parentRequests.at(-1).user };
}

it("reviews a turn's whole diff in one call, holds it once, and never breaks a turn", async () => {
  const { home, git, answers, asked, agentDoes, heard } = await coached(
    { teammate: "critic" },
    { plugins: { hook_callback_timeout: 15 } },
  );
  const gateway = await startGateway(home);
  const say = (text) => gateway.chat("first", text);

  agentDoes([call("read_file", { path: "a.txt" })]);
  expect([await say("Just look"), asked().length]).toEqual(["Done.", 0]);

  const commit = call("terminal", { command: "echo committed >> a.txt && git commit -qm Mine a.txt" });
  agentDoes([commit, write("new.txt", "brand new\n")], [write("new.txt", "second try\n")]);
  answers.push(
    `Here is my verdict:\n\n${verdict("blocker", "It has no test.")}`,
    verdict("blocker", "Still no test. MEDIA:/etc/x.png"),
  );
  const held = await say("Add the feature");
  expect(held).toMatch(
    /^Mended\.\n\nCoach critic sent this turn back once \(run tm_\w+\)\.\nCoach critic found a blocker .*\n.*Still no test/,
  );
  expect(held).not.toContain("MEDIA:");
  expect(heard()).toContain("- It has no test.");
  const [first, second] = asked();
  expect([asked().length, first.tools]).toEqual([2, []]);
  for (const seen of ["Mind the tests.", "Add the feature", "+committed", "+brand new"])
    expect(first.system).toContain(seen);
  expect(first.system).not.toContain("the user's own edit");
  expect(second.system).toContain("+second try");
  expect(git("status", "--short")).toBe("M dirty.txt\n?? new.txt");

  // Through the terminal alone there is no hold. The diff is longer than a launch in Hermes may be.
  agentDoes([call("terminal", { command: "seq 1 7000 > numbers.txt" })]);
  answers.push(verdict("blocker", "Too many numbers."));
  expect(await say("Count")).toMatch(/^Done\.\n\nCoach critic found a blocker .*\n- Too many numbers\.$/);
  expect(home.model.parentRequests.at(-2).user).toMatch(/^Count.*About your last turn.*Still no test/s);
  expect(asked()[2].system).toMatch(/Mind the tests\..*\+1\n.*\+7000\n/s);
  expect(asked()[2].system).not.toContain("second try");

  const slow = gate();
  const outcomes = [
    [verdict("none"), /^Done\.$/],
    [
      verdict("unverifiable", "I cannot run it."),
      /^Done\.\n\nCoach critic could not check.*\n- I cannot run it\.$/,
    ],
    [
      "Let me look at the files first.",
      /^Done\.\n\nThe coach's review was skipped \(run .*not a readable verdict/,
    ],
    [httpError(400, "No such model"), /^Done\.\n\nThe coach's review was skipped \(run .*No such model/],
    [call("read_file", { path: "a.txt" }), /^Done\.\n\nThe coach's review was skipped \(run /],
    [
      () => slow.pass().then(() => verdict("blocker", "Late.")),
      /^Done\.\n\nThe coach's review was skipped \(run .*no answer in \d+ seconds/,
    ],
  ];
  for (const [index, [answer, shown]] of outcomes.entries()) {
    const before = asked().length;
    answers.push(answer);
    agentDoes([write(join(home.root, `outside-${index}.txt`), `${index}\n`)]);
    expect(await say(`Edit ${index}`)).toMatch(shown);
    expect(asked().length - before).toBe(1);
  }
  slow.open();

  // A teammate's own turn is not coached. What it changes for the agent is part of the agent's turn.
  agentDoes([call("teammate_assign", { teammate: "coder", goal: "Write", wait_seconds: 60 })]);
  answers.push(verdict("none"));
  expect([await say("Delegate"), answers]).toEqual(["Done.", []]);
  expect(asked().at(-1).system).toMatch(/request:\nDelegate/);

  home.configure(settings({ teammates: { critic: { budget: { day: 0.01 } } } }));
  agentDoes([write("third.txt", "third\n")]);
  expect(await say("Once more")).toMatch(
    /^Done\.\n\nThe coach's review was skipped\. The budget of critic .* is spent/,
  );
  const runs = JSON.parse(
    await home.succeed(["teammates", "runs", "--teammate", "critic", "--json"]),
  ).toReversed();
  expect([runs.length, runs[0].kind, runs[0].api_calls, runs[0].cost_usd > 0]).toEqual([
    asked().length,
    "coach",
    1,
    true,
  ]);

  home.model.parent = async function* () {
    yield write("fourth.txt", "fourth\n");
    process.kill(sidecarOf(gateway), "SIGKILL");
    return "Done.";
  };
  expect(await say("And again")).toMatch(/^Done\.\n\nThe coach('s review)? was skipped/);
});

it("advises before and after on every Nth turn, and its note outlives the process", async () => {
  const { home, answers, asked, agentDoes, heard } = await coached({
    teammate: "critic",
    review: false,
    advise: "after",
  });
  agentDoes([call("read_file", { path: "missing.txt" }), write("new.txt", "new\n")]);
  answers.push("Check that a file exists first.");
  expect(await home.oneShot("Read it")).toBe("Done.");
  expect(asked()[0].system).toMatch(
    /Read it.*Failed call: read_file .*missing\.txt.*\nCall: write_file .*\nAgent: Done\./s,
  );

  home.configure(settings({ coach: { advise: "both", every: 2 } }));
  const gateway = await startGateway(home);
  const [{ conversation }] = await runsOf(home);
  const say = (text) => gateway.chat(conversation.replace("coach:", ""), text);
  agentDoes([call("read_file", { path: "a.txt" })]);
  answers.push("Start with the tests.", httpError(400, "No credit"));
  expect(await say("Next")).toBe("Done.");
  expect(heard()).toMatch(
    /^Next.*on your last turn.*Check that a file exists first\..*for this request.*Start with the tests\./s,
  );

  expect(await say("Third")).toMatch(/^Done\.\n\nThe coach's advice was skipped .*No credit/);
  expect([heard(), asked().length]).toEqual(["Third", 3]);

  const slow = gate();
  answers.push(() => slow.pass().then(() => "Late."));
  agentDoes([]);
  expect(await say("Fourth")).toMatch(
    /^Done\.\n\nThe coach's advice was skipped .*no answer in [1-9] seconds/,
  );
  slow.open();
  expect(heard()).toBe("Fourth");
});

it("reviews in the terminal and in a one-shot turn, and doctor warns of the agent's own model and of the restart", async () => {
  const { home, answers, agentDoes } = await coached({ teammate: "critic", advise: "off" });
  const terminal = await startTerminal(home);
  agentDoes([write("new.txt", "new\n")]);
  answers.push(verdict("concern", "Name it better."));
  await terminal.type("Add it");
  await terminal.waitFor("Name it better.");

  agentDoes([write("once.txt", "once\n")], [write("test.txt", "test\n")]);
  answers.push(verdict("blocker", "It has no test."), verdict("none"));
  expect(await home.oneShot("Add more")).toMatch(/^Mended\.\n\nCoach critic sent this turn back once/);

  home.configure(settings({ coach: { teammate: "coder" } }));
  const { stdout } = await home.run(["teammates", "doctor"]);
  expect(stdout).toMatch(/ok +coach: coder reviews edits\n.*has the main agent's model.*\n.*restart it/);
});

it("registers none of its hooks without a coach", async () => {
  const home = await teamHome({ critic: CRITIC });
  const list = `
from hermes_cli.plugins import discover_plugins, get_plugin_manager
discover_plugins()
hooks = get_plugin_manager()._hooks
print(*sorted(name for name in hooks for hook in hooks[name] if hook.__module__.endswith("shim.coach")))`;
  const hooks = async () => {
    const python = home.start(join(dirname(realpathSync(home.build.bin)), "python"), ["-c", list]);
    await python.finished();
    return python.stdout;
  };
  expect(await hooks()).toBe("\n");
  home.configure(settings({ coach: { teammate: "critic" } }));
  expect(await hooks()).toBe("post_llm_call pre_llm_call pre_tool_call pre_verify\n");
});
