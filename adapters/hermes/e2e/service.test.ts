import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  call,
  cardsOf,
  chatOn,
  DATA_FOLDER,
  gate,
  hold,
  httpError,
  onGoal,
  runsOf,
  settings,
  sidecarOf,
  sql,
  startGateway,
  startMessenger,
  teamHome,
} from "./support/index.js";

const [OPERATOR, STRANGER] = ["1001", "2002"];
const FILES = { toolsets: ["file"] };
const FILE_TOOLS = ["patch", "read_file", "search_files", "write_file"];

const parentCalls = (home) => home.model.requests.filter(({ isChild }) => !isChild);
const requestsFor = (home, goal) => home.model.requests.filter(({ user }) => user.includes(goal));
const runFor = async (home, goal) => (await runsOf(home)).findLast((run) => run.goal.includes(goal));

/** Tries a command that needs approval. Gives what Hermes answered, and whether the folder is still there. */
function tryToWipe(home, goal) {
  const folder = join(home.cwd, "precious");
  mkdirSync(folder);
  const tried = { answer: "", isKept: () => existsSync(folder) };
  onGoal(home, goal, async function* () {
    tried.answer = JSON.stringify(yield call("terminal", { command: `rm -rf ${folder}` }));
    return "Tried";
  });
  return tried;
}

it("works the lane and takes an operator's orders from a chat, with no call of the parent's model", async () => {
  const home = await teamHome(
    { scout: FILES, shell: { tools: { allow: ["terminal"] } } },
    settings({ unattended: true, notify: { to: `postbox:${OPERATOR}` }, operators: [`postbox:${OPERATOR}`] }),
    settings({ routines: { broken: { steps: [{ teammate: "nobody", title: "Look" }] } } }),
  );
  const file = home.write("../work/notes.txt", "Private");
  onGoal(home, "Count", () => `Three bees. MEDIA:${file}`);
  const wipe = tryToWipe(home, "Wipe");
  const lane = ["--assignee", "teammates", "--json"];
  const first = await home.kanban(["create", "@scout Count", ...lane]);
  const second = await home.kanban(["create", "@shell Wipe", "--parent", first.id, ...lane]);
  const { say, received, attachments } = await startMessenger(home);

  const [approve] = /\/teammates approve \w+/.exec(await received(OPERATOR, "Three bees"));
  expect(requestsFor(home, "Count")[0].tools.toSorted()).toEqual(FILE_TOOLS);
  expect(await say(STRANGER, approve, "operator")).toContain(`run: hermes ${approve.slice(1)}`);
  await say(STRANGER, "/teammates ask scout Spend money", "needs an operator");
  await say(STRANGER, "/teammates inbox", "Nothing in this conversation");
  expect(await say(OPERATOR, "/teammates routines", "cannot run")).toMatch(/broken.*nobody/);
  expect(cardsOf(home)).toEqual({ [first.id]: "review", [second.id]: "todo" });

  expect(await say(OPERATOR, "/teammates inbox", "Three bees")).toContain(approve);
  await say(OPERATOR, approve, "Approved");
  await received(OPERATOR, "A result of shell waits");
  expect([wipe.answer, wipe.isKept()]).toEqual([expect.stringContaining("BLOCKED"), true]);

  // The platform has the file tools, and no terminal.
  await say(OPERATOR, "/teammates ask scout Name a hive", "Did: Name a hive");
  onGoal(home, "Escape", async function* () {
    return `Got: ${JSON.stringify(yield call("terminal", { command: "touch escaped" }, { direct: true }))}`;
  });
  await say(OPERATOR, "/teammates ask shell Escape", "Got:");
  expect(requestsFor(home, "Escape")[0].tools).not.toContain("terminal");
  expect(existsSync(join(home.cwd, "escaped"))).toBe(false);

  const services = () =>
    sql(home, `${DATA_FOLDER}/ledger.db`, "select * from entries where kind = 'service' and not closed")
      .length;
  await home.kanban(["create", "@nobody Stray", ...lane]);
  await expect
    .poll(() => sql(home, "kanban.db", "select body from task_comments where body like '%nobody%'"))
    .toHaveLength(1);
  expect((await home.run(["teammates", "doctor"])).stdout).toContain("ok       service: running since");
  home.configure(settings({ unattended: false }));
  await expect.poll(services).toBe(0);
  await say(OPERATOR, "/teammates ask scout Name a queen", "Did: Name a queen");

  expect(attachments()).toEqual([]);
  expect(sql(home, "kanban.db", "select * from kanban_notify_subs")).toEqual([]);
  expect(parentCalls(home)).toEqual([]);
});

