import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stepsOf } from "../../../scripts/guides/steps.js";
import { follow, GUIDES } from "../../../scripts/guides/testing/follow.js";
import { runReadmeExample } from "../../../scripts/testing/readme-example.js";
import { emptyDatabase } from "./database.js";

const GUIDE = "several-machines.md";

test("the guide's commands print what it shows", async () => {
  const steps = stepsOf(readFileSync(join(GUIDES, GUIDE), "utf8")).filter(({ kind }) => kind !== "not run");
  await follow(GUIDE, steps, {
    TEAM_DATABASE_URL: await emptyDatabase(),
    NODE_OPTIONS: process.env.NODE_OPTIONS,
  });
});

test("the README's example runs", async () => {
  const env = { TEAM_DATABASE_URL: await emptyDatabase() };
  expect(runReadmeExample(join(import.meta.dirname, ".."), env)).toBe("Three rivals.\n");
});
