export { CommandFailed } from "./exit.js";
export type { LentTeam, ProgramOptions, Stdin, TeamLender } from "./options.js";
export { printable, printableText, type Writer } from "./output.js";
export { createProgram, runProgram } from "./program.js";
export { exportTraces } from "./traces/export-traces.js";
