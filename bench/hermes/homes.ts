import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Config, createHome, type Home, teamHome } from "../../adapters/hermes/e2e/support/index.js";
import { WAIT_MS } from "../../adapters/hermes/e2e/support/program.js";
import type { Arm, Pair } from "../measuring/index.js";
import { USER_MESSAGE } from "./texts.js";

const TOOLSETS: Pair<string> = { baseline: "delegation", ours: "teammates" };
/** Hermes otherwise lets a one-shot turn delegate only twice. */
const NO_ONE_SHOT_CAP: Config = { delegation: { oneshot_max_children: 0 } };

/** Two homes for the same Hermes. Only ours has the plugin. */
export async function createHomes(
  teammates: Config,
  configOf: (arm: Arm) => Config = () => ({}),
): Promise<Pair<Home>> {
  const homes = {
    baseline: await createHome(NO_ONE_SHOT_CAP, configOf("baseline")),
    ours: await teamHome(teammates, NO_ONE_SHOT_CAP, configOf("ours")),
  };
  // The harness lists all processes at each request, which would be timed too.
  for (const { model } of Object.values(homes)) model.onRequest = () => {};
  return homes;
}

/** Gives an arm its own toolset and no other, in a one-shot turn and on the gateway. */
export function ownToolset(arm: Arm): Config {
  return withToolsets([TOOLSETS[arm]]);
}

/** A user who adds the plugin keeps `delegation`, and the children need tools. */
export function usualToolsets(arm: Arm): Config {
  return withToolsets([...new Set(["delegation", "file", TOOLSETS[arm]])]);
}

function withToolsets(toolsets: string[]): Config {
  return { platform_toolsets: { cli: toolsets, api_server: toolsets } };
}

/** `hermes -z`. Unlike the harness, which polls, it returns the moment that Hermes ends. */
export async function oneShot({ build, cwd, env }: Home): Promise<string> {
  const running = promisify(execFile)(build.bin, ["-z", USER_MESSAGE], { cwd, env, timeout: WAIT_MS });
  running.child.stdin?.end();
  return (await running).stdout.trim();
}
