import type { Host } from "@hermes-teammates/team";

/** One move of a child's model. */
export type ModelStep = ModelReply | { pause: true };

/** The reply to one model call: call a tool, end with this answer, or fail with this message. */
export type ModelReply = { call: string } | { answer: string } | { fail: string };

/** What a model was given in one call. */
export interface ModelCall {
  /** The text of all messages, unescaped: system prompt, goal, context, tool results and steering. */
  prompt: string;
  /** The names of the tools offered. */
  tools: string[];
  model: string | null;
  route: string | null;
  reasoningEffort: string | null;
}

/** The scripted model of one child. */
export interface ScriptedRun {
  /** Oldest first, the call that is being held included. */
  readonly calls: readonly ModelCall[];
  /** Resolves once a call is being held by the script's `pause` step. A script has at most one. */
  readonly paused: Promise<void>;
  /** Lets the held call go on to the next step. */
  resume(): void;
}

/** Real names on the host under test. */
export interface ConformanceFixtures {
  /** A conversation that may launch children. */
  conversation: string;
  teammate: string;
  /** A toolset and two of its tools. The subject supplies whatever arguments they need. */
  toolset: string;
  tools: [string, string];
  /** A tool of another toolset that the parent has. */
  otherTool: string;
  /** Each differs from the host's default. */
  model: string;
  route: string;
  reasoningEffort: string;
  /** What the model reports for every call. */
  tokensPerCall: { input: number; output: number };
}

/** A host under test, with control over its children's model. Each case gets a fresh one. */
export interface ConformanceSubject {
  host: Host;
  fixtures: ConformanceFixtures;
  /** Scripts the model of the child that will be launched with this goal. */
  script(goal: string, steps: ModelStep[]): ScriptedRun;
  /** The names of the tool calls that really ran, in any order. */
  toolsRun(): string[] | Promise<string[]>;
  /** The owner name of a process that has ended. Leave it out if the host cannot know of one. */
  deadOwner?(): string | Promise<string>;
  /** Set it if the host's children have `keepJournal`, to take the checks of that. */
  keepsJournal?: boolean;
  close?(): void | Promise<void>;
}
