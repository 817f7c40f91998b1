import { systemClock } from "@hermes-teammates/team";
import { expect, test, vi } from "vitest";
import type { AiTeamOptions } from "./index.js";
import { startTeam } from "./testing/bench.js";
import { calls, type Move, says, startProvider } from "./testing/provider.js";

/** Transcripts cannot be saved for `seconds` from the model's first reply, on a clock that skips the waits. */
async function withOutage(seconds: number, moves: Move[], options: Partial<AiTeamOptions> = {}) {
  let skipped = 0;
  const clock = {
    now: () => systemClock.now() + skipped,
    after(wait: number, callback: () => void) {
      if (wait !== 1 || !team.isDown()) return systemClock.after(wait, callback);
      skipped += wait;
      return systemClock.after(0, callback);
    },
  };
  const { model, requests } = await startProvider(...moves);
  const started = await startTeam({ model, clock, ...options });
  const team = { ...started, requests, isDown: () => requests.length > 0 && skipped < seconds };
  const { update } = team.ledger;
  vi.spyOn(team.ledger, "update").mockImplementation((id, decide, ...rest) =>
    update(
      id,
      (run) => {
        const change = decide(run);
        if (change?.documents?.transcript && team.isDown()) throw new Error("The disk is full");
        return change;
      },
      ...rest,
    ),
  );
  return team;
}

test("a short outage as the answer arrives costs neither the answer nor the transcript", async () => {
  const { assign, requests } = await withOutage(2, [says("First answer.")]);
  expect(await assign()).toMatchObject({ status: "succeeded", summary: "First answer." });
  await assign({ goal: "And now?", follow_up: true });
  expect(requests[1]?.body.messages).toContainEqual({ role: "assistant", content: "First answer." });
});

test("after a long outage the answer stands, and a follow-up gets it from the digest", async () => {
  const { assign, requests } = await withOutage(Number.POSITIVE_INFINITY, [says("First answer.")]);
  const reply = await assign();
  expect(reply).toMatchObject({ status: "succeeded", summary: "First answer." });
  expect(JSON.stringify(reply.warnings)).toMatch(/transcript could not be saved.*disk is full/);
  expect((await assign({ goal: "And now?", follow_up: true })).status).toBe("succeeded");
  expect(requests[1]?.body.messages[0]?.content).toContain("First answer.");
});

test("a tool call waits for the ledger to come back", async () => {
  const { assign, ran } = await withOutage(20, [calls(["write_file"]), says("Done.")]);
  expect([(await assign()).status, ran]).toEqual(["succeeded", ["write_file"]]);
});

test("no tool runs if the transcript can never be saved first", async () => {
  const limits = { saveWaitSeconds: 10 };
  const { assign, ran } = await withOutage(Number.POSITIVE_INFINITY, [calls(["write_file"])], { limits });
  expect((await assign()).error).toMatch(/transcript could not be saved.*disk is full/);
  expect(ran).toEqual([]);
});
