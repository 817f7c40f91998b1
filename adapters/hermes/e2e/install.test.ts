import { realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  copyPlugin,
  createHome,
  installPlugin,
  KANBAN,
  oneShotChat,
  onGoal,
  pluginFolder,
  preferSidecarNode,
  runsOf,
  settings,
  setUpPlugin,
  skipUnlessInstallable,
  USAGE,
  writeOldLedger,
} from "./support/index.js";

const STEPS = [
  { title: "Research", teammate: "scout" },
  { title: "Plan", teammate: "writer" },
  { title: "Review", teammate: "reviewer" },
];

it("replaces the Python plugin, works three linked cards, and keeps everything through an upgrade", async (context) => {
  const teammates = { scout: {}, writer: {}, reviewer: { toolsets: ["file"] } };
  const home = await createHome(settings({ teammates }), KANBAN);
  await skipUnlessInstallable(home, context);
  preferSidecarNode(home);
  const reinstall = async () => {
    await home.succeed(["plugins", "remove", "hermes-teammates"]);
    expect(await installPlugin(home)).toContain("hermes teammates setup");
    expect(await setUpPlugin(home)).toContain("Teammates are set up");
  };

  // What the Python plugin leaves in a home: a folder of the same name, settings, and its ledger.
  home.write(
    "plugins/hermes-teammates/plugin.yaml",
    "name: hermes-teammates\nversion: 1.8.0\ndescription: Old\n",
  );
  home.write("plugins/hermes-teammates/__init__.py", "def register(ctx): pass\n");
  home.configure({ plugins: { enabled: ["hermes-teammates"] } });
  writeOldLedger(home, "an-old-chat", "An old result");
  await reinstall();
  expect(await setUpPlugin(home)).not.toContain("Installing");

  for (const { title } of STEPS) onGoal(home, title, () => `Result of ${title}`);
  await oneShotChat(home).turn(async function* () {
    const { cards } = yield call("teammate_chain", { steps: STEPS });
    for (const [index, { kanban_task, teammate }] of cards.entries()) {
      yield call("teammate_assign", { teammate, kanban_task, wait_seconds: 60 });
      const statuses = STEPS.map((_, step) => (step < index ? "done" : step > index ? "todo" : "review"));
      expect(Object.values(cardsOf(home))).toEqual(statuses);
      yield call("kanban_complete", { task_id: kanban_task, summary: "An approval note" });
    }
  });
  expect(Object.values(cardsOf(home))).toEqual(["done", "done", "done"]);
  const [, writer, reviewer] = home.model.childRequests;
  expect(writer.system).toContain("Result of Research");
  expect(reviewer.system).toContain("Result of Plan");
  expect(JSON.stringify(home.model.childRequests)).not.toContain("An approval note");
  expect(reviewer.tools.toSorted()).toEqual(["patch", "read_file", "search_files", "write_file"]);
  const receipt = { apiCalls: 1, tokensInput: USAGE.prompt_tokens, tokensOutput: USAGE.completion_tokens };
  expect(await runsOf(home)).toMatchObject([
    { summary: "An old result" },
    ...STEPS.map(({ teammate }) => ({ teammate, status: "succeeded", receipt })),
  ]);

  await reinstall();
  expect(await home.succeed(["teammates", "doctor"])).toMatch(/ledger: 4 runs.*roster: 3 teammates/s);
});

it("passes Hermes' scanner, validate and doctor", async () => {
  const home = await createHome();
  copyPlugin(home);
  const folder = pluginFolder(home);
  const scan = `
import sys, pathlib
from tools.plugin_guard import scan_plugin
result = scan_plugin(pathlib.Path(sys.argv[1]))
print(result.verdict, *(f for f in result.findings if f.severity in ("high", "critical")))`;
  const python = join(dirname(realpathSync(home.build.bin)), "python");
  const scanner = home.start(python, ["-c", scan, folder]);
  await scanner.finished();

  expect(scanner.stdout.trim(), scanner.stderr).toBe("safe");
  expect(await home.succeed(["plugins", "validate", folder])).toMatch(/passed/i);
  expect(await home.succeed(["plugins", "doctor", folder])).toMatch(/8 tool.*11 hook/s);
});
