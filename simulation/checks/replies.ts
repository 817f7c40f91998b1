import type { MockHost } from "@hermes-teammates/mock-host";
import type { Reply } from "@hermes-teammates/team";
import type { Request } from "../truth.js";
import type { World } from "../world.js";

const PRIVATE = "5 private runs";
const STRANGERS_GET = /^(unknown_run|unknown_chain|source_run_not_found|ledger_\w+|lease_lost|team_closed)$/;

export function checkReply(world: World, host: MockHost, request: Request, reply: Reply): void {
  const { id, tool, conversation, trespasses } = request;
  const text = JSON.stringify(reply);
  world.reach(reply.ok ? `${tool}: ok` : `error: ${reply.error}`);
  world.require(!text.includes("internal_error"), "sound replies", `${id} got ${text}`);
  if (trespasses) world.require(STRANGERS_GET.test(String(reply.error)), PRIVATE, `${id} got ${text}`);
  checkPrivacy(world, conversation, text, `the reply to ${id}`);
  for (const [, runId = ""] of text.matchAll(/"run_id":"(\w+)"/g)) {
    const owner = world.truth.runs.get(runId)?.order.conversation;
    world.require(owner, "1 one final status", `${id} names ${runId}, which was never recorded`);
    world.require(owner === conversation, PRIVATE, `${id} shows ${runId} of ${owner}`);
  }
  if (tool === "teammate_stop" && reply.ok) checkStop(world, String(request.args.run_id));
  if (world.truth.chainAsks.has(request)) noteChain(world, host, request, reply);
}

/** Cards are shared, and so is what reaches them. Nothing of another conversation's other runs may show. */
export function checkPrivacy(world: World, conversation: string, text: string, where: string): void {
  for (const { order } of world.truth.runsIn(text)) {
    const isShared = order.cardId || order.kind === "review";
    world.require(isShared || order.conversation === conversation, PRIVATE, `${where} shows ${order.id}`);
  }
}

/** A stop that was accepted has reached every child that is still at work. */
function checkStop(world: World, runId: string): void {
  const run = world.truth.runs.get(runId);
  const unaware = run?.children.some(({ child }) => child.state === "running" && child.cancels.length === 0);
  world.require(!unaware, "sound replies", `the stop of ${runId} was accepted, but its child goes on`);
  if (run) run.stopAccepted = true;
  if (run?.children[1]) world.reach("stopped during its correction");
}

function noteChain(world: World, host: MockHost, request: Request, reply: Reply): void {
  const { chains, chainAsks } = world.truth;
  chainAsks.set(request, { owner: host.owner, until: world.next() });
  if (typeof reply.chain_id !== "string" || !Array.isArray(reply.cards)) return;
  const cards = reply.cards.map((card) => String(card.kanban_task));
  chains.set(reply.chain_id, { conversation: request.conversation, cards });
}
