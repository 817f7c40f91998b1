import { describe, expect, test } from "vitest";
import { boardConformance } from "../index.js";
import { sqliteBoard } from "../testing/sqlite-subjects.js";

describe("the SQLite board", () => {
  for (const { name, run } of boardConformance(sqliteBoard)) {
    test(name, async () => expect(await run()).toEqual({ status: "passed" }));
  }
});
