import { Kanban } from "./kanban.js";
import { Scenario } from "./scenario.js";
import { type Violation, World } from "./world.js";

export interface Verdict {
  violation: Violation | null;
  reached: ReadonlySet<string>;
  /** Empty unless it was asked for. It ends at the violation. */
  trace: string[];
}

/** Plays one seed. The same seed always plays the same way. A `plain` one has no merges, service or budget. */
export async function simulate(seed: number, { traced = false, plain = false } = {}): Promise<Verdict> {
  const world = await World.create(seed, { traced, plain });
  const kanban = await Kanban.open(world);
  // In production one of these would end the sidecar.
  const onEscape = (error: unknown): void =>
    world.require(
      false,
      "sound replies",
      `an error escaped: ${error instanceof Error ? error.stack : error}`,
    );
  process.on("unhandledRejection", onEscape);
  try {
    await new Scenario(world, kanban).play().catch(onEscape);
  } finally {
    process.off("unhandledRejection", onEscape);
    await world.ledger.close();
    await kanban.close();
  }
  return { violation: world.violation, reached: world.reached, trace: world.trace ?? [] };
}

export function describeFailure(seed: number, { rule, detail }: Violation): string {
  return `Seed ${seed} broke "${rule}": ${detail}. Replay it with: pnpm simulate --seed ${seed}`;
}
