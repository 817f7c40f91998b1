import { isLive, type RunStatus } from "@hermes-teammates/ledger";
import { type Kanban, SIDE_BOARD } from "./kanban.js";
import { PLAIN_TEAMMATES } from "./teammates.js";
import type { Request } from "./truth.js";
import type { World } from "./world.js";

const WORKERS = Object.keys(PLAIN_TEAMMATES).filter((name) => name !== "critic");
const TRESPASS_CHANCE = 0.1;

type Args = Record<string, unknown>;
type Draft = [tool: string, args: Args] | null;

/** Thinks up one tool call, as a parent in `conversation` might make it. Most are apt, and some are not. */
export async function inventCall(world: World, kanban: Kanban, conversation: string): Promise<Request> {
  const { random, truth } = world;
  const id = `request-${world.next()}`;
  let trespasses = false;

  const pick = <T>(items: T[]): T | null => (items.length > 0 ? random.pick(items) : null);
  const wait = (): number => random.pick([0, 0, 2, 8]);
  const isPickable = (owner: string): boolean => owner === conversation || random.chance(TRESPASS_CHANCE);
  const worker = (): string =>
    random.pick(random.chance(world.climate.coding) ? ["coder", "coder", "builder"] : WORKERS);
  const task = (): Args => ({ teammate: worker(), goal: id, follow_up: random.chance(0.2) });
  const onRun = (suits: (status: RunStatus) => boolean, draft: (runId: string) => Draft): Draft => {
    const run = pick(
      [...truth.runs.values()].filter(
        ({ order, seen }) =>
          isPickable(order.conversation) && ((seen && suits(seen.status)) || random.chance(0.05)),
      ),
    );
    trespasses = run !== null && run.order.conversation !== conversation;
    return run && draft(run.order.id);
  };
  const onCard = async (status: string, tool: string, args: Args): Promise<Draft> => {
    const refs = [...truth.cards.values()].map(({ ref }) => ref);
    const cards = await Promise.all(refs.map(kanban.moves.getCard));
    const ref = pick(refs.filter((_, index) => cards[index]?.status === status || random.chance(0.03)));
    return ref && [tool, { ...args, kanban_task: ref.id, board: ref.board, wait_seconds: wait() }];
  };
  const chain = (): Draft => {
    const earlier = [...truth.requests.values()].filter((request) => request.tool === "teammate_chain");
    const repeated = random.chance(0.2) && pick(earlier);
    if (repeated) return ["teammate_chain", repeated.args];
    const steps = Array.from({ length: random.int(1, 3) }, (_, index) => ({
      title: `${id}.${index}`,
      teammate: worker(),
      after: random.chance(0.3) ? [] : undefined,
    }));
    const board = random.chance(0.15) ? SIDE_BOARD : undefined;
    return [
      "teammate_chain",
      { steps, board, advance: random.chance(0.7), start: true, wait_seconds: wait() },
    ];
  };
  const waitForChain = (): Draft => {
    const [chainId, found] =
      pick([...truth.chains].filter(([, { conversation }]) => isPickable(conversation))) ?? [];
    trespasses = found !== undefined && found.conversation !== conversation;
    return found ? ["teammate_wait", { chain_id: chainId, wait_seconds: wait() }] : null;
  };
  const assignCard = (): Promise<Draft> => onCard("ready", "teammate_assign", task());
  const retry = (): Draft =>
    onRun(
      (status) => ["failed", "interrupted", "cancelled", "unknown"].includes(status),
      (runId) => ["teammate_assign", { retry_run_id: runId, wait_seconds: wait() }],
    );
  const message = (status: RunStatus) => (): Draft =>
    onRun(
      (other) => other === status,
      (runId) => ["teammate_message", { run_id: runId, message: `from ${conversation}` }],
    );

  const ideas: (() => Draft | Promise<Draft>)[] = [
    () => ["teammates_roster", {}],
    () => ["teammate_assign", { ...task(), wait_seconds: wait() }],
    () => [
      "teammate_assign",
      { tasks: Array.from({ length: random.int(1, 4) }, task), wait_seconds: wait() },
    ],
    () =>
      onRun(
        (status) => !isLive(status),
        (runId) => ["teammate_assign", { ...task(), source_run_ids: [runId] }],
      ),
    assignCard,
    assignCard,
    assignCard,
    retry,
    retry,
    chain,
    chain,
    waitForChain,
    () => onCard("review", "teammate_request_changes", { feedback: id }),
    () =>
      onRun(
        () => true,
        (runId) => ["teammate_check", { run_id: runId, wait_seconds: wait(), offset: 0 }],
      ),
    () => onRun(isLive, (runId) => ["teammate_wait", { run_ids: [runId], wait_seconds: wait() }]),
    message("running"),
    message("needs_input"),
    () => onRun(isLive, (runId) => ["teammate_stop", { run_id: runId, reason: `from ${conversation}` }]),
    () => onRun(isLive, (runId) => ["teammate_stop", { run_id: runId, reason: `from ${conversation}` }]),
  ];
  for (;;) {
    trespasses = false;
    const draft = await random.pick(ideas)();
    if (draft) return recordRequest(world, { id, conversation, tool: draft[0], args: draft[1], trespasses });
  }
}

export function recordRequest(world: World, given: Omit<Request, "sentAt" | "createdRuns">): Request {
  const request = { ...given, sentAt: world.elapsed, createdRuns: false };
  world.truth.requests.set(request.id, request);
  const stopped = request.tool === "teammate_stop" && world.truth.runs.get(String(request.args.run_id));
  if (stopped && !request.trespasses) stopped.stopAsked = true;
  const retried = world.truth.runs.get(String(request.args.retry_run_id));
  const judged =
    retried?.order.kind === "review" ? world.truth.runs.get(retried.order.previousRunId ?? "") : retried;
  if (judged && !request.trespasses) judged.gateRetryAsked = true;
  return request;
}
