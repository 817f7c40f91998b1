export { type Chat, chatOn, hold, oneShotChat, onGoal, startTeam, teamHome, terminalChat } from "./chat.js";
export { USAGE } from "./completion.js";
export { type Config, KANBAN, TOOL_SEARCH_OFF } from "./config.js";
export { type Gateway, startGateway } from "./gateway.js";
export { createHome, type Home } from "./home.js";
export { startMessenger } from "./messenger.js";
export type { Json, ModelRequest } from "./model-request.js";
export {
  addPlugin,
  copyPlugin,
  installPlugin,
  linkPackages,
  NOTICES,
  PLUGIN_SOURCE,
  pluginFolder,
  preferSidecarNode,
  settings,
  setUpPlugin,
  skipUnlessInstallable,
} from "./plugin.js";
export { addProbe } from "./probe.js";
export { isAlive } from "./program.js";
export { cardsOf, DATA_FOLDER, runsOf, sidecarOf, sql, stepsOf, writeOldLedger } from "./records.js";
export { call, gate, httpError, LONG_RESULT, type Script, type Turn } from "./script.js";
export { skipLoudly } from "./skip.js";
export { startTerminal, type Terminal } from "./terminal.js";
