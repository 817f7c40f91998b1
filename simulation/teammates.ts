import type { Script, ScriptedChild } from "@hermes-teammates/mock-host";
import type { CheckRunner, Outcome } from "@hermes-teammates/team";
import { checkCall } from "./checks/budget.js";
import { treeOf } from "./history.js";
import type { World } from "./world.js";

interface Definition {
  review?: { check?: string[]; by?: string; max_rounds?: number; approve?: boolean };
  [field: string]: unknown;
}

export const PLAIN_TEAMMATES: Record<string, Definition> = {
  plain: {},
  limited: { limits: { seconds: 20, api_calls: 3 } },
  typed: { output_schema: { type: "object", required: ["answer"] }, limits: { seconds: 20 } },
  asker: { can_ask: true },
  trusted: { review: { approve: true } },
  checked: { review: { check: ["test"], max_rounds: 1, approve: true } },
  reviewed: { review: { check: ["test"], by: "critic", max_rounds: 2, approve: true }, lessons: true },
  advised: { review: { by: "critic", max_rounds: 1 }, lessons: true },
  critic: {},
};

const workspace = { repo: "/repository", merge: true, protect: ["protected*"] };

export const TEAMMATES: Record<string, Definition> = {
  ...PLAIN_TEAMMATES,
  coder: { workspace, review: { check: ["test"], by: "critic", max_rounds: 2, approve: true } },
  builder: { workspace, review: { check: ["test"], max_rounds: 1 } },
};

/** Every result holds this, and then its run's id. So a text shows whose it is, wherever it turns up. */
export const RESULT_OF = "result of ";

const FOR_EVER = 1e6;
const LONG_RESULT_CHARS = 9000;

export function createScripts(world: World): Record<string, Script> {
  return Object.fromEntries(Object.keys(TEAMMATES).map((name) => [name, (child) => work(world, child)]));
}

async function work(world: World, child: ScriptedChild): Promise<string | Partial<Outcome>> {
  const { random } = world;
  const { teammate, key } = child.request;
  if (TEAMMATES[teammate]?.limits && random.chance(0.15)) await child.sleep(FOR_EVER);
  if (random.chance(0.2)) child.ignoreCancels();
  if (random.chance(0.1)) await child.queue(random.next() * 3);
  const { budget } = world.climate;
  for (let steps = teammate === "limited" || budget ? random.int(1, 5) : 1; steps > 0; steps--) {
    await child.sleep(random.next() * random.pick([0, 1, 1, 3, 3, 10, 90]));
    child.step({ text: "working", usage: { tokensInput: 1 } });
    checkCall(world, key);
  }
  const text = `${RESULT_OF}${key}`;
  if (TEAMMATES[teammate]?.workspace && random.chance(0.9)) {
    const kind = random.pick(["own", "shared", "shared", "shared", "shared", "protected"]);
    world.truth.history.folders.get(child.request.folder ?? "")?.add(`${kind}-${key}`);
  }
  if (random.chance(0.15))
    return { status: random.pick(["failed", "failed", "unknown"]), text: random.pick([null, text]) };
  if (teammate === "critic") return verdict(world, child, text);
  if (teammate === "typed" && random.chance(0.4)) return JSON.stringify({ answer: text });
  if (teammate === "asker" && random.chance(0.6)) return `QUESTION: which?\n${text}`;
  return random.chance(0.03) ? text.padEnd(LONG_RESULT_CHARS, ".") : text;
}

function verdict({ random, truth }: World, { request }: ScriptedChild, text: string): string {
  const drawn = random.pick(["none", "nit", "blocker", "blocker", "blocker", "unverifiable", "unreadable"]);
  const severity = request.inWorktree && random.chance(0.7) ? "none" : drawn;
  const judged = truth.runs.get(truth.runsIn(request.key)[0]?.order.previousRunId ?? "");
  if (judged && truth.runsIn(request.context, RESULT_OF).includes(judged)) {
    if (severity === "blocker") judged.judgements.add("review blocked");
    if (severity === "none" || severity === "nit") judged.judgements.add("review passed");
  }
  return JSON.stringify({ severity, findings: [text] });
}

/** A check that passes, fails, cannot start, or runs until it is stopped. */
export function createCheck(world: World): CheckRunner {
  const { random, clock, truth } = world;
  return ({ input, signal, folder }) =>
    new Promise((resolve, reject) => {
      if (random.chance(0.03)) return reject(new Error("No such program."));
      const end = (passed: boolean): void => {
        cancel();
        signal.removeEventListener("abort", stop);
        for (const run of truth.runsIn(input, RESULT_OF))
          run.judgements.add(passed ? "check passed" : "check failed");
        resolve({ passed, output: "the check's output" });
      };
      const stop = (): void => end(false);
      const seconds = random.chance(0.02) ? FOR_EVER : random.next() * 3;
      const files = truth.history.folders.get(folder ?? "");
      const cancel = clock.after(seconds, () => end(files ? verdictOn(world, files) : random.chance(0.65)));
      signal.addEventListener("abort", stop);
    });
}

/** The same files always get the same verdict. */
function verdictOn({ random, truth }: World, files: Set<string>): boolean {
  const { verdicts } = truth.history;
  const passed = verdicts.get(treeOf(files)) ?? random.chance(0.8);
  verdicts.set(treeOf(files), passed);
  return passed;
}
