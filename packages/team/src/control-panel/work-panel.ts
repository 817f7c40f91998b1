import { PERSON, parseAction, usedId, type WorkAction, WorkActionSchema } from "../actions/action.js";
import { openLane } from "../cards/lane-access.js";
import { chainDigest } from "../chains/plan.js";
import { readerOf } from "../commands/arguments.js";
import { checkSteps, placeCards } from "../commands/place-chain.js";
import { ROUTINE } from "../commands/routine.js";
import { findTeammate, type TeamConfig } from "../config.js";
import { Refusal } from "../errors.js";
import { dismiss } from "../inbox/inbox.js";
import { digestOf } from "../inbox/item.js";
import { Locks } from "../locks.js";
import { failureReply, type Reply } from "../reply.js";
import { fillSteps, findRoutine } from "../routines/fill.js";
import type { Mask } from "../secrets/mask.js";
import { ownConversation } from "../service/duty.js";
import { entriesOf } from "../service/entries.js";
import { routineKey } from "../service/pauses.js";
import { type Obstacle, Obstacles, type Prospect, type Surveyor } from "./obstacles.js";
import { sendAction } from "./send-action.js";
import { addCard, requireSettings } from "./service-panel.js";

/** How a person with no team of their own starts work, and learns beforehand what stands in its way. */
export interface WorkPanel {
  /** Carries the action out once for each `id`, however often it is sent. Never rejects. */
  direct(id: string, action: WorkAction): Promise<Reply>;
  /** What stands in the way of new cards for these teammates. */
  obstacles(teammates: readonly string[]): Promise<Obstacle[]>;
  /** One for each of these runs that the ledger has. */
  prospects(runIds: readonly string[]): Promise<Prospect[]>;
}

type Ports = Surveyor & { locks: Locks };

export function workPanel(
  { mask, ...surveyor }: Surveyor & { mask: Mask },
  config: () => Promise<TeamConfig | undefined>,
  read: <Value>(work: () => Promise<Value>) => Promise<Value>,
): WorkPanel {
  const ports = { ...surveyor, locks: new Locks() };
  return {
    direct: (id, given) =>
      read(async () => {
        const action = parseAction(WorkActionSchema, mask(given));
        if (action.type === "retry") return sendAction(ports, id, action);
        return once(ports, id, action, async (key) => carryOut(ports, await config(), action, key));
      }).catch(failureReply),
    obstacles: (teammates) =>
      read(async () => new Obstacles(ports, requireSettings(await config())).ofCards(teammates)),
    prospects: (runIds) =>
      read(async () => {
        const obstacles = new Obstacles(ports, await config());
        const prospects: Prospect[] = [];
        for (const id of runIds) {
          const run = await ports.ledger.get(id);
          if (run) prospects.push(await obstacles.ofRun(run));
        }
        return prospects;
      }),
  };
}

/** `work` finds its own earlier writes by `key`, since a process can end before the reply is stored. */
function once(
  ports: Ports,
  id: string,
  action: WorkAction,
  work: (key: string) => Promise<object>,
): Promise<Reply> {
  const [done, digest] = [entriesOf(ports, "action"), digestOf(id, action)];
  return ports.locks.hold(`action:${id}`, async () => {
    const known = await done.read(id);
    if (known && known.digest !== digest) throw usedId();
    const reply = known?.reply ?? (await work(digest));
    if (!known) await done.change(id, () => ({ digest, reply }), { closed: true });
    return { ok: true, ...reply };
  });
}

async function carryOut(
  ports: Ports,
  known: TeamConfig | undefined,
  action: Exclude<WorkAction, { type: "retry" }>,
  key: string,
): Promise<object> {
  if (action.type === "dismiss") return dismiss(ports, known, action.itemId).then(() => ({}));
  const config = requireSettings(known);
  if (action.type === "start_routine") return { chain_id: await startRoutine(ports, config, action, key) };
  await requireWayClear(ports, config, [findTeammate(config, action.teammate).name]);
  return { kanban_task: await addCard(ports, config, action, `hermes-teammates:action:${key}`) };
}

/** Makes the routine's cards, and leaves their chain to a service. */
async function startRoutine(
  ports: Ports,
  config: TeamConfig,
  action: Extract<WorkAction, { type: "start_routine" }>,
  key: string,
): Promise<string> {
  const routine = findRoutine(config.routines, action.routine);
  const steps = checkSteps({ config }, fillSteps(routine, readerOf(ROUTINE, action)("inputs")));
  const names = steps.map(({ teammate }) => teammate.name);
  await requireWayClear(ports, config, names);
  const conversation = ownConversation(routineKey(routine.name));
  const digest = chainDigest(conversation, config.settings.lane, null, [routine.name, key]);
  const board = await openLane(ports, config, null);
  const cards = await placeCards(
    { core: ports, config, conversation, person: PERSON },
    { board, digest, steps },
  );
  const id = `ch_${digest}`;
  const plan = {
    board,
    steps: cards.map(({ status, ...step }) => step),
    routine: { name: routine.name, isScheduled: false },
    handedOver: true,
  };
  if (!(await ports.ledger.chain(id))) await ports.ledger.saveChain({ id, conversation, plan, owner: null });
  return id;
}

async function requireWayClear(ports: Ports, config: TeamConfig, teammates: string[]): Promise<void> {
  const obstacle = (await new Obstacles(ports, config).ofCards(teammates)).find(({ refuses }) => refuses);
  if (obstacle)
    throw new Refusal(obstacle.kind === "over_budget" ? "over_budget" : "launch_failed", obstacle.message);
}
