import type { Alarm } from "@hermes-teammates/ledger";
import { openChains } from "../chains/store.js";
import { isMoving, type StepView, survey } from "../chains/survey.js";
import type { Services } from "../commands/call.js";
import type { Commands } from "../commands/commands.js";
import type { TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import { digestOf } from "../inbox/item.js";
import { faultyRoutineItem, firingItem } from "../inbox/of-service.js";
import { isGone } from "../owners/take-over.js";
import { firingsBetween, nextFiring, type Schedule } from "../routines/schedule.js";
import type { Alarms } from "./alarms.js";
import { dueFor } from "./carry-on.js";
import { ownConversation } from "./duty.js";
import { entriesOf, type Firing, type ScheduleState } from "./entries.js";
import { pausesOf, routineKey, SERVICE } from "./pauses.js";

type Outcome = NonNullable<Firing["outcome"]>;

const CUT_SHORT = { error: "The service ended while it was starting the routine." };

/** Starts the routines whose time has come. Only one call runs at a time in a process. */
export async function fireSchedules(
  services: Services,
  commands: Commands,
  config: TeamConfig,
  alarms: Alarms,
): Promise<void> {
  const { core, messenger } = services;
  const schedules = entriesOf(core, "schedule");
  const states = await schedules.open();
  const forget = (name: string): Promise<boolean> =>
    schedules.change(name, () => ({ schedule: "", due: null, skips: 0 }), { closed: true });
  const wanted: Alarm[] = [];
  for (const { name, schedule } of config.routines.valid) {
    const state = states.get(name);
    states.delete(name);
    const last = state?.last;
    if (last && !last.outcome) {
      // Another service may be in the middle of it.
      if (last.owner === core.owner || (await isGone(core.ledger, core.host, last.owner)))
        await conclude(services, config, name, last, CUT_SHORT);
    } else if (!schedule) {
      if (state) await forget(name);
    } else if (state?.schedule !== JSON.stringify(schedule)) {
      const begun = { schedule: JSON.stringify(schedule), due: nextFiring(schedule, core.clock.now()) };
      await schedules.change(name, (known) =>
        known?.schedule === begun.schedule ? null : { skips: 0, ...known, ...begun },
      );
    } else if (state.due !== null) {
      wanted.push({ name, at: state.due });
    }
  }
  await alarms.ringDue(wanted, async ({ name, at }) => {
    const schedule = config.routines.valid.find((routine) => routine.name === name)?.schedule;
    const firing = schedule && (await take(services, name, schedule, at));
    if (!firing) return;
    const outcome = await fire(services, commands, config, name, firing).catch(failed);
    await conclude(services, config, name, firing, outcome);
  });
  // While a routine is invalid or cannot be read it keeps its place, and so catches up once it is mended.
  for (const [name, state] of states) {
    if (config.errors.length === 0) await forget(name);
    else await messenger.tell(config, faultyRoutineItem(name, state, config.routines, core.clock.now()));
  }
}

function failed(error: unknown): Outcome {
  return { error: messageOf(error) };
}

/** Recorded before anything starts, so that it happens once however many services run, and whatever becomes of this one. */
async function take(
  { core }: Services,
  name: string,
  schedule: Schedule,
  due: number,
): Promise<Firing | null> {
  // The queue's clock may be a moment ahead of our reading of it.
  const now = Math.max(core.clock.now(), due);
  const firing = { due, missed: firingsBetween(schedule, due, now), owner: core.owner };
  const next = nextFiring(schedule, now);
  const isOurs = await entriesOf(core, "schedule").change(name, (known) =>
    known?.due === due ? { ...known, due: next, last: firing, skips: known.skips + firing.missed } : null,
  );
  return isOurs ? firing : null;
}

async function fire(
  services: Services,
  commands: Commands,
  config: TeamConfig,
  name: string,
  { due }: Firing,
): Promise<Outcome> {
  const { core, messenger } = services;
  const pauses = await pausesOf(core);
  if (pauses.has(SERVICE) || pauses.has(routineKey(name))) return { skipped: "It was paused." };
  const earlier = await unfinishedFiring(services, config, name);
  if (earlier) {
    const skipped = `Its last firing, ${earlier}, has not finished.`;
    // One message for all the firings that one chain holds up.
    await messenger.post(config, digestOf("skipped", earlier), {
      type: "routine.skipped",
      heading: `Routine ${name} was skipped`,
      text: skipped,
      commands: ["inbox", `cancel ${earlier}`],
      data: { routine: name, chain_id: earlier },
    });
    return { skipped };
  }
  const caller = { conversation: ownConversation(routineKey(name)), requestId: `schedule:${name}:${due}` };
  const reply = await commands.startRoutine({ routine: name }, caller);
  return reply.ok ? { chainId: reply.chain_id } : { error: reply.message };
}

async function unfinishedFiring(
  { core }: Services,
  config: TeamConfig,
  name: string,
): Promise<string | null> {
  for (const chain of await openChains(core)) {
    const { routine, parked } = chain.plan;
    if (routine?.name !== name || !routine.isScheduled || parked) continue;
    for (const view of await survey(core, config, chain))
      if (await willGoOn(core, config, view)) return chain.id;
  }
  return null;
}

/** A step that has failed holds nothing up. One that waits for an approval, an answer, a budget or a service's retry does. */
async function willGoOn(core: Core, config: TeamConfig, view: StepView): Promise<boolean> {
  const { state, run } = view;
  if (isMoving(view) || view.lacksBudget || state === "needs_review" || run?.status === "needs_input")
    return true;
  return run !== null && (await dueFor(core, config, run)) !== null;
}

async function conclude(
  { core, messenger }: Services,
  config: TeamConfig,
  name: string,
  firing: Firing,
  outcome: Outcome,
): Promise<void> {
  const last = { ...firing, outcome };
  core.events.emit("did", `Routine ${name} ${outcomeText(outcome)}`);
  await messenger.tell(config, firingItem(name, last));
  await entriesOf(core, "schedule").change(name, (known): ScheduleState | null =>
    known?.last?.due === firing.due
      ? { ...known, last, skips: known.skips + Number("skipped" in outcome) }
      : null,
  );
}

function outcomeText(outcome: Outcome): string {
  if ("chainId" in outcome) return `fired, as chain ${outcome.chainId}.`;
  return "skipped" in outcome ? `was skipped. ${outcome.skipped}` : `did not start. ${outcome.error}`;
}
