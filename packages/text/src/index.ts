export { clip, clipMiddle, clipStart } from "./clip.js";
export { cut, length, slice, storable } from "./code-points.js";
