import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LaunchRequest } from "@hermes-teammates/team";
import type { AiSdkHostOptions } from "../index.js";
import { launchChild, tempFolder } from "./bench.js";
import { calls, type Move, type Request, says, startProvider } from "./provider.js";

export type Call = [tool: string, args: object];

export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(tempFolder());
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function making(...made: Call[]): Move {
  return calls(...made.map(([name, args]): [string, string] => [name, JSON.stringify(args)]));
}

export function resultsIn(requests: Request[]): string[] {
  const messages = requests.at(-1)?.body.messages ?? [];
  return messages.filter(({ role }) => role === "tool").map(({ content }) => content ?? "");
}

/** What a model is told when it makes these calls in `folder`. */
export async function use(
  folder: string,
  made: Call[],
  options: Partial<AiSdkHostOptions> = {},
  request: Partial<LaunchRequest> = {},
): Promise<string[]> {
  const { model, requests } = await startProvider(making(...made), says("Done."));
  const host = { model, builtInToolsets: true, ...options };
  await (await launchChild(host, { toolsets: ["file", "terminal"], folder, ...request })).outcome;
  return resultsIn(requests);
}
