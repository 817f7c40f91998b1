export type * from "./board.js";
