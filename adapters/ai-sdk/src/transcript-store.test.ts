import { readFileSync } from "node:fs";
import { openLedger } from "@hermes-teammates/ledger";
import { expect, onTestFinished, test, vi } from "vitest";
import { createAiSdkHost } from "./index.js";
import { startTeam, toolsetsOf } from "./testing/bench.js";
import { calls, fails, says, startProvider } from "./testing/provider.js";

/** As the first release wrote it, for a run that failed after one tool call. */
const RELEASED = JSON.parse(
  readFileSync(new URL("testing/transcript-format-1.json", import.meta.url), "utf8"),
);
const LATER = Number.MAX_SAFE_INTEGER;

test("a transcript in the first format resumes, and so does the run that goes on from it", async () => {
  const { model, requests } = await startProvider(
    fails(401, "Expired"),
    fails(401, "Expired"),
    says("Done."),
  );
  const { assign, retry, ledger } = await startTeam({ model });
  const failed = await assign();
  await ledger.update(String(failed.run_id), () => ({ documents: { transcript: RELEASED } }));
  expect((await retry(await retry(failed))).status).toBe("succeeded");
  expect(requests[2]?.body.messages.slice(0, 4)).toMatchObject([
    { role: "system", content: RELEASED.system },
    { role: "user", content: "Look around." },
    { role: "assistant", content: "I will write it.", tool_calls: [{ function: { name: "write_file" } }] },
    { role: "tool", content: "Wrote a.txt." },
  ]);
});

test("a pruned transcript gives way to the digest, and not to an older transcript", async () => {
  const expired = fails(401, "Expired");
  const { model, requests } = await startProvider(expired, calls(["write_file"]), expired, says("Done."));
  const { assign, retry, ledger } = await startTeam({ model });
  const first = await assign();
  const second = await retry(first);
  await ledger.update(String(first.run_id), () => ({ pin: "kept" }));
  expect(await ledger.pruneSteps?.(LATER)).toBe(1);
  expect((await retry(second)).status).toBe("succeeded");
  expect(requests[3]?.body.messages.map(({ role }) => role)).toEqual(["system", "user"]);
  expect(requests[3]?.body.messages[0]?.content).toContain("write_file");
});

test("each message is written once", async () => {
  const moves = [1, 2, 3].map((page) =>
    calls(["read", `{"page":${page}}`], ["read", `{"page":${page + 10}}`]),
  );
  const { model } = await startProvider(...moves, says("Done."));
  const { assign, ledger } = await startTeam({
    model,
    toolsets: toolsetsOf({ read: ({ page }) => `Page ${page}.` }),
  });
  let written = "";
  const { update } = ledger;
  vi.spyOn(ledger, "update").mockImplementation((id, decide, ...rest) =>
    update(
      id,
      (run) => {
        const change = decide(run);
        written += JSON.stringify(change?.documents);
        return change;
      },
      ...rest,
    ),
  );
  await assign();
  expect(written.match(/Page \d+|You are a teammate/g)).toEqual([
    "You are a teammate",
    ...[1, 11, 2, 12, 3, 13].map((page) => `Page ${page}`),
  ]);
});

test("with a store that saves one document at a time, a crash after any of them leaves a sound transcript or none", async () => {
  const { model, requests } = await startProvider(calls(["work"]), says("Done."));
  const ledger = await openLedger(":memory:");
  onTestFinished(() => ledger.close());
  const host = createAiSdkHost({ model, ledger, toolsets: toolsetsOf({ work: () => "Worked." }) });
  const task = { key: "child", conversation: "chat", teammate: "scout", goal: "Look.", context: "" };
  const request = { ...task, toolsets: null, tools: null, model: null, route: null, reasoningEffort: null };
  await ledger.create([{ ...task, id: "run", owner: host.owner }]);
  const next = { ...request, continues: { runId: "run", sameTask: true } };
  const continuable: unknown[] = [];
  const save = async (name: string, value: unknown) => {
    await ledger.update("run", () => ({ documents: { [name]: value } }));
    continuable.push(await host.canContinue?.(next));
  };
  await (await host.launch({ ...request, runId: "run" }, { save })).outcome;
  expect(continuable.join()).toMatch(/^(false,)+(true,)+true$/);
  await (await host.launch(next)).outcome;
  expect(requests[2]?.body.messages.map(({ role }) => role).join()).toBe(
    "system,user,assistant,tool,assistant,user",
  );
});
