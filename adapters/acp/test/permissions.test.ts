import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { MERGING, scripted } from "./support/team.js";

test("options are chosen by their kind, never for always, and refusals reach the card", async () => {
  const t = await scripted(
    {
      prompt: async (a) => {
        a.update("tool_call", { toolCallId: "known", title: "Read a", kind: "read", status: "pending" });
        return JSON.stringify([
          await a.ask({ toolCallId: "known" }),
          await a.ask({ kind: "execute", title: "rm -rf build" }),
          await a.ask({ title: "Of no kind" }),
          await a.ask({ kind: "read" }, ["allow_always", "reject_once"]),
          await a.ask({ kind: "fetch" }, ["allow_once", "allow_always", "reject_always"]),
        ]);
      },
    },
    { agent: { allow: ["read"] } },
  );
  const run = await t.work();
  expect(JSON.parse(run.summary)).toEqual([
    "allow_once",
    "reject_once",
    "reject_once",
    "reject_once",
    "cancelled",
  ]);
  const refusal = 'It asked for "rm -rf build", and was refused: agent.allow lacks execute.';
  expect(run.warnings).toContain(refusal);
  expect(await t.cardOf(run)).toMatchObject({
    status: "review",
    comments: [{ body: expect.stringContaining(refusal) }],
  });
});

test("a request to write outside its folder is refused, however it is put", async () => {
  const t = await scripted(
    {
      prompt: async (a) => {
        const edit = (path) => a.ask({ kind: "edit", locations: [{ path }] });
        const outside = `${process.cwd()}/../x.txt`;
        const direct = await a.request("fs/write_text_file", { path: outside, content: "x" });
        return JSON.stringify({
          inside: await edit(`${process.cwd()}/new/b.txt`),
          direct: direct.error.code,
          others: [
            ...(await Promise.all([outside, "link/x", "link/../x", "dangling", ".git/config"].map(edit))),
            await a.ask({ kind: "edit", content: [{ type: "diff", path: "a.txt, ~/x", newText: "" }] }),
            await a.ask({ kind: "move", locations: [{ path: "a.txt" }], rawInput: { destination: outside } }),
            await a.ask({ kind: "edit" }),
          ],
        });
      },
    },
    { agent: { allow: ["edit", "move"] } },
  );
  symlinkSync(t.root, join(t.repo, "link"));
  symlinkSync(join(t.root, "missing"), join(t.repo, "dangling"));
  expect(JSON.parse((await t.run()).summary)).toEqual({
    inside: "allow_once",
    direct: -32601,
    others: Array(8).fill("reject_once"),
  });
});

test("a write that it neither asks for nor reports fails the run, and a retry does not land it", async () => {
  const t = await scripted(
    {
      prompt: (a) => {
        if (!a.fs.existsSync("b.txt")) a.fs.writeFileSync("b.txt", "unasked\n");
        return "I only looked.";
      },
    },
    { ...MERGING, agent: { allow: ["read"] } },
  );
  const failed = { status: "failed", error: expect.stringContaining("agent.allow lacks edit: b.txt") };
  const run = await t.work();
  expect(run).toMatchObject(failed);
  expect(await t.retry(run)).toMatchObject(failed);
  expect((await t.cardOf(run)).status).toBe("blocked");
  expect(t.git("ls-tree", "-r", "--name-only", "main")).toBe("a.txt");
});

test("with no worktree, an edit that it reports without leave fails the run", async () => {
  const t = await scripted({ prompt: (a) => a.tool("edit", { file_path: "a.txt" }) ?? "Done." });
  expect(await t.run()).toMatchObject({
    status: "failed",
    error: expect.stringContaining("changed a.txt, although agent.allow lacks edit"),
  });
});

test("it gets only the variables that are named, which are masked and kept from the check", async () => {
  vi.stubEnv("ANTHROPIC_API_KEY", "sk-ant-made-up-0123456789");
  vi.stubEnv("AGENT_LOGIN", "q7Zr41madeup99ExampleXy");
  const t = await scripted(
    {
      prompt: (a) =>
        a.tool("read", {}, process.env.AGENT_LOGIN) ?? `${process.env.AGENT_LOGIN} ${process.env.MY_TOKEN}`,
    },
    {
      agent: { env: { MY_TOKEN: "written-4242-token" }, pass_env: ["AGENT_LOGIN"] },
      review: { check: ["sh", "-c", 'test -z "$AGENT_LOGIN"'], approve: true },
    },
  );
  const run = await t.work();
  await expect.poll(async () => (await t.cardOf(run)).status, { timeout: 20_000 }).toBe("done");
  const basic = ["HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"];
  const given = Object.keys(t.log()[0].env).filter((name) => !basic.includes(name));
  expect(given.sort()).toEqual(["AGENT_LOGIN", "HERMES_TEAMMATE", "MY_TOKEN"]);
  expect(JSON.stringify([run, await t.steps(run), await t.cardOf(run)])).not.toMatch(/q7Zr41|written-4242/);
});
