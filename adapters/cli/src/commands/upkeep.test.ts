import { join } from "node:path";
import { expect, test } from "vitest";
import { ledgerFile } from "../testing/fixtures.js";

test("prune deletes only runs that ended before the age, and a dry run deletes none", async () => {
  const { add, clock, ledger, cli } = await ledgerFile();
  clock.now = Date.now() / 1000 - 10 * 86_400;
  await add("old", { ending: {} });
  await add("live");
  await add("ended lately", { ending: { completedAt: Date.now() / 1000 } });
  expect((await cli(["prune", "--older-than", "2w"])).stdout).toBe("Deleted 0 runs.\n");
  expect((await cli(["prune", "--older-than", "1w", "--dry-run"])).stdout).toBe("Would delete 1 run.\n");
  expect(await ledger.count()).toBe(3);
  expect((await cli(["prune", "--older-than", "9.5d"])).stdout).toBe("Deleted 1 run.\n");
  expect((await ledger.list()).map(({ id }) => id)).toEqual(["ended lately", "live"]);
});

test.each([[[]], [["--older-than", "3m"]], [["--older-than", "90"]], [["--older-than", "-1d"]]])(
  "prune %j is a wrong command line",
  async (flags) => {
    const { add, ledger, cli } = await ledgerFile();
    await add("old", { ending: { completedAt: 1 } });
    expect([(await cli(["prune", ...flags])).code, await ledger.count()]).toEqual([2, 1]);
  },
);

test("backup writes a ledger that can be read, and overwrites nothing", async () => {
  const { folder, add, cli } = await ledgerFile();
  await add("r1", { ending: { result: "Kept." } });
  const copy = join(folder, "copy.db");
  expect(await cli(["backup", copy])).toEqual({ code: 0, stdout: `Wrote ${copy}.\n`, stderr: "" });
  expect(await cli(["backup", copy])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(await cli(["backup", join(folder, "no", "copy.db")])).toMatchObject({ code: 1, stdout: "" });
  expect((await cli(["show", "r1", "--result", "--ledger", copy])).stdout).toBe("Kept.\n");
});

async function taught() {
  const f = await ledgerFile();
  await f.ledger.addLesson({ teammate: "writer", text: "Add tests:\n\tall of them" });
  await f.ledger.addLesson({ teammate: "scout", text: "Cite" });
  await f.ledger.addLesson({ teammate: "scout", text: "Be brief" });
  return { ...f, left: async () => (await f.json("lessons")).map(({ id }) => id) };
}

test("lessons are listed and forgotten, by id or by teammate", async () => {
  const { cli, left } = await taught();
  expect((await cli(["lessons", "writer"])).stdout).toBe(
    "1  writer  2026-03-01 09:30\n  Add tests:\n  \tall of them\n",
  );
  expect((await cli(["lessons", "--forget", "3"])).stdout).toBe("Forgot 1 lesson.\n");
  await cli(["lessons", "writer", "--forget-all"]);
  expect(await left()).toEqual([2]);
  expect((await cli(["lessons", "writer"])).stdout).toBe("No lessons.\n");
});

test.each([
  [["--forget", "1", "9"]],
  [["--forget", "1", ""]],
  [["--forget", "0x1"]],
  [["scout", "--forget", "1"]],
  [["--forget-all", "--forget", "1"]],
  [["--forget-all", "--json"]],
])("lessons %j forgets nothing", async (flags) => {
  const { cli, left } = await taught();
  expect([(await cli(["lessons", ...flags])).code, await left()]).toEqual([2, [3, 2, 1]]);
});
