import * as v from "valibot";
import { namedBoard, openLane } from "../cards/lane-access.js";
import { chainDigest } from "../chains/plan.js";
import { LIMITS } from "../limits.js";
import type { ChainReply } from "../replies/types.js";
import { scalar } from "../routines/definition.js";
import { fillSteps, findRoutine } from "../routines/fill.js";
import { isOwnConversation } from "../service/duty.js";
import { type Arguments, readerOf } from "./arguments.js";
import { type Call, requireConversation } from "./call.js";
import { CHAIN } from "./chain-arguments.js";
import { beginChain, checkSteps } from "./place-chain.js";
import { textUpTo, type Waiting } from "./shared-arguments.js";

export interface RoutineArguments extends Waiting {
  routine: string;
  inputs?: Record<string, string>;
  /** Leaves the chain to a service. */
  detach?: boolean;
  board?: string;
}

export const ROUTINE = {
  routine: {
    schema: v.optional(v.string(), ""),
    code: "unknown_routine",
    rule: "a routine's name",
    description: "A saved chain, in place of steps",
  },
  inputs: {
    schema: v.optional(v.record(v.string(), v.pipe(scalar, textUpTo(LIMITS.inputChars))), {}),
    code: "invalid_input",
    rule: `a map of names to texts of at most ${LIMITS.inputChars} characters`,
  },
} satisfies Arguments;

/** Each start is a new chain. Only a repeat of one request finds its chain again. */
export async function startRoutine(call: Call, args: RoutineArguments): Promise<ChainReply> {
  requireConversation(call);
  const { core, config, conversation, requestId } = call;
  const read = readerOf({ ...CHAIN, ...ROUTINE }, args);
  const routine = findRoutine(config.routines, read("routine"));
  const steps = checkSteps(call, fillSteps(routine, read("inputs")));
  const seconds = read("wait_seconds");
  const named = await namedBoard(core, read("board"));
  const digest = chainDigest(conversation, config.settings.lane, named, [
    routine.name,
    requestId ?? core.newId(),
  ]);
  const draft = { board: await openLane(core, config, named), digest, steps };
  return beginChain(call, draft, {
    seconds,
    routine: { name: routine.name, isScheduled: isOwnConversation(conversation) },
    ...(args.detach === true && { handedOver: true }),
  });
}
