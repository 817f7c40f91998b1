import { expect, it } from "vitest";
import { parse } from "yaml";
import { adviceFor, howToEnable, toolFindings } from "./advice.js";
import { offerWith, scoutWith } from "./testing/fixtures.js";

const yamlOf = (advice: string) => parse(advice.slice(advice.indexOf("\n")));
const adviceOn = (definition: object) =>
  adviceFor(offerWith(), { teammates: [scoutWith(definition)], needsApproval: false });

it("judges approval by the tools offered, not by toolset names", () => {
  const work = { teammates: [], needsApproval: true };
  const named = offerWith({ toolsets: { kanban: ["kanban_complete"] } });
  expect(adviceFor(named, work)).toEqual([expect.stringContaining("cannot approve")]);
  expect(adviceFor(offerWith({ tools: ["kanban_complete"] }), work)).toEqual([]);
});

it.each([
  ["kanban", {}, { toolsets: ["kanban"] }],
  ["kanban", { topLevel: ["hermes-cli"] }, { toolsets: ["hermes-cli", "kanban"] }],
  ["kanban", { saved: ["file"] }, { platform_toolsets: { cli: ["file", "kanban"] } }],
  ["kanban", { disabled: ["web", "kanban"] }, { agent: { disabled_toolsets: ["web"] } }],
  ["video", { enabled: ["file"] }, { platform_toolsets: { cli: ["file", "video"] } }],
])("enables %s under %j and takes nothing away", (toolset, config, fix) => {
  expect(yamlOf(howToEnable(offerWith({}, config), toolset))).toEqual(fix);
});

it("asks only for a restart when the config is already right", () => {
  expect(howToEnable(offerWith({}, { enabled: ["kanban"] }), "kanban")).toMatch(
    /^[^\n]*Restart Hermes[^\n]*$/,
  );
});

it.each([
  [{ toolsets: ["web"] }, { web: { keyless_fallback: true } }],
  [{ toolsets: ["memory"] }, { scout: { tools: { allow: [] } } }],
  [{ toolsets: ["notes"] }, { scout: { tools: { allow: ["mcp__notes__look"] } } }],
  [{ toolsets: ["constructor"] }, { platform_toolsets: { cli: expect.arrayContaining(["constructor"]) } }],
  [{ tools: { allow: ["web_search"] } }, { scout: { tools: { allow: ["read_file", "search_files"] } } }],
])("gives the fix for %j, which yields no tool", (definition, fix) => {
  expect(adviceOn(definition).map(yamlOf)).toEqual([fix]);
});

it.each([{}, { toolsets: ["file"] }, { tools: { allow: [] } }, { tools: { allow: ["read_file"] } }])(
  "has nothing to say of %j",
  (definition) => expect(adviceOn(definition)).toEqual([]),
);

it("judges an MCP server's toolset only where the server could have been connected", () => {
  const unconnected = { tools: ["read_file"], toolsets: {}, launchable: [] };
  const problemsOf = (toolset: string, isChat: boolean) =>
    toolFindings(offerWith({ ...unconnected, isChat }), scoutWith({ toolsets: [toolset] })).problems.length;
  expect([problemsOf("notes", false), problemsOf("notes", true), problemsOf("ntoes", false)]).toEqual([
    0, 1, 1,
  ]);
});
