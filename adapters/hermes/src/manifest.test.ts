import { readFileSync } from "node:fs";
import { describeApproveTool, describeTools, readConfig } from "@hermes-teammates/team";
import { expect, it } from "vitest";
import { parse } from "yaml";

const manifest = parse(readFileSync(new URL("../plugin/plugin.yaml", import.meta.url), "utf8"));

it("declares the team's tools", () => {
  expect(manifest.provides_tools.toSorted()).toEqual(
    [...describeTools(), describeApproveTool()].map(({ name }) => name).toSorted(),
  );
});

it("declares every setting, with its default", () => {
  const schema = Object.entries<{ default: unknown }>(manifest.config_schema);
  const declared = Object.fromEntries(schema.map(([key, setting]) => [key, setting.default]));
  expect(declared).toEqual({ ...readConfig({}, "/nowhere").settings, teammates: {} });
});
