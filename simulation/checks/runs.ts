import { isLive, type Run } from "@hermes-teammates/ledger";
import type { MockHost } from "@hermes-teammates/mock-host";
import { TEAMMATES } from "../teammates.js";
import type { RunTruth } from "../truth.js";
import type { World } from "../world.js";
import { checkCardOutcome } from "./cards.js";
import { checkLandingAtRest } from "./merges.js";

const ONE_STATUS = "1 one final status";
const NOT_LOST = "2 no result lost";

export async function checkWrittenRuns(world: World): Promise<void> {
  const { truth, ledger } = world;
  const ids = [...truth.written];
  truth.written.clear();
  for (const id of ids) {
    const [run, row] = [truth.runs.get(id), await ledger.get(id)];
    if (!run) continue;
    world.require(row, ONE_STATUS, `${id} has left the ledger`);
    if (!row) continue;
    if (run.seen && !isLive(run.seen.status))
      world.require(
        row.status === run.seen.status,
        ONE_STATUS,
        `${id}: ${run.seen.status}, then ${row.status}`,
      );
    if (!isLive(row.status)) checkEnding(world, run, row, (await ledger.result(id))?.text ?? null);
    checkCardOutcome(world, run, row);
    run.seen = row;
  }
}

function checkEnding(world: World, run: RunTruth, { id, status, error }: Run, result: string | null): void {
  if (run.result !== undefined) {
    world.require(result === run.result, NOT_LOST, `the result of ${id} changed`);
    return;
  }
  run.result = result;
  world.reach(`ended: ${status}`);
  if (error?.includes("limits.")) world.reach(`ended: ${error}`);
  const delivered = run.children.map((child) => child.delivered);
  const last = delivered.at(-1);
  const isGenuine = result === null || delivered.some((outcome) => outcome?.text === result);
  world.require(isGenuine, NOT_LOST, `${id} has a result that no child delivered`);
  if (status === "succeeded" || status === "needs_input")
    world.require(
      last?.status === "succeeded" && last.text === result,
      NOT_LOST,
      `${id} is wrongly ${status}`,
    );
  if (status === "cancelled" && last)
    world.require(
      run.stopAsked || run.children.some((child) => child.cancelTried),
      "5 private runs",
      `nobody stopped ${id}`,
    );
  for (const { child } of run.children) {
    const stranger = [...child.steers, ...child.cancels].find(
      (text) => text.startsWith("from ") && text !== `from ${run.order.conversation}`,
    );
    world.require(!stranger, "5 private runs", `${id} was steered or stopped ${stranger}`);
  }
}

/** The host forgets a released child, so what it delivered must be in the ledger by then. */
export async function checkRelease(world: World, key: string): Promise<void> {
  const [run] = world.truth.runsIn(key);
  const last = run?.children.at(-1);
  const text = last?.child.request.key === key && last.delivered?.text;
  if (!run || !text || last.cancelTried) return;
  const row = await world.ledger.get(run.order.id);
  world.require(row && !isLive(row.status), NOT_LOST, `${key} was released before its result was recorded`);
}

export async function checkRunsAtRest(world: World, living: readonly MockHost[]): Promise<void> {
  const { truth, ledger } = world;
  for (const id of truth.runs.keys()) truth.written.add(id);
  await checkWrittenRuns(world);
  const endings = (await ledger.events(0)).filter(({ type }) => type === "ended");
  for (const [id, run] of truth.runs) {
    const { children, seen, result, order, wasTaken } = run;
    if (seen) checkLandingAtRest(world, run, seen);
    const count = endings.filter(({ runId }) => runId === id).length;
    world.require(count === 1 && seen && !isLive(seen.status), ONE_STATUS, `${id} ended ${count} times`);
    const last = children.at(-1);
    if (!last || !living.includes(last.host)) continue;
    const isForgotten = children.every(({ child }) => child.released && child.state !== "running");
    world.require(isForgotten, ONE_STATUS, `a child of ${id} outlives it`);
    const text = children.findLast(({ delivered }) => delivered?.text)?.delivered?.text ?? null;
    if (wasTaken) {
      const late = await ledger.document(id, "late_text");
      if (late) world.reach("late text kept");
      world.require(
        text === result || text === late,
        NOT_LOST,
        `${id} did not keep what its child delivered late`,
      );
      continue;
    }
    world.require(result === text, NOT_LOST, `${id} did not keep what its child delivered`);
    if (
      last.delivered?.status === "succeeded" &&
      !last.cancelTried &&
      !seen?.error?.includes("could not be committed") &&
      !TEAMMATES[order.teammate]?.limits &&
      !last.delivered.text?.includes("unreadable")
    )
      world.require(
        ["succeeded", "needs_input"].includes(seen?.status ?? ""),
        NOT_LOST,
        `${id} is ${seen?.status}`,
      );
  }
}
