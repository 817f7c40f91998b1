import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("the demo takes three cards through Review, sends one back, and says that it is scripted", () => {
  const script = new URL("main.ts", import.meta.url).pathname;
  const output = execFileSync(
    process.execPath,
    ["--conditions=@hermes-teammates/source", "--import=tsx", script],
    {
      encoding: "utf8",
    },
  );
  expect(output).toContain("The model is scripted");
  expect(output.match(/card approved/g)).toHaveLength(3);
  expect(output.match(/card sent back/g)).toHaveLength(1);
  expect(output).toContain("Verdict: ship it");
});
