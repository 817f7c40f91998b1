export { type Options, readOptions } from "./options.js";
export { report, table } from "./report.js";
export { type Arm, alternate, type Pair, pick, timed } from "./rounds.js";
export { compare, type Measure, type Row, type Target } from "./row.js";
export { median, percentile, sum } from "./statistics.js";
export { countJsonTokens, countTokens } from "./tokens.js";
