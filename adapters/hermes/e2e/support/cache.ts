import { existsSync } from "node:fs";
import { mkdir, mkdtemp, realpath, rm, symlink } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "hermes-teammates-e2e");

/** A folder that `fill` fills once. Its name is a link made last, so a half-filled one is never reused. */
export async function cachedFolder(name: string, fill: (folder: string) => Promise<void>): Promise<string> {
  const link = join(CACHE, name);
  if (existsSync(link)) return realpath(link);
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${link}.`);
  try {
    await fill(folder);
    if (!existsSync(link)) {
      await rm(link, { force: true }); // left dangling if someone deleted its folder
      await symlink(folder, link);
      return await realpath(link);
    }
  } catch (error) {
    await rm(folder, { recursive: true, force: true });
    throw error;
  }
  // Another test run finished first.
  await rm(folder, { recursive: true });
  return realpath(link);
}
