import { isLive } from "@hermes-teammates/ledger";
import type { MockHost } from "@hermes-teammates/mock-host";
import { type Action, type ControlPanel, createControlPanel, readConfig } from "@hermes-teammates/team";
import { faultyBoard } from "./faults.js";
import type { Kanban } from "./kanban.js";
import { Lifeline } from "./lifeline.js";
import { gitPort, ledgerPort, livenessPort } from "./ports.js";
import { settingsOf } from "./settings.js";
import type { RunTruth } from "./truth.js";
import type { World } from "./world.js";

export type Panel = ReturnType<typeof createControlPanel>;

/** The page or the command: a process with no team, which can crash like any other. `--ledger` has no board. */
export function openPanel(world: World, kanban: Kanban, host: MockHost, { hasBoard = true } = {}): Panel {
  const life: Lifeline = new Lifeline(world, "panel", () => life.cut());
  return createControlPanel({
    ledger: ledgerPort(world, life, null),
    board: hasBoard ? life.tie("board", faultyBoard(world, kanban, kanban.port)) : undefined,
    git: gitPort(world, life),
    clock: life.clock,
    config: () => readConfig(settingsOf(world), "."),
    newId: () => world.nextId(),
    host: { capabilities: host.capabilities, ...livenessPort(world, host) },
  });
}

/** A person looks at a run, or acts on it. Some click twice, and some have a colleague who does the same. */
export function usePanel(world: World, open: () => Panel): void {
  const { random, truth } = world;
  const runs = [...truth.runs.values()].filter(({ seen, handOffs }) => {
    return seen && (isLive(seen.status) || seen.status === "needs_input" || handOffs[0] === "review");
  });
  if (runs.length === 0) return;
  const run = random.pick(runs);
  if (random.chance(0.2)) {
    // A read may fail as the ledger does.
    open()
      .run(run.order.id)
      .catch(() => {});
    return;
  }
  const chainId = Object(run.order.state).chainId;
  if (chainId && random.chance(0.15)) {
    world.note("a person cancels", chainId);
    truth.cancelledChains.add(chainId);
    void open()
      .cancel(chainId)
      .then(({ ok }) => ok && world.reach("chain: cancelled"));
    return;
  }
  const worktree = Object(run.seen?.state).worktree?.path;
  if (worktree && random.chance(0.15)) {
    world.note("a person discards", run.order.id);
    truth.discarded.add(worktree);
    void open().discard(run.order.id);
    return;
  }
  const id = `action-${world.next()}`;
  const action = actionOn(world, run, id);
  void act(world, open(), run, id, action);
  if (random.chance(0.2)) void act(world, open(), run, id, action);
  if (action.type === "approve" && random.chance(0.3)) void act(world, open(), run, `${id}-too`, action);
}

function actionOn({ random }: World, run: RunTruth, id: string): Action {
  const { id: runId, conversation } = run.order;
  const resultHash = run.seen?.resultHash ?? null;
  if (run.seen?.status === "needs_input") return { type: "message", runId, message: id };
  if (run.handOffs[0] !== "review") {
    const words = `from ${conversation}`;
    if (random.chance(0.4)) return { type: "message", runId, message: id };
    run.stopAsked = true;
    return { type: "stop", runId, reason: words };
  }
  if (random.chance(0.5)) return { type: "request_changes", runId, resultHash, feedback: id };
  run.approvalAsked = true;
  return { type: "approve", runId, resultHash };
}

async function act(
  world: World,
  panel: ControlPanel,
  run: RunTruth,
  id: string,
  action: Action,
): Promise<void> {
  world.note("a person:", id, action);
  const reply = await panel.act(id, action);
  world.note(id, "->", reply);
  world.reach(`person's ${action.type}: ${reply.ok ? "ok" : reply.error}`);
  world.require(reply.error !== "internal_error", "sound replies", `${id} got ${reply.message}`);
  if (reply.error === "no_live_process") {
    world.truth.actionsRefused.add(id);
    world.require(
      !world.truth.actionsCarriedOut.has(id),
      "sound replies",
      `${id} was done, and said not to be`,
    );
  }
  if (reply.approved_by) world.reach("told who approved first");
  if (action.type !== "approve" || !reply.ok) return;
  // Work that could not land is approved again once the cause is mended.
  if (reply.work) return;
  run.approvedBy.add(id);
  world.require(
    run.approvedBy.size === 1,
    "approval",
    `two people were told that they approved ${run.order.id}`,
  );
}
