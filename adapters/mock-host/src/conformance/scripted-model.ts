import type { ModelCall, ModelReply, ModelStep, ScriptedRun } from "./subject.js";

/** The model's half of a conformance subject. Put `respond` behind a mock language model or a scripted server. */
export interface ScriptedModel {
  script(goal: string, steps: ModelStep[]): ScriptedRun;
  /** Records the call, and replies from the script whose goal is in the prompt. The last step repeats, for retries. */
  respond(call: ModelCall): Promise<ModelReply>;
}

/** A model with no scripts yet. */
export function createScriptedModel(): ScriptedModel {
  const responders = new Map<string, ScriptedModel["respond"]>();
  return {
    script(goal, steps) {
      const last = steps.at(-1);
      if (!last || "pause" in last) throw new Error("A model's script must end with a reply.");
      const remaining = [...steps];
      const calls: ModelCall[] = [];
      const paused = signal();
      const resumed = signal();
      responders.set(goal, async (call) => {
        calls.push(call);
        for (;;) {
          const step = remaining.shift() ?? last;
          if (!("pause" in step)) return step;
          paused.fire();
          await resumed.fired;
        }
      });
      return { calls, paused: paused.fired, resume: resumed.fire };
    },
    async respond(call) {
      for (const [goal, respond] of responders) {
        if (call.prompt.includes(goal)) return respond(call);
      }
      throw new Error("The prompt holds no scripted goal.");
    },
  };
}

function signal(): { fired: Promise<void>; fire: () => void } {
  let fire!: () => void;
  const fired = new Promise<void>((resolve) => {
    fire = resolve;
  });
  return { fired, fire };
}
