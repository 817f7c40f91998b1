// Testing your own agent on the mock host: no model, no key, and eight minutes pass at once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { createTeam, type Team } from "@hermes-teammates/team";

/** The code under test: it asks the scout, and tries once more if that fails. */
async function research(team: Team, goal: string): Promise<unknown> {
  const assign = (args: object): ReturnType<Team["call"]> =>
    team.call("teammate_assign", { ...args, wait_seconds: 300 }, { conversation: "chat" });
  const first = await assign({ teammate: "scout", goal });
  return (first.status === "failed" ? await assign({ retry_run_id: first.run_id }) : first).summary;
}

test("research survives one failure of the scout", async () => {
  const clock = createVirtualClock();
  let tries = 0;
  const host = createMockHost({
    clock,
    scripts: {
      async scout(child) {
        await child.sleep(240);
        if (++tries === 1) throw new Error("The provider is down.");
        return "It is in parse().";
      },
    },
  });
  const ledger = await openLedger(":memory:", { now: clock.now });
  const team = createTeam({ host, ledger, clock, settings: { teammates: { scout: {} } } });

  assert.equal(await clock.run(research(team, "Find the bug")), "It is in parse().");
  assert.equal(host.launches.length, 2);

  await clock.run(team.close());
  await ledger.close();
});
