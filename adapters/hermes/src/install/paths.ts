import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** All of this code is bundled into `dist/node/main.js` in the plugin's folder. */
export const MAIN_SCRIPT = fileURLToPath(import.meta.url);
export const PLUGIN_FOLDER = dirname(dirname(dirname(MAIN_SCRIPT)));
export const PACKAGES_FOLDER = join(PLUGIN_FOLDER, "node_modules");
/** Holds the version of the Node that ran `setup`. */
export const SET_UP_WITH = join(PACKAGES_FOLDER, ".set-up-with");
