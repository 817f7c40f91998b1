import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import {
  addProbe,
  call,
  chatOn,
  gate,
  LONG_RESULT,
  onGoal,
  runsOf,
  sidecarOf,
  startGateway,
  teamHome,
} from "./support/index.js";

it("keeps a run through a plugin reload, but lets none with tool rules work while the hooks are gone", async () => {
  const home = await teamHome({ scout: {}, reader: { tools: { allow: ["read_file"] } } });
  const probe = addProbe(home);
  const gateway = await startGateway(home);
  const chat = chatOn(home, gateway, "first");
  const forbidden = join(home.cwd, "forbidden.txt");
  const [free, ruled] = [gate(), gate()];
  onGoal(home, "Free", () => free.pass().then(() => LONG_RESULT));
  onGoal(home, "Ruled", async function* () {
    await ruled.pass();
    yield call("write_file", { path: forbidden, content: "Written" });
    return "Tried";
  });
  const scout = await chat.call("teammate_assign", { teammate: "scout", goal: "Free" });
  const reader = await chat.call("teammate_assign", { teammate: "reader", goal: "Ruled" });
  await Promise.all([free.reached, ruled.reached]);
  const sidecar = sidecarOf(gateway);

  const hold = home.write(`${probe}/hold`, "");
  const reloading = chat.call("probe", { reload: true });
  await expect.poll(() => existsSync(join(home.path, probe, "holding"))).toBe(true);
  ruled.open();
  await expect.poll(async () => (await runsOf(home)).at(-1).status).not.toBe("running");
  rmSync(hold);
  await reloading;
  expect(existsSync(forbidden)).toBe(false);

  free.open();
  expect(
    await chat.call("teammate_wait", { run_ids: [scout.run_id, reader.run_id], mode: "all" }),
  ).toMatchObject({
    done: [
      { status: "succeeded", summary_chars: 60_000 },
      { status: "interrupted", error: expect.stringContaining("reloaded its plugins") },
    ],
  });
  expect(sidecarOf(gateway)).toBe(sidecar);
  expect(await chat.call("teammate_assign", { retry_run_id: reader.run_id, wait_seconds: 60 })).toMatchObject(
    {
      summary: "Tried",
    },
  );
  expect(existsSync(forbidden)).toBe(false);
});
