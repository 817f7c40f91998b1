/** How long we wait for an outside agent, in seconds. */
export interface AgentLimits {
  /** From its start to an open session. */
  startSeconds: number;
  /** With no message from it in mid-turn. */
  silenceSeconds: number;
  /** For it to answer a cancel, and again for its process group to exit on SIGTERM. */
  graceSeconds: number;
  /** Updates can trail the reply that they belong to. They are over once there has been none for this long. */
  quietSeconds: number;
  /** The most that we wait for trailing updates. */
  lateSeconds: number;
}

export const DEFAULT_LIMITS: AgentLimits = {
  startSeconds: 120,
  silenceSeconds: 1800,
  graceSeconds: 3,
  quietSeconds: 0.3,
  lateSeconds: 3,
};

/** One line of its output, or one message of its model's. */
export const MESSAGE_CHARS = 32_000_000;
/** Of its error output, in an error. A card's reason has room for little more. */
export const LAST_WORDS_CHARS = 600;
/** More is kept than is shown, so that a key is whole when it is masked. */
export const KEPT_OUTPUT_CHARS = 16_000;
/** Lines on its standard output that are no protocol messages, and become steps. */
export const LOGGED_LINES = 50;
