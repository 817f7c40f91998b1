import { isLive, type Run } from "@hermes-teammates/ledger";
import type { Action, Reply, RunReply } from "@hermes-teammates/team";
import { clip } from "@hermes-teammates/text";
import { sendMessage } from "../send-message.js";
import { quoted } from "./reading.js";
import { Refused, type SlashRequest } from "./request.js";

const SENT_CHARS = 1500;
/** `name=value` or `name="several words"`. Phones type curly quotes. */
const INPUT = /(?:--input\s+)?([\w-]+)=(?:["“]([^"”]*)["”]|(\S*))/g;

function withWarnings(text: string, { warnings = [] }: { ok: true; warnings?: string[] }): string {
  return [text, ...warnings].join("\n");
}

function nextRun({ run_id, status, error }: Reply | RunReply): string {
  return `Run ${run_id} carries on: ${status}.${error ? ` ${error}` : ""}`;
}

export async function ask(request: SlashRequest, teammate: string, goal: string): Promise<string> {
  request.requireOperator();
  const task = { teammate: teammate.replace(/^@/, "").toLowerCase(), goal };
  const run = await request.must(request.opened.team.commands.assign(task, await request.caller()));
  const show = `/teammates show ${run.run_id}`;
  if (run.error) return `Run ${run.run_id} of ${run.teammate} is ${run.status}. ${run.error}`;
  const to = request.asker.sender?.replyTo;
  if (to) await sendWhenEnded(request, run.run_id, to);
  return `${run.teammate} is at work.${to ? " The result will come here." : ""} To look: ${show}`;
}

/** One try, from memory. The result is in the ledger either way. */
async function sendWhenEnded(
  { opened, profile, panel }: SlashRequest,
  id: string,
  to: string,
): Promise<void> {
  let isSent = false;
  const send = async (run: Run | null): Promise<void> => {
    if (run?.id !== id || isLive(run.status) || isSent) return;
    isSent = true;
    stopListening();
    const said = clip(profile.secrets.mask(run.error ?? run.summary ?? ""), SENT_CHARS);
    const next = run.status === "needs_input" ? `answer ${id} ANSWER` : `show ${id}`;
    // The result is worth sending even if its row cannot be read.
    const row = (await panel.run(id).catch(() => null))?.run;
    const gate = row?.gate ? ` Gate: ${row.gate}.` : "";
    const text = [`${run.teammate}: ${run.status}.${gate}`, quoted(said), `/teammates ${next}`].join("\n\n");
    const fault = await sendMessage(profile.shim, to, text);
    if (fault) profile.log(`The result of ${id} did not reach its chat: ${fault.why}`);
  };
  const stopListening = opened.team.on("ended", (run) => void send(run));
  void send(await opened.ledger.get(id));
}

export async function start(request: SlashRequest, routine: string, text: string): Promise<string> {
  request.requireOperator();
  if (text.replace(INPUT, "").trim())
    throw new Refused('Give each input as name=value or name="several words".');
  const inputs = Object.fromEntries(
    [...text.matchAll(INPUT)].map(([, name, long, word]) => [name, long ?? word]),
  );
  const { commands } = request.opened.team;
  const chain = await request.must(
    commands.startRoutine({ routine, inputs, wait_seconds: 0 }, await request.caller()),
  );
  const cards = chain.cards.map(({ kanban_task }) => kanban_task).join(", ");
  return withWarnings(
    `Started chain ${chain.chain_id}, with cards ${cards}. /teammates inbox shows what needs you.`,
    chain,
  );
}

export async function adopt(request: SlashRequest, chain_id: string): Promise<string> {
  request.requireOperator();
  const chain = await request.must(
    request.opened.team.commands.adoptChain({ chain_id }, await request.caller()),
  );
  return `Chain ${chain_id} belongs to this conversation, and is ${chain.status.replace("needs_you", "waiting for you")}.`;
}

/** Whichever process can do it does it. */
async function act(request: SlashRequest, id: string, actionOn: (run: Run) => Action): Promise<Reply> {
  const run = await request.run(id);
  const action = actionOn(run);
  // It opens the asker's own conversation, if new work needs that.
  if (action.type === "message" || action.type === "request_changes") await request.callerFor(run);
  return request.must(request.panel.act(request.id, action));
}

export async function approve(request: SlashRequest, runId: string): Promise<string> {
  const reply = await act(request, runId, ({ resultHash }) => ({ type: "approve", runId, resultHash }));
  return `Approved ${runId}, on card ${reply.kanban_task}.${reply.work ? ` For its merge: hermes teammates show ${runId}` : ""}`;
}

export async function changes(request: SlashRequest, runId: string, feedback: string): Promise<string> {
  return nextRun(
    await act(request, runId, ({ resultHash }) => ({ type: "request_changes", runId, resultHash, feedback })),
  );
}

export async function answer(request: SlashRequest, runId: string, message: string): Promise<string> {
  const reply = await act(request, runId, () => ({ type: "message", runId, message }));
  return reply.run_id && reply.run_id !== runId ? nextRun(reply) : `Sent to ${runId}.`;
}

export async function stop(request: SlashRequest, runId: string, reason: string): Promise<string> {
  await act(request, runId, () => ({ type: "stop", runId, ...(reason && { reason }) }));
  return `Asked ${runId} to stop.`;
}

export async function retry(request: SlashRequest, run_id: string, context: string): Promise<string> {
  const caller = await request.callerFor(await request.run(run_id));
  return nextRun(
    await request.must(request.opened.team.commands.retry({ run_id, ...(context && { context }) }, caller)),
  );
}

export async function dismiss(request: SlashRequest, id: string): Promise<string> {
  request.require(
    (await request.panel.inbox()).items.find((item) => item.id === id),
    `inbox item ${id}`,
  );
  await request.must(request.panel.dismiss(id));
  return `Dismissed ${id}.`;
}

export async function cancel(request: SlashRequest, id: string): Promise<string> {
  request.require(await request.opened.ledger.chain(id), `chain ${id}`);
  const done = await request.must(request.panel.cancel(id));
  return withWarnings(
    `Cancelled ${id}. Runs stopped: ${done.stopped.length}. Cards archived: ${done.archived.length}.`,
    done,
  );
}

export async function pause(request: SlashRequest, routine: string): Promise<string> {
  request.requireOperator();
  const done = await request.must(request.panel.pause(routine || undefined));
  return withWarnings(`Paused ${routine || "the service"}. What is under way goes on.`, done);
}

export async function resume(request: SlashRequest, name: string): Promise<string> {
  const chain = name ? await request.opened.ledger.chain(name) : null;
  if (chain && request.maySee(chain))
    return withWarnings(`Left ${name} to the service.`, await request.must(request.panel.handOver(name)));
  request.requireOperator();
  const done = await request.must(request.panel.resume(name || undefined));
  return withWarnings(`Resumed ${name || "the service"}.`, done);
}

export async function notify(request: SlashRequest): Promise<string> {
  request.requireOperator();
  const { channels } = await request.must(
    request.opened.team.commands.sendTestMessage({}, { conversation: null }),
  );
  return `Sent a test message to the ${channels.join(" and the ")}.`;
}

export function add(request: SlashRequest): Promise<string> {
  return request.refuse(
    "A card is not held to a chat's toolsets, so a chat cannot add one. Use /teammates ask NAME GOAL.",
  );
}
