import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { LaunchRequest, Reply } from "@hermes-teammates/team";
import { tool } from "ai";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { type AiSdkHostOptions, type AiTeamOptions, createAiSdkHost, createAiTeam } from "../index.js";

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "ai-team-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A team on real files, whose one teammate has two tools that record their use. */
export async function startTeam(options: Partial<AiTeamOptions> & Pick<AiTeamOptions, "model">) {
  const ran: string[] = [];
  const logs: string[] = [];
  const recording = (name: string) =>
    tool({
      inputSchema: z.object({ path: z.string().optional() }),
      execute: () => ({ did: name, count: ran.push(name), at: new Date(0) }),
    });
  const folder = options.folder ?? tempFolder();
  const ai = await createAiTeam({
    folder,
    toolsets: { read: { read_file: recording("read_file") }, write: { write_file: recording("write_file") } },
    settings: { teammates: { scout: { instructions: "Be brief." } } },
    log: (line) => logs.push(line),
    ...options,
  });
  onTestFinished(ai.close);
  const call = (name: string, args: object): Promise<Reply> =>
    ai.team.call(name, args, { conversation: "chat" });
  const assign = (args: object = {}) =>
    call("teammate_assign", { teammate: "scout", goal: "Look around.", wait_seconds: 50, ...args });
  const retry = ({ run_id }: { run_id?: unknown }) =>
    call("teammate_assign", { retry_run_id: run_id, wait_seconds: 50 });
  return { ...ai, folder, ran, logs, call, assign, retry };
}

/** A child with no team around it, to see its outcome as the host gives it. */
export function launchChild(options: AiSdkHostOptions, more: Partial<LaunchRequest> = {}) {
  const task = { key: "child", conversation: "chat", teammate: "scout", goal: "Look around.", context: "" };
  const inherited = { toolsets: null, tools: null, model: null, route: null, reasoningEffort: null };
  return createAiSdkHost({ log: () => {}, ...options }).launch({ ...task, ...inherited, ...more });
}

export const outcomeOf = async (options: AiSdkHostOptions) => (await launchChild(options)).outcome;

/** One toolset whose tools take anything. */
export function toolsetsOf(functions: Record<string, (input: Record<string, unknown>) => unknown>) {
  const inputSchema = z.looseObject({});
  const tools = Object.entries(functions).map(([name, execute]) => [name, tool({ inputSchema, execute })]);
  return { all: Object.fromEntries(tools) };
}
