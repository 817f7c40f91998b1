import type { Json, ModelRequest } from "./model-request.js";

export interface ToolCall {
  tool: string;
  args: object;
  /** Never use the bridge, even if the tool is not offered. */
  direct?: boolean;
}

export interface HttpError {
  status: number;
  message: string;
}

/** A reply in full, for what plain text or calls cannot say. */
export interface Message {
  text: string;
  calls?: ToolCall[];
  reasoning?: string;
  /** The `finish_reason`, if it is not the usual one. */
  finish?: string;
  /** What the provider says that the call used, if it is not `USAGE`. Null says nothing. */
  usage?: object | null;
}

/** What the model answers to one request. */
export type Reply = string | ToolCall | ToolCall[] | Message | HttpError;

/** A whole turn: each `yield` of a call gives its parsed result (a list for a list); `return` ends it. */
export type Turn = AsyncGenerator<ToolCall | ToolCall[], string | HttpError, Json>;

/** Called for each request, except those that continue a `Turn`. */
export type Script = (request: ModelRequest) => Reply | Turn | Promise<Reply | Turn>;

/** Calls a tool: through the `tool_call` bridge if that is offered and the tool itself is not. */
export function call(tool: string, args: object = {}, options: { direct?: boolean } = {}): ToolCall {
  return { tool, args, ...options };
}

export function httpError(status: number, message = "Scripted failure"): HttpError {
  return { status, message };
}

export interface Gate {
  /** Waits until the gate is open. */
  pass(): Promise<void>;
  /** Resolves once something waits in `pass`. */
  reached: Promise<void>;
  open(): void;
}

/** Holds a reply back until the test, or another script, lets it go. */
export function gate(): Gate {
  let open = (): void => {};
  let reach = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  const reached = new Promise<void>((resolve) => {
    reach = resolve;
  });
  const pass = (): Promise<void> => {
    reach();
    return opened;
  };
  return { pass, reached, open };
}

/** 60,000 characters, which is more than Hermes reports. Newer builds cut off an answer that repeats itself. */
export const LONG_RESULT = Array.from({ length: 6000 }, (_, n) => `${String(n).padStart(8, "0")}😀.`).join(
  "",
);
