import type { TokenCounts } from "@hermes-teammates/ledger";

/** One call to a model, told once it has ended, however it ended. */
export interface ModelCall {
  type: "model";
  /** Default: the child's. */
  model?: string | null;
  provider?: string | null;
  /** The provider's base URL. It picks a price list, and is not stored. */
  endpoint?: string | null;
  seconds?: number | null;
  /** All that the model said, or as much as arrived. */
  text?: string | null;
  reasoning?: string | null;
  /** Null if the provider gave no counts. */
  tokens: Partial<TokenCounts> | null;
  /** The sizes of the prompt and the reply, to guess the tokens from. Leave it out if the call was not billed. */
  chars?: { input: number; output: number };
  /** What the provider itself says that it charged. */
  costUsd?: number | null;
  /** A later step has the tokens and cost of the whole turn, so this one is charged nothing. */
  chargedLater?: boolean;
  /** Why it gave no whole reply. With no `tokens`, `chars` or `costUsd`, such a call counts as free. */
  error?: string | null;
}

/** Something that a child did, as its host tells it. The team masks secrets, and cuts what is too long. */
export type ChildStep = {
  /** Its place among the child's steps. A step that is told again, as after `adopt`, keeps its index. */
  index: number;
  /** When it was over. */
  at: number;
  /** Done by an agent that the child itself started. */
  bySubagent?: boolean;
} & (
  | ModelCall
  /** Told before the tool runs, so that a call which never returns shows too. */
  | { type: "tool_call"; callId: string; tool: string; arguments: string }
  | {
      type: "tool_result";
      callId: string;
      tool: string;
      seconds: number | null;
      result: string;
      failed: boolean;
    }
  /** The model has replied to a prompt that held this steer. */
  | { type: "steer_read"; message: string }
  /** In the host's own words. */
  | { type: "note"; text: string }
);

/** Where a call's cost came from: the `prices` setting, the provider's own figure, or the price library. */
export type CostSource = "prices" | "provider" | "library";

/** Stored, so a field may be added but never changed. */
export type StepFields = { at: number; by_subagent?: true } & (
  | {
      type: "model";
      model: string | null;
      seconds: number | null;
      text: string;
      reasoning?: string;
      error?: string;
      /** Set if the host told of several calls at once. */
      calls?: number;
      tokens_input: number | null;
      tokens_output: number | null;
      tokens_cache_read: number | null;
      tokens_cache_write: number | null;
      tokens_reasoning: number | null;
      cost_usd: number | null;
      cost_source: CostSource | null;
      /** The provider gave no counts, so the tokens are a guess. */
      estimated?: true;
      /** A later step has the tokens and cost of the whole turn. */
      charged_later?: true;
    }
  | { type: "tool_call"; call_id: string; tool: string; arguments: string }
  | {
      type: "tool_result";
      call_id: string;
      tool: string;
      seconds: number | null;
      result: string;
      failed: boolean;
    }
  /** A steer that was accepted. If the model read it, a `steer_read` has the same message. */
  | { type: "steer"; message: string }
  | { type: "steer_read"; message: string }
  | { type: "note"; text: string }
);

/** One step of a run. `number` counts from 1. A later release may add types. */
export type RunStep = { number: number } & StepFields;
