import type { StepView } from "../chains/survey.js";
import { chainReply } from "../replies/chain.js";
import { despiteWaitFault } from "../replies/runs.js";
import type { ApproveReply } from "../replies/types.js";
import { APPROVE, type ApproveArguments, approve } from "./approve.js";
import { readerOf } from "./arguments.js";
import type { Call } from "./call.js";

/** Approves, and with `wait_seconds` gives what the run's chain does next. The caller pays for no result twice. */
export async function approveAndWait(call: Call, args: ApproveArguments): Promise<ApproveReply> {
  const { core, chains, config, conversation } = call;
  const seconds = readerOf(APPROVE, args)("wait_seconds");
  const chainId = seconds > 0 && (await core.ledger.get(String(args.run_id)))?.state?.chainId;
  const chain = chainId ? await chains.find(conversation, chainId).catch(() => null) : null;
  if (!chain) return approve({ ...call, team: core }, args);

  const views = await chains.survey(config, chain);
  // One that another card builds on has served its purpose. A last card's result may not have been seen yet.
  const known = views.filter(
    ({ state }, index) => state === "done" && views.some(({ step }) => step.after.includes(index)),
  );
  const approved = await approve({ ...call, team: core }, args);
  return despiteWaitFault(call, approved, async () => {
    await chains.ask(chain);
    const doneBefore = new Set([approved.kanban_task, ...known.map(({ ref }) => ref.id)]);
    const isNews = ({ state, ref }: StepView): boolean =>
      state !== "held" && !(state === "done" && doneBefore.has(ref.id));
    return { ...approved, ...(await chainReply(call, chain, seconds, isNews)) };
  });
}
