import { expect, it } from "vitest";
import { offerWith, scoutWith } from "./testing/fixtures.js";
import { planUnattended } from "./unattended.js";

const plan = (definition, limit = null) =>
  planUnattended(
    { ...scoutWith(definition), teammate: "scout", unattended: { toolsets: limit } },
    offerWith(),
  );

it("gives only the toolsets that are named or needed", () => {
  expect(plan({ toolsets: ["file"] }).toolsets).toEqual(["file"]);
  expect(plan({ tools: { allow: ["read_file"] } }).toolsets).toEqual(["file"]);
});

it("refuses a toolset that is not on offer, and says whose limit that is", () => {
  expect(() => plan({ toolsets: ["browser"] })).toThrow("not enabled for the CLI");
  expect(() => plan({ toolsets: ["browser"] }, ["file"])).toThrow("the chat that asked");
});
