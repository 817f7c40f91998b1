import { expect, it } from "vitest";
import {
  call,
  runsOf,
  sidecarOf,
  startGateway,
  startMessenger,
  startTerminal,
  teamHome,
} from "./support/index.js";

const TEAM = { reviewer: { relay: "verbatim" }, scout: {}, writer: { relay: "quote" } };
const REVIEW = "Verdict: FAIL\nSome prose.\n- src/cache.ts:41 reads before the lock";
const RETOLD = "The review found a problem.";
const RESTORED = `${RETOLD}\n\nFrom reviewer, as written:\n> Verdict: FAIL\n> - src/cache.ts:41 reads before the lock`;

/** In each turn that asks for a review, the parent gets `result` and answers with `reply`. */
function retell(home, { teammate = "reviewer", result = REVIEW, reply = RETOLD, meanwhile = () => {} } = {}) {
  home.model.child = () => result;
  home.model.parent = async function* ({ user }) {
    if (!user.includes("Review")) return "Hello.";
    yield call("teammate_assign", { teammate, goal: "Review", wait_seconds: 60 });
    meanwhile();
    return reply;
  };
}

const DRAFT = "# Draft\n\nAll of it, as written.";

/** The parent passes the writer's result on by its marker if it is offered one, after these other calls. */
function quote(home, { result = DRAFT, others = [], meanwhile = () => {} } = {}) {
  home.model.child = ({ user }) => (user.includes("Draft") ? result : REVIEW);
  home.model.parent = async function* () {
    for (const other of others) yield other;
    const row = yield call("teammate_assign", { teammate: "writer", goal: "Draft", wait_seconds: 60 });
    meanwhile();
    return `Here: ${row.relay_instruction.match(/\[\[.*\]\]/)?.[0] ?? "no marker"}`;
  };
}

const isOldest = (home) => home.build.name.startsWith("0.21");

it("restores dropped lines on the API server, and only in the turn of a verbatim teammate", async () => {
  const home = await teamHome(TEAM);
  const gateway = await startGateway(home);
  const ask = (text = "Review it") => gateway.chat("first", text);

  retell(home);
  expect(await ask()).toBe(RESTORED);
  expect(home.model.parentRequests).toHaveLength(2);
  expect(await ask("Hi")).toBe("Hello.");

  const messages = [{ role: "user", content: "Review it" }];
  const events = await (await gateway.request("/v1/chat/completions", { messages, stream: true })).text();
  const streamed = [...events.matchAll(/^data: (\{.*)$/gm)]
    .map(([, json]) => JSON.parse(json).choices?.[0]?.delta.content ?? "")
    .join("");
  // 0.21 sends nothing after the model's own words.
  expect(streamed.trim()).toBe(isOldest(home) ? RETOLD : RESTORED);

  const faithful = "Verdict: FAIL, for src/cache.ts:41.";
  retell(home, { reply: faithful });
  expect(await ask()).toBe(faithful);
  retell(home, { teammate: "scout" });
  expect(await ask()).toBe(RETOLD);

  retell(home, { meanwhile: () => process.kill(sidecarOf(gateway), "SIGSTOP") });
  expect(await ask()).toBe(RETOLD);
  process.kill(sidecarOf(gateway), "SIGCONT");
});

it("quotes a result on the API server unless it streams, and only to its own conversation", async () => {
  const home = await teamHome(TEAM);
  const gateway = await startGateway(home);
  const review = call("teammate_assign", { teammate: "reviewer", goal: "Review", wait_seconds: 60 });
  quote(home, { others: [review] });
  expect(await gateway.chat("first", "Draft it")).toBe(RESTORED.replace(RETOLD, `Here: \n\n${DRAFT}`));

  const { id } = (await runsOf(home))[1];
  home.model.parent = () => `[[quote ${id}]]`;
  process.kill(sidecarOf(gateway), "SIGKILL");
  expect(await gateway.chat("first", "Again")).toBe(DRAFT);
  expect(await gateway.chat("second", "Again")).toBe(`[This conversation has no result ${id} to quote.]`);

  quote(home);
  const messages = [{ role: "user", content: "Draft it" }];
  await (await gateway.request("/v1/chat/completions", { messages, stream: true })).text();
  expect(home.model.parentRequests.at(-1).results[0].value.relay_instruction).toMatch(/^Pass these/);

  quote(home, { meanwhile: () => process.kill(sidecarOf(gateway), "SIGSTOP") });
  expect(await gateway.chat("first", "Draft it")).toMatch(/^Here: \(.*\/teammates show tm_\w+\)$/);
  process.kill(sidecarOf(gateway), "SIGCONT");
});

it("restores them in the one-shot and the interactive CLI, where /teammates shows any run", async () => {
  const home = await teamHome(TEAM);
  retell(home);
  expect(await home.oneShot("Review it")).toBe(RESTORED);

  const terminal = await startTerminal(home);
  retell(home, { result: `${REVIEW} \x1b]0;title\x07` });
  await terminal.type("Review it");
  expect(await terminal.waitFor("title")).toMatch(/From reviewer, as written.*Verdict: FAIL.*\\u001b/s);

  const [others, own] = await runsOf(home);
  await terminal.type(`/teammates show ${own.id}`);
  expect(await terminal.waitFor("\\u0007")).toMatch(/succeeded\s+Verdict: FAIL\s+Some prose\./);
  await terminal.type(`/teammates show ${others.id}`);
  // The terminal's user is an operator.
  await terminal.waitFor(`${others.id}: succeeded`);

  // The terminal streams, so its user would see the marker.
  quote(home);
  await terminal.type("Draft it");
  await terminal.waitFor("Here: no marker");
});

it("restores them in a messaging chat, attaches no file for a teammate, and shows a run only to its chat", async () => {
  const home = await teamHome(TEAM);
  const messenger = await startMessenger(home);
  const [file, tagged] = ["notes", "tagged"].map((name) => home.write(`../work/${name}.txt`, "Private"));

  retell(home);
  expect(await messenger.say("ann", "Review it", RETOLD)).toBe(RESTORED);
  retell(home, { result: `a.ts:1 MEDIA:${tagged}\nb.ts:2 \`x ${file}` });
  expect(await messenger.say("ann", "Review it", RETOLD)).toContain(`> \`b.ts:2 x ${file}\``);

  const show = `/teammates show ${(await runsOf(home))[1].id}`;
  const pointer = `In a terminal, run: hermes ${show.slice(1)}`;
  expect(await messenger.say("ann", show, "succeeded")).toContain(`\`b.ts:2 x ${file}\``);
  expect(await messenger.say("bob", show, pointer)).not.toContain("b.ts");
  await messenger.say("bob", "Review it", RETOLD);
  expect(await messenger.say("bob", show, pointer)).not.toContain("b.ts");
  quote(home, { result: `${DRAFT}\nSee ${file}` });
  expect(await messenger.say("ann", "Draft it", "Here")).toBe(`Here: \n\n${DRAFT}\n\`See ${file}\``);
  expect(messenger.attachments()).toEqual([]);

  const own = home.write("../work/own.txt", "For the user");
  retell(home, { teammate: "scout", reply: `The parent's own: ${own}` });
  await messenger.say("ann", "Review it", "own");
  await expect.poll(messenger.attachments).toEqual([own]);
});
