import type { World } from "../world.js";

const BUDGET = "8 budget";

/** The ledger has taken a charge. */
export async function noteCharge(world: World): Promise<void> {
  const { climate, ledger, truth } = world;
  if (!climate.budget || truth.mayStillCall) return;
  const [[spent], live] = await Promise.all([ledger.spending(), ledger.list({ statuses: ["running"] })]);
  if ((spent?.usd ?? 0) < climate.budget) return;
  // A process that was taken for dead may have a call under way too.
  const taken = [...truth.runs.values()].filter(({ wasTaken }) => wasTaken).map(({ order }) => order);
  truth.mayStillCall ??= new Set([...live, ...taken].map(({ id }) => id));
}

/** A child's model call has ended. Once the budget is spent, each run that was live may end one more. */
export function checkCall(world: World, key: string): void {
  const { truth, climate } = world;
  if (!climate.budget) return;
  const id = truth.runsIn(key)[0]?.order.id ?? key;
  const earlier = truth.calls.get(id) ?? 0;
  truth.calls.set(id, earlier + 1);
  void chargedCalls(world, id).then((calls) =>
    world.require(calls >= earlier, BUDGET, `${key} made a call before its last was charged`),
  );
  if (!truth.mayStillCall || world.healed) return;
  world.require(truth.mayStillCall.delete(id), BUDGET, `${key} made a call that the budget did not allow`);
  world.reach("budget: passed by a call");
}

/** Each call is charged once. Only a run whose process ended under it may lack its last. */
export async function checkChargesAtRest(world: World): Promise<void> {
  const { climate, ledger, truth } = world;
  if (!climate.budget) return;
  let charged = 0;
  for (const [id, made] of truth.calls) {
    const calls = await chargedCalls(world, id);
    const run = await ledger.get(id);
    const wasCutOff = run?.status === "interrupted" || truth.runs.get(id)?.wasTaken;
    const isRight = calls === made || (wasCutOff && calls === made - 1);
    world.require(isRight, BUDGET, `${id} made ${made} calls, and is charged for ${calls}`);
    // A call that ends after its run has is charged to the team, and leaves the run's record as it is.
    const mayBeLate = wasCutOff || truth.exiting.has(run?.owner ?? "");
    world.require(mayBeLate || run?.receipt.costUsd === made, BUDGET, `${id} has the wrong cost`);
    if (Object(run?.state).denied) world.reach("budget: run stopped");
    charged += calls;
  }
  const [spent] = await ledger.spending();
  world.require((spent?.usd ?? 0) === charged, BUDGET, `${charged} calls cost ${spent?.usd}`);
}

async function chargedCalls({ ledger }: World, runId: string): Promise<number> {
  return (await ledger.steps(runId)).filter(({ value }) => Object(value).cost_usd === 1).length;
}
