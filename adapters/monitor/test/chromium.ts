import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function onPath(program: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** Debian's `chromium`, if it is on the PATH. */
export const chromiumPath: string | undefined = onPath("chromium");

export const NO_CHROMIUM = "There is no chromium on the PATH. On Debian: apt-get install chromium.";
