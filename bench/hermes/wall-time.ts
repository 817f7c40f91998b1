import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { type Gateway, type Json, startGateway } from "../../adapters/hermes/e2e/support/index.js";
import { alternate, compare, type Pair, type Row } from "../measuring/index.js";
import { createHomes, ownToolset } from "./homes.js";
import { type PlayOptions, play } from "./play.js";
import { FAN_OUT } from "./scenarios.js";
import { USER_MESSAGE } from "./texts.js";

const LATENCY_MS = 1000;

/** The fan-out from the user's message to the answer: in a new process, and in one that has done it before. */
export async function wallTime(rounds: number): Promise<Row[]> {
  const homes = await createHomes(FAN_OUT.teammates, ownToolset);

  /** The first round fills caches, and is dropped. */
  async function time(senders?: Pair<PlayOptions["send"]>): Promise<Pair<number[]>> {
    const { baseline, ours } = await alternate(rounds + 1, async (arm) => {
      const { ms } = await play(FAN_OUT, arm, homes[arm], { latencyMs: LATENCY_MS, send: senders?.[arm] });
      return ms;
    });
    return { baseline: baseline.slice(1), ours: ours.slice(1) };
  }

  const cold = await time();
  const [baseline, ours] = [await startGateway(homes.baseline), await startGateway(homes.ours)];
  const warm = await time({ baseline: () => ask(baseline), ours: () => ask(ours) });

  const measure = { against: "delegate_task", unit: "ms", gate: false };
  return [
    compare({ name: "Wall time of the fan-out, warm", ...measure, target: { times: 1.05 } }, warm),
    compare({ name: "Wall time of the fan-out, cold", ...measure, target: { times: 1.15 } }, cold),
  ];
}

/**
 * Names no session, since `delegate_task` would then answer in a later turn.
 * Hermes derives one from the message, so a new ticket makes a new conversation.
 */
async function ask(gateway: Gateway): Promise<string> {
  const messages = [{ role: "user", content: `${USER_MESSAGE} The ticket is ${randomUUID()}.` }];
  const response = await gateway.request("/v1/chat/completions", { messages });
  const answer: Json = await response.json();
  assert(response.ok, `The gateway answered ${response.status}: ${JSON.stringify(answer)}`);
  return answer.choices[0].message.content;
}
