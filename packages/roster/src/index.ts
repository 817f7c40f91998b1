export { definitionOf } from "./definition.js";
export { readDollars } from "./dollars.js";
export {
  createRosterLoader,
  type LoadedRoster,
  type RosterLoader,
  type RosterSources,
  resolvePath,
} from "./loader.js";
export { parseRoster } from "./parse-roster.js";
export { protects } from "./protects.js";
export { readYaml } from "./read-yaml.js";
export { isRoleFile } from "./role-files/find.js";
export { closest as closestWord } from "./suggest.js";
export type * from "./teammate.js";
export { enforcedRules, permits } from "./tool-rules.js";
