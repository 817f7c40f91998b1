export { CommandFailed } from "./exit.js";
export { printable, type Writer } from "./output.js";
export { createProgram, type ProgramOptions, runProgram } from "./program.js";
