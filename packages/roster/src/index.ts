export type * from "./teammate.js";
