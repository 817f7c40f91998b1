export type { Clock } from "./clock.js";
export type * from "./host.js";
