import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { Capabilities, Child, ChildProgress, LaunchRequest } from "@hermes-teammates/team";
import type { ConformanceSubject, ModelCall, ModelStep, ScriptedRun } from "./subject.js";

export interface Check {
  name: string;
  /** Why this subject cannot take the check, if it cannot. */
  skip?(capabilities: Capabilities, subject: ConformanceSubject): string | null;
  verify(trial: Trial): Promise<void>;
}

interface Launched {
  child: Child;
  request: LaunchRequest;
  model: ScriptedRun;
}

export const PAUSE: ModelStep = { pause: true };
export const ANSWER: ModelStep = { answer: "Done." };

export function needs(capability: keyof Capabilities): Check["skip"] {
  return (capabilities) => (capabilities[capability] ? null : `the "${capability}" capability is missing`);
}

/** One check's use of a subject. */
export class Trial {
  readonly #launched: Launched[] = [];

  constructor(readonly subject: ConformanceSubject) {}

  async launch(steps: ModelStep[], overrides: Partial<LaunchRequest> = {}): Promise<Launched> {
    const { conversation, teammate } = this.subject.fixtures;
    const key = randomUUID();
    const request: LaunchRequest = {
      key,
      conversation,
      teammate,
      goal: `Carry out task ${key}.`,
      context: "",
      toolsets: null,
      tools: null,
      model: null,
      route: null,
      reasoningEffort: null,
      ...overrides,
    };
    const model = this.subject.script(request.goal, steps);
    const launched = { child: await this.subject.host.launch(request), request, model };
    this.#launched.push(launched);
    return launched;
  }

  /** Launches a child, and waits until its model holds a call. */
  async pause(steps: ModelStep[], overrides: Partial<LaunchRequest> = {}): Promise<Launched> {
    const launched = await this.launch(steps, overrides);
    const early = await Promise.race([launched.model.paused, launched.child.outcome]);
    assert(!early, `The child ended before its model paused: ${JSON.stringify(early)}`);
    return launched;
  }

  /** Runs a child to success, and gives its model's first call. */
  async complete(steps: ModelStep[], overrides: Partial<LaunchRequest> = {}): Promise<ModelCall> {
    const { child, model } = await this.launch(steps, overrides);
    const { status, error } = await child.outcome;
    assert.deepEqual({ status, error }, { status: "succeeded", error: null });
    assert(model.calls[0], "The model was never called.");
    return model.calls[0];
  }

  async assertToolsRun(expected: string[]): Promise<void> {
    assert.deepEqual((await this.subject.toolsRun()).toSorted(), expected.toSorted());
  }

  async close(): Promise<void> {
    for (const { model } of this.#launched) model.resume();
    await this.subject.close?.();
  }
}

export function progressWhere(
  child: Child,
  matches: (progress: ChildProgress) => boolean,
): Promise<ChildProgress> {
  return new Promise((resolve) => {
    child.onProgress((progress) => {
      if (matches(progress)) resolve(progress);
    });
  });
}
