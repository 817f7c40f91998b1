import { readConfig, readinessOf } from "@hermes-teammates/team";
import { expect, test } from "vitest";
import { startTeam } from "./testing/bench.js";
import { says, startProvider } from "./testing/provider.js";

async function inspectThenLaunch(scout: object) {
  const settings = { teammates: { scout } };
  const { model, connect, requests } = await startProvider(says("Done."));
  const { host, assign } = await startTeam({ model, models: { large: connect()("large") }, settings });
  const readiness = await readinessOf(host, readConfig(settings, ".").roster.teammates[0]);
  expect(requests).toEqual([]);
  return { readiness, reply: await assign(), sent: requests[0]?.body };
}

test.each([
  [{}, ["read_file", "write_file"], "small"],
  [{ toolsets: ["read"], model: "large" }, ["read_file"], "large"],
  [{ tools: { deny: ["read_*"] } }, ["write_file"], "small"],
])("the host names the tools and the model that %j is then given", async (scout, tools, model) => {
  const { readiness, sent } = await inspectThenLaunch(scout);
  expect(readiness).toEqual({ can_launch: true, problems: [], warnings: [], tools, model });
  expect([sent?.tools?.map((tool) => tool.function.name), sent?.model]).toEqual([tools, model]);
});

test.each([
  [{ toolsets: ["web"] }, 'no toolset named "web". Known: read, write.'],
  [{ toolsets: ["constructor"] }, 'no toolset named "constructor"'],
  [{ route: "cloud" }, 'no route named "cloud". Known: none.'],
  [{ model: "huge" }, 'no model named "huge". Known: small, large.'],
])("a teammate with %j cannot launch, as the host says beforehand", async (scout, message) => {
  const { readiness, reply, sent } = await inspectThenLaunch(scout);
  expect(readiness).toMatchObject({ can_launch: false, problems: [expect.stringContaining(message)] });
  expect(reply).toMatchObject({ error: "launch_failed", message: expect.stringContaining(message) });
  expect(sent).toBeUndefined();
});

test("an allowed tool that the teammate will not get is pointed out", async () => {
  const allow = ["read_*", "write_file", "terminal"];
  const { readiness } = await inspectThenLaunch({ toolsets: ["read"], tools: { allow } });
  expect(readiness).toMatchObject({
    can_launch: true,
    tools: ["read_file"],
    warnings: [expect.stringMatching(/: write_file, terminal\.$/)],
  });
});
