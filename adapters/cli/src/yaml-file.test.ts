import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { expect, onTestFinished, test } from "vitest";
import { readYamlFile, validate } from "./yaml-file.js";

const PLAN = "steps:\n  - title: Look\n    body: |\n      Twice.  \n      Slowly.\n";

function read(text) {
  const folder = mkdtempSync(join(tmpdir(), "yaml-file-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "plan.yaml"), text);
  return readYamlFile(join(folder, "plan.yaml"));
}

test.each([
  ["as it is", PLAN, 3],
  ["with a byte-order mark and CRLF", `\uFEFF${PLAN.replaceAll("\n", "\r\n")}`, 3],
  ["with CR line ends", PLAN.replaceAll("\n", "\r"), 3],
  ["in its Markdown fence", `\`\`\`yaml\n${PLAN}\`\`\`\n`, 4],
])("a file reads the same %s, and its lines are found", (_form, text, line) => {
  const { value, locate } = read(text);
  expect(value).toEqual({ steps: [{ title: "Look", body: "Twice.  \nSlowly.\n" }] });
  expect(locate(["steps", 0, "body"], "is odd")).toContain(`plan.yaml:${line}: steps.0.body is odd`);
});

test.each([
  ["title: Post in #general", 'plan.yaml:1: YAML would drop the text from "#" on'],
  ["args:\n  - fix #12", 'plan.yaml:2: YAML would drop the text from "#" on'],
  ["args: [a,\u00a0b]", "line 1 has a no-break space"],
  ["endpoint:\n  model:\u00a0m", "line 2 has a no-break space"],
  [`Try this:\n\`\`\`yaml\n${PLAN}\`\`\``, "is a Markdown fence"],
  ["a: 1\na: 2", 'plan.yaml:2: the key "a" is given twice'],
  ["[".repeat(20_000), "nested too deeply"],
  [Buffer.from("title: é", "latin1"), "not UTF-8"],
])("a file is refused with the cause (%#)", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a number in quotes is named as the cause", () => {
  expect(() => validate(read('after: ["0"]'), v.object({ after: v.array(v.number()) }))).toThrow(
    "plan.yaml:1: after.0 is a number in quotes; remove the quotes",
  );
});
