export { USAGE } from "./completion.js";
export { type Config, TOOL_SEARCH_OFF } from "./config.js";
export { type Gateway, startGateway } from "./gateway.js";
export { createHome, type Home } from "./home.js";
export type { Json, ModelRequest } from "./model-request.js";
export {
  addPlugin,
  copyPlugin,
  installPlugin,
  linkPackages,
  PLUGIN_SOURCE,
  pluginFolder,
  settings,
  setUpPlugin,
  skipUnlessInstallable,
} from "./plugin.js";
export { isAlive } from "./program.js";
export { call, gate, httpError, type Script, type Turn } from "./script.js";
export { startTerminal, type Terminal } from "./terminal.js";
