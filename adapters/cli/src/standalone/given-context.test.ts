import { expect, test } from "vitest";
import { project } from "../testing/project.js";

const DIFF = `diff --git a/é b/é\n${"+ a line\n".repeat(25_500)}`;

test("a long diff comes from stdin or a file, and its clipping is flagged and said", async () => {
  const { start, cli, write, requests } = await project();
  const piped = start("run", "scout", "Review", "--context", "-", "--json");
  piped.child.stdin.end(DIFF);
  const ended = [
    await piped.ended,
    await cli("run", "scout", "Review", "--context-file", write("a.diff", DIFF), "--json"),
  ];
  for (const [index, { code, stdout, stderr }] of ended.entries()) {
    expect([code, JSON.parse(stdout).context_clipped]).toEqual([
      0,
      [{ part: expect.any(String), omitted: expect.any(Number) }],
    ]);
    expect(stderr.match(/it was clipped: the teammate lacks [\d,]+ characters/g)).toHaveLength(1);
    expect(requests[index].prompt).toContain("diff --git a/é b/é\n+ a line");
  }
});

test("a context that fits is not flagged", async () => {
  const { cli, write } = await project();
  const { stdout } = await cli("run", "scout", "Review", "--context-file", write("a.diff", "+ a"), "--json");
  expect(Object.keys(JSON.parse(stdout))).toEqual(["run", "result"]);
});

test("a pipe that was not asked for is not waited on, and the user is told", async () => {
  const { start } = await project();
  const { child, ended } = start("run", "scout", "Review");
  child.stdin.write("+ a line\n");
  expect(await ended).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Stdin is not read.*--context -/),
  });
});

test.each([
  ["too long", "x".repeat(900_001), "is over 900,000 bytes"],
  ["empty", "", "is empty"],
  ["missing", null, "could not be read: ENOENT"],
])("a context that is %s is refused before any model call", async (_, text, why) => {
  const { cli, write, folder, requests } = await project();
  const file = text === null ? `${folder}/gone` : write("a.diff", text);
  const { code, stdout } = await cli("run", "scout", "Review", "--context-file", file, "--json");
  expect([code, JSON.parse(stdout), requests]).toEqual([
    1,
    { ok: false, error: "invalid_context", message: expect.stringContaining(`${file} ${why}`) },
    [],
  ]);
});

test("two contexts are a wrong command line", async () => {
  const { cli } = await project();
  expect((await cli("run", "scout", "Review", "--context", "a", "--context-file", "b")).code).toBe(2);
});
