import { chmodSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openWorkshop, type Workshop } from "../../test/reviewed-work.js";

let shop: Workshop;
let runId: string;

beforeAll(async () => {
  shop = await openWorkshop({
    files: { link: "text\n", script: "run\n", tricky: "-- a/other\nlast" },
    coder(child) {
      const path = (name: string) => join(String(child.request.folder), name);
      rmSync(path("link"));
      symlinkSync("script", path("link"));
      chmodSync(path("script"), 0o755);
      writeFileSync(path("tricky"), "++ b/other\n// \0\nlast\n");
      writeFileSync(path("vast"), "a long line of a lock file\n".repeat(80_000));
      child.useTool("read_file", { result: `${"x".repeat(239)}😀 and more` });
      return "Done.";
    },
  });
  runId = (await shop.inReview(1)).run_id;
}, 60_000);
afterAll(() => shop.close());

async function ask(path: string, token = new URL(shop.monitor.url).hash.replace("#token=", "")) {
  const response = await fetch(new URL(`/api/runs/${runId}/${path}`, shop.monitor.url), {
    headers: { Authorization: `Bearer ${token}` },
  });
  return { status: response.status, body: await response.json() };
}

test("a commit's files come with their modes, lines that look like headers, and the names of those left out", async () => {
  expect((await ask("files")).body).toMatchObject([
    { path: "link", modes: { from: "100644", to: "120000" }, added: 1, removed: 1 },
    { path: "script", modes: { from: "100644", to: "100755" }, hunks: [] },
    {
      path: "tricky",
      added: 3,
      hunks: [
        { lines: ["--- a/other", "-last", "\\ No newline at end of file", "+++ b/other", "+// ␀", "+last"] },
      ],
    },
    { path: "vast", added: 80_000, hunks: null },
  ]);
}, 30_000);

test("a listed step is cut between characters, and is whole when asked for by number", async () => {
  const listed = (await ask("steps")).body.find(({ type }) => type === "tool_result");
  expect(listed).toMatchObject({ result: `${"x".repeat(239)}…`, isCut: true });
  expect((await ask(`steps/${listed.number}`)).body.result).toMatch(/x😀 and more$/);
});

test.each([
  ["steps?after=-1", "after must be a whole number"],
  ["steps/first", "must be a whole number"],
  ["steps/999", "no such step"],
  ["text-changes", "since must be"],
  ["text-changes?since=none", "no run with that id"],
  ["files?since=none", "There is no run none"],
])("%s is refused with its cause, and needs the token", async (path, cause) => {
  expect((await ask(path)).body).toMatchObject({ ok: false, message: expect.stringContaining(cause) });
  expect((await ask(path, "wrong")).status).toBe(401);
});