it("finishes a chat's chain through a dead sidecar and a killed gateway, within the chat's toolsets", async () => {
  const review = { approve: true };
  const home = await teamHome(
    { scout: { ...FILES, review }, shell: { toolsets: ["terminal"], review } },
    settings({ unattended: true, retry_interrupted: 1 }),
    { agent: { restart_drain_timeout: 60 }, platform_toolsets: { api_server: ["teammates", "file"] } },
  );
  const steps = ["One", "Two", "Three", "Four"].map((title) => ({
    teammate: "scout",
    title: `Step ${title}`,
  }));
  const [two, three, four] = [gate(), hold(home, "Step Three"), hold(home, "Step Four")];
  let tries = 0;
  onGoal(home, "Step Two", () => (tries++ === 0 ? two.pass().then(() => "Lost") : "Second try"));
  const first = await startGateway(home);
  await chatOn(home, first, "first").call("teammate_chain", {
    steps: [...steps, { teammate: "shell", title: "Step Five" }],
    advance: true,
  });
  const reach = (title) => expect.poll(() => requestsFor(home, title).length).toBeGreaterThan(0);
  await reach("Step Two");
  const calls = parentCalls(home).length;
  await first.kill();

  const second = await startGateway(home);
  await reach("Step Three");
  process.kill(sidecarOf(second), "SIGKILL");
  three.open();
  await reach("Step Four");

  // An orderly shutdown lets the live run finish, and starts no other.
  const stopped = second.stop();
  await expect.poll(() => home.read("logs/gateway.log")).toContain("Stopping gateway");
  four.open();
  await stopped;
  expect(Object.values(cardsOf(home))).toEqual(["done", "done", "done", "done", "ready"]);
  // A resumed run's message names its parent card too, and ends with its own task.
  const timesAsked = ({ title }) =>
    requestsFor(home, title).filter(({ user }) => user.endsWith(title)).length;
  expect(steps.map(timesAsked)).toEqual([1, 2, 1, 1]);

  await startGateway(home);
  await expect.poll(async () => (await runFor(home, "Step Five"))?.error).toContain("the chat that asked");
  expect(requestsFor(home, "Step Five")).toEqual([]);
  expect(parentCalls(home)).toHaveLength(calls);
});

it("runs a teammate from the shell, in that folder and with nobody to approve a command", async () => {
  const home = await teamHome(
    { shell: { toolsets: ["terminal"] } },
    { approvals: { cron_mode: "approve", mode: "manual" } },
  );
  delete home.env.TERMINAL_CWD;
  const wipe = tryToWipe(home, "Wipe");
  expect(await home.succeed(["teammates", "run", "shell", "Wipe"])).toBe("Tried");
  expect([wipe.answer, wipe.isKept()]).toEqual([expect.stringContaining("approval"), true]);

  onGoal(home, "Fail", () => httpError(400));
  expect(await home.run(["teammates", "run", "shell", "Fail"])).toMatchObject({ code: 1, stdout: "" });

  const slow = gate();
  onGoal(home, "Wait", async function* ({ system }) {
    const { output } = yield call("terminal", { command: "pwd" });
    Object.assign(slow, { output, system });
    return slow.pass().then(() => "Never");
  });
  const command = home.start(home.build.bin, ["teammates", "run", "shell", "Wait", "--context", "-"]);
  command.stdin.end("Piped in, café");
  await expect.poll(() => slow.output).toBeDefined();
  expect(slow).toMatchObject({ output: home.cwd, system: expect.stringContaining("Piped in, café") });
  command.signal("SIGINT");
  await command.exited();
  expect([command.ending, (await runFor(home, "Wait")).status]).toEqual([130, "interrupted"]);
  expect(parentCalls(home)).toEqual([]);
});
