import type { ErrorCode } from "./error-codes.js";

/** A refusal or fault with a stable `code`. Only the tool boundary turns it into a reply. */
export class TeamError extends Error {
  override readonly name = "TeamError";
  readonly code: string;
  /** More fields for the reply. */
  readonly details: Record<string, unknown>;

  constructor(
    code: string,
    message: string,
    options: { details?: Record<string, unknown>; cause?: unknown } = {},
  ) {
    super(message, { cause: options.cause });
    this.code = code;
    this.details = options.details ?? {};
  }
}

/** The team's own errors, whose codes are checked. */
export class Refusal extends TeamError {
  constructor(code: ErrorCode, message: string, options?: ConstructorParameters<typeof TeamError>[2]) {
    super(code, message, options);
  }
}

/** Nothing new may begin once the team has started to close. */
export function requireOpen({ closing }: { closing: AbortSignal }): void {
  if (closing.aborted) throw teamClosed();
}

export function teamClosed(): TeamError {
  return new Refusal("team_closed", "The team has been closed.");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
