import type { Options, Row } from "../measuring/index.js";

/** The benchmarks that count tokens, which a busy machine does not change. `--only tokens` runs them all. */
export const TOKEN_ROUNDS = {
  approving: 1,
  "quick-start": 1,
  "passed-on": 1,
  reading: 1,
  routine: 1,
  "fan-out": 1,
  chain: 1,
  specialists: 1,
  sizes: 1,
};

/** Each benchmark, with its usual number of rounds. */
export const ROUNDS = {
  ...TOKEN_ROUNDS,
  "wall-time": 10,
  recording: 20,
  unused: 20,
  sidecar: 30,
  "kanban-workers": 3,
};

export type Name = keyof typeof ROUNDS;

declare module "vitest" {
  interface ProvidedContext {
    options: Options;
  }
  interface TaskMeta {
    rows?: Row[];
  }
}
