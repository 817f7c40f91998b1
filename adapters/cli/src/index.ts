export { CommandFailed } from "./exit.js";
export type { ProgramOptions } from "./options.js";
export { printable, printableText, type Writer } from "./output.js";
export { createProgram, runProgram } from "./program.js";
