import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Debian's `chromium`, if it is on the PATH. */
export const chromiumPath: string | undefined = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export const NO_CHROMIUM = "There is no chromium on the PATH. On Debian: apt-get install chromium.";
