import { expect, it } from "vitest";
import { offerWith, scoutWith } from "./testing/fixtures.js";
import { planTools, toolsOf } from "./tool-plan.js";

const plan = (definition: object) => planTools(scoutWith(definition), offerWith());

it("leaves a teammate without rules as it is", () => {
  expect(plan({})).toEqual({ toolsets: null, rules: null });
  expect(plan({ toolsets: ["web"] })).toEqual({ toolsets: ["web"], rules: null });
});

it("launches with the smallest toolsets that cover what is allowed", () => {
  expect(plan({ tools: { allow: ["read_*"] } }).toolsets).toEqual(["file"]);
  expect(plan({ tools: { allow: ["read_file", "terminal"] } }).toolsets).toEqual(["file", "terminal"]);
  expect(plan({ tools: { allow: ["read_file", "terminal"], deny: ["term*"] } }).toolsets).toEqual(["file"]);
});

it("never goes beyond the toolsets that the teammate names", () => {
  expect(plan({ toolsets: ["file"], tools: { allow: ["terminal"] } }).toolsets).toEqual(["file"]);
});

it.each([[[]], [["no_such_tool"]]])("asks for a toolset that yields nothing when allow is %j", (allow) => {
  expect(plan({ tools: { allow } }).toolsets).toEqual(["memory"]);
});

it("inherits, with its rules, when no launchable toolset has an allowed tool", () => {
  expect(plan({ tools: { allow: ["mcp__notes__*"] } })).toMatchObject({
    toolsets: null,
    rules: { allow: expect.arrayContaining(["mcp__notes__*"]), deny: ["execute_code"] },
  });
});

it("follows a tool that Hermes has renamed, in both lists", () => {
  expect(plan({ tools: { allow: ["process"] } }).toolsets).toEqual(["terminal"]);
  expect(plan({ tools: { deny: ["process"] } }).rules?.deny).toContain("process_manage");
});

it.each([
  [{ toolsets: ["file"] }, true, ["mcp__notes__look", "read_file", "write_file"]],
  [{ toolsets: ["file", "memory"] }, false, ["read_file", "write_file"]],
  [{ tools: { allow: ["read_file", "web_search"] } }, true, ["read_file"]],
  [{ tools: { allow: [] } }, true, []],
])("lists the tools that %j really gets", (definition, inheritsMcp, tools) => {
  expect(toolsOf(scoutWith(definition), offerWith(), inheritsMcp)).toEqual(tools);
});

it("lists none of the team's own tools for a teammate that inherits the chat's", () => {
  const offer = offerWith({
    tools: ["read_file", "teammate_assign"],
    toolsets: { file: ["read_file"], teammates: ["teammate_assign"] },
  });
  expect(toolsOf(scoutWith({}), offer, true)).toEqual(["read_file"]);
});
