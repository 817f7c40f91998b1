import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { NOTES, project } from "../testing/project.js";

const ROLE = "---\nname: critic\ndescription: Reviews\ntools: Read, Grep\n---\nReview.\n";

/** A project whose key is not set. */
async function keyless(settings) {
  const made = await project();
  const endpoint = { ...made.endpoint, api_key_env: "NEVER_SET" };
  made.write("teammates.yaml", { endpoint, ...settings });
  mkdirSync(join(made.folder, "roles"));
  return { ...made, role: made.write("roles/critic.md", ROLE) };
}

async function pageOf({ start }) {
  const { child, says } = start("ui");
  const link = new Promise((resolve) => child.stdout.once("data", resolve));
  const { origin, hash } = new URL(String(await link));
  const headers = { Authorization: `Bearer ${hash.replace("#token=", "")}` };
  return { says, team: await (await fetch(`${origin}/api/team`, { headers })).json() };
}

const answers = ({ teammates }) => Object.fromEntries(teammates.map((one) => [one.name, one.on_this_host]));

test("check, tools and the page give one answer, without the key", async () => {
  const teammates = {
    reader: { tools: { allow: ["*_read"] } },
    typo: { toolsets: ["fiels"] },
    lost: { route: "ollama" },
  };
  const made = await keyless({ mcp_servers: { notes: NOTES }, roles_dir: "roles", teammates });
  const checked = await made.cli("check", "--json");
  const report = JSON.parse(checked.stdout);
  expect([checked.code, answers(report)]).toMatchObject([
    1,
    {
      critic: {
        can_launch: true,
        tools: [],
        warnings: [expect.stringContaining("read_file")],
      },
      reader: { can_launch: true, tools: ["mcp__notes__read"] },
      typo: { can_launch: false, problems: [expect.stringContaining("fiels")] },
      lost: { can_launch: false, problems: [expect.stringContaining("ollama")] },
    },
  ]);
  expect(report.teammates.find(({ name }) => name === "critic").tools.allow).toContain("read_file");
  expect(answers((await pageOf(made)).team)).toEqual(answers(report));
  const tools = await made.cli("tools");
  expect(tools).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^critic\n {2}no tools\n {2}warning/m),
  });
  expect(tools.stdout).toContain("reader\n  mcp__notes__read\n");
  expect(tools.stdout).toMatch(/typo .* INVALID\n.*fiels/);
  expect(tools.stdout).toMatch(/lost .* INVALID\n.*ollama/);
  expect(made.requests).toEqual([]);
});

test("a role file alone is checked against the team's host", async () => {
  const { cli, role } = await keyless({});
  expect(await cli("check", role)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("  tools: none\n"),
  });
});

test("a roster file under the usual name is checked, with a word that no host was asked", async () => {
  const { cli, write } = await project();
  expect(await cli("check", write("teammates.yaml", { teammates: { scout: {} } }))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("A host may lack them"),
  });
});

test("a server that will not start is named everywhere, and the token that it echoes is not", async () => {
  const notes = { ...NOTES, args: ["-e", "console.error('Bad ' + process.env.LOGIN)"], pass_env: ["LOGIN"] };
  const made = await keyless({ mcp_servers: { notes }, teammates: { scout: {} } });
  vi.stubEnv("LOGIN", "made0up0token0a81c");
  const named = /mcp_servers.notes did not start.*Bad \[secret\]/;
  expect(await made.cli("check")).toMatchObject({ code: 1, stdout: expect.stringMatching(named) });
  expect(await made.cli("tools")).toMatchObject({ code: 1, stderr: expect.stringMatching(named) });
  const { team, says } = await pageOf(made);
  expect(answers(team).scout).toMatchObject({ can_launch: false, problems: [expect.stringMatching(named)] });
  expect((await says(/scout cannot launch: .*\n/))[0]).toMatch(named);
});
