/** Why the board threw. */
export type BoardErrorCode =
  "invalid_argument" | "unknown_board" | "unknown_parent" | "newer_release" | "not_a_board";

/** A call or a file that the board cannot accept. Nothing was written. */
export class BoardError extends Error {
  override readonly name = "BoardError";

  constructor(
    readonly code: BoardErrorCode,
    message: string,
  ) {
    super(message);
  }
}
