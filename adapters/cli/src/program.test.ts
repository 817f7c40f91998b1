import { expect, test } from "vitest";
import { CommandFailed, createProgram } from "./index.js";
import { ledgerFile } from "./testing/fixtures.js";
import { run } from "./testing/run.js";

test("help uses the host's name for the command", async () => {
  expect(await run(["check", "--help"], { name: "hermes teammates" })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("hermes teammates check team.yaml"),
  });
});

test.each([[[]], [["chekc"]], [["check", "--jsno"]]])("the wrong command line %j gives 2", async (argv) => {
  expect(await run(argv)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/Usage|Did you mean/),
  });
});

test.each([
  [new CommandFailed(3), { code: 3, stderr: "" }],
  [new Error("no \u001b[1mledger"), { code: 1, stderr: "error: no \\u001b[1mledger\n" }],
])("a host's own subcommand fails by throwing: %s", async (error, expected) => {
  const extend = (program) => program.command("doctor").action(() => Promise.reject(error));
  expect(await run(["doctor"], {}, extend)).toMatchObject(expected);
});

test("a message of many lines keeps its line breaks, and none passes for the command's own", async () => {
  const extend = (program) =>
    program.command("doctor").action(() => Promise.reject(new Error("Failed:\r\nerror: a\tb\n")));
  expect((await run(["doctor"], {}, extend)).stderr).toBe("error: Failed:\n    | error: a\tb\n");
});

const WITH_JSON = createProgram().commands.filter(({ options }) =>
  options.some(({ long }) => long === "--json"),
);

test.each(WITH_JSON.map((command) => command.name()))(
  "%s --json prints a wrong command line as JSON",
  async (name) => {
    const { code, stdout } = await run([name, "--json", "--nonsense"]);
    // These two take it for their text.
    const said = ["answer", "changes"].includes(name) ? "missing required argument" : "--nonsense";
    expect([code, JSON.parse(stdout)]).toEqual([
      2,
      { ok: false, error: "usage", message: expect.stringContaining(said) },
    ]);
  },
);

test.each([
  ["show r9 --json", 1, "unknown_run"],
  ["watch r9 --json", 1, "unknown_run"],
  ["approve r9 --json", 1, "unknown_run"],
  ["stop r9 --json", 1, "unknown_run"],
  ["runs --json --ledger gone.db", 1, "ledger_missing"],
  ["stats --since soon --json", 2, "usage"],
  ["check --json", 2, "usage"],
])("%s prints one error as JSON", async (line, code, error) => {
  const { cli } = await ledgerFile();
  const reply = await cli(line.split(" "));
  expect([reply.code, JSON.parse(reply.stdout)]).toMatchObject([code, { ok: false, error }]);
});

test("--json as a word of a message asks for no JSON", async () => {
  expect(await run(["message", "r1", "--", "--json"])).toMatchObject({ code: 2, stdout: "" });
});

test("a host's secrets are masked in errors, and in what an older ledger holds", async () => {
  const [key, token] = ["made-up-key-5d1e7c90", "made0up0token0a81c"];
  const host = { secrets: async () => ({ values: [key], variables: { LOGIN: token } }) };
  const { cli, add, ledger } = await ledgerFile();
  await add("r1", { ending: { result: key } });
  await ledger.addLesson({ teammate: "scout", text: token });
  for (const argv of [["show", key, "--json"], ["runs", "--json", `--${token}`], ["export"], ["lessons"]]) {
    const { stdout, stderr } = await cli(argv, { host });
    expect(stdout).toContain("[secret]");
    expect(stdout + stderr).not.toMatch(new RegExp(`${key}|${token}`));
  }
});

test("help that cannot be written is a failure", async () => {
  const stdout = () => Promise.reject(new Error("no space left"));
  expect(await run(["--help"], { stdout })).toMatchObject({ code: 1, stderr: "error: no space left\n" });
});

test.each(createProgram().commands.map((command) => command.name()))(
  "%s --help has an example",
  async (name) => {
    const { code, stdout } = await run([name, "--help"], { name: "hermes teammates" });
    expect([code, stdout]).toEqual([0, expect.stringMatching(`Examples?:\n  hermes teammates ${name}`)]);
  },
);
