import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { call, KANBAN, oneShotChat, pluginFolder, skipLoudly, teamHome } from "./support/index.js";

const work = { teammate: "scout", goal: "Count", wait_seconds: 60 };
const needsSetup = (cause) => ({
  error: "setup_required",
  message: expect.stringMatching(new RegExp(`${cause}.*hermes teammates setup`)),
});

it("names a missing Node or package, fails setup loudly, and works once both are there", async () => {
  const home = await teamHome({ scout: {} });
  const packages = join(pluginFolder(home), "node_modules");
  const shared = realpathSync(packages);
  rmSync(packages);
  const bin = join(home.root, "bin");
  mkdirSync(bin);
  home.env.PATH = bin;

  await oneShotChat(home).turn(async function* () {
    expect(yield call("teammate_assign", work)).toMatchObject(needsSetup("need Node.js"));
    expect(JSON.stringify(yield call("todo_list", {}))).toContain("todos");

    symlinkSync(home.build.node, join(bin, "node"));
    expect(yield call("teammate_assign", work)).toMatchObject(needsSetup("is not installed"));
    expect(await home.run(["teammates", "doctor"])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^[^\n]*is not installed\. Run: hermes teammates setup\n$/),
    });

    chmodSync(home.write(join(bin, "npm"), "#!/bin/sh\necho No network >&2\nexit 1\n"), 0o755);
    expect(await home.run(["teammates", "setup"])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/No network.*Setup failed/s),
    });

    symlinkSync(shared, packages);
    expect(yield call("teammate_assign", work)).toMatchObject({ status: "succeeded" });
  });
});

it("has doctor notice another Node than setup's, and setup put that right", async () => {
  const home = await teamHome({ scout: {} }, KANBAN);
  const packages = join(pluginFolder(home), "node_modules");
  const shared = realpathSync(packages);
  rmSync(packages);
  home.write(join(packages, ".set-up-with"), "v18.0.0");
  for (const name of readdirSync(shared).filter((entry) => !entry.startsWith(".")))
    symlinkSync(join(shared, name), join(packages, name));

  expect(await home.run(["teammates", "doctor"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/PROBLEM +packages: Node has changed from v18.*hermes teammates setup/),
  });
  expect(await home.succeed(["teammates", "setup"])).not.toContain("Installing");
  expect(home.read(join(packages, ".set-up-with"))).toBe(versionOf(home.build.node));
});

it("asks for setup, and does not crash, under a Node that its SQLite cannot run on", async (context) => {
  const home = await teamHome({ scout: {} });
  const isOld = (node) => versionOf(node).startsWith("v20.");
  const other = [process.execPath, process.env.SIDECAR_NODE].find(
    (node) => node && isOld(node) !== isOld(home.build.node),
  );
  if (!other) skipLoudly(context, "This needs Node 20, and a newer one in SIDECAR_NODE.");
  home.env.PATH = [dirname(other), home.env.PATH].join(delimiter);

  expect(await oneShotChat(home).call("teammate_assign", work)).toMatchObject(needsSetup("Node has changed"));
});

function versionOf(node) {
  return execFileSync(node, ["--version"], { encoding: "utf8" }).trim();
}
