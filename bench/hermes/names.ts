import type { Options, Row } from "../measuring/index.js";

/** Each benchmark, with its usual number of rounds. */
export const ROUNDS = {
  "fan-out": 3,
  chain: 3,
  "quick-start": 3,
  specialists: 3,
  sizes: 3,
  "wall-time": 10,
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
