import { expect, test } from "vitest";
import { CommandFailed, createProgram } from "./index.js";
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

test.each(createProgram().commands.map((command) => command.name()))(
  "%s --help has an example",
  async (name) => {
    const { code, stdout } = await run([name, "--help"], { name: "hermes teammates" });
    expect([code, stdout]).toEqual([0, expect.stringMatching(`Examples?:\n  hermes teammates ${name}`)]);
  },
);
