export { clip, clipMiddle, clipStart } from "./clip.js";
export { cut, length, slice, storable } from "./code-points.js";
export { printable, printableText } from "./printable.js";
