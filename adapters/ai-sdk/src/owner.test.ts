import { expect, test } from "vitest";
import { createAiSdkHost } from "./index.js";

const host = createAiSdkHost({ model: "unused" });
const [kind, space, pid, start] = host.owner.split("|");

test.runIf(process.platform !== "win32")(
  "an owner whose pid now belongs to another process is dead",
  async () => {
    expect(await host.isAlive([kind, space, pid, "an earlier start"].join("|"))).toBe(false);
  },
);

test("an owner in another container, or one that could not be dated, may be alive", async () => {
  expect(await host.isAlive([kind, "pid:[1]", 2 ** 30, start].join("|"))).toBe(true);
  expect(await host.isAlive([kind, space, pid, "undated 1"].join("|"))).toBe(true);
});
