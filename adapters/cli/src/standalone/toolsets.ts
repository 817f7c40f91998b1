import { isDeepStrictEqual } from "node:util";
import { type Mask, maskOf, secretsIn } from "@hermes-teammates/team";
import { clip } from "@hermes-teammates/text";
import type { CallToolResult, Tool as McpTool } from "@modelcontextprotocol/client";
import { jsonSchema, type Tool, type ToolSet, tool } from "ai";
import { FileProblems } from "../exit.js";
import { credentialsOf, keyProblems, keyVariablesOf, providerVariables, whoseKey } from "./access.js";
import type { ProgramSpec, RemoteSpec } from "./connections.js";
import { type Project, rosterOf } from "./project.js";
import { passedTo, privateVariablesOf, serverSecretsOf } from "./server-variables.js";
import { fullName, missedDenials, namerOf } from "./tool-names.js";
import { ToolServer } from "./tool-server.js";

const INSTRUCTIONS_CHARS = 10_000;
const MIN_PRIVATE_CHARS = 8;

/** The project's MCP servers, running. */
export interface Toolsets {
  byServer: Record<string, ToolSet>;
  /** What each server says about using it. */
  instructions: Record<string, string>;
  close(): Promise<void>;
}

interface Launch {
  project: Project;
  /** The providers' keys by variable, which no server may be given. */
  keys: Record<string, string>;
  signal: AbortSignal;
}

/** Starts every server or none: a teammate must not work without tools that it was meant to have. */
export async function startToolsets(launch: Launch): Promise<Toolsets> {
  const { project, signal } = launch;
  const mask = maskForLastWords(launch);
  const servers = Object.entries(project.servers).map(([name, spec]) => {
    const given = "url" in spec ? headersOf(launch, name, spec) : envOf(launch, name, spec);
    refuseProviderKeys(launch, name, [...("url" in spec ? [spec.url] : spec.args), ...Object.values(given)]);
    return { name, server: new ToolServer({ name, spec, given, cwd: project.home, mask, signal }) };
  });
  const close = async (): Promise<void> =>
    void (await Promise.all(servers.map(({ server }) => server.close())));
  try {
    const started = await Promise.all(
      servers.map(async ({ name, server }) => {
        const offer = await server.start().catch((error) => {
          signal.throwIfAborted();
          throw refusal(project, name, error.message);
        });
        return { name, server, ...offer };
      }),
    );
    const listed = started.flatMap(({ name, tools }) =>
      tools.map((one) => ({ server: name, tool: one.name })),
    );
    const nameOf = namerOf(listed);
    const named = listed.map((one) => ({ ...one, name: nameOf(one) }));
    const missed = rosterOf(project).teammates.flatMap((teammate) => missedDenials(teammate, named));
    if (missed.length > 0) throw new FileProblems(missed);

    const toolsets: Toolsets = { byServer: {}, instructions: {}, close };
    for (const { name, server, tools, instructions } of started) {
      const entries = tools.map((one) => {
        const which = { server: name, tool: one.name };
        return [nameOf(which), { ...toolOf(server, one), originalName: fullName(which) }];
      });
      toolsets.byServer[name] = Object.fromEntries(entries);
      toolsets.instructions[name] = clip(instructions.trim(), INSTRUCTIONS_CHARS);
    }
    return toolsets;
  } catch (error) {
    await close();
    throw error;
  }
}

function refusal(project: Project, server: string, message: string): FileProblems {
  return new FileProblems([project.locate(["mcp_servers", server], message)]);
}

function envOf({ project }: Launch, name: string, spec: ProgramSpec): Record<string, string> {
  const unset = spec.pass_env.find((variable) => process.env[variable] === undefined);
  if (unset)
    throw refusal(project, name, `needs ${unset}, which is not set; set it, or remove it from pass_env`);
  return { ...spec.env, ...passedTo(spec) };
}

function headersOf({ project }: Launch, name: string, spec: RemoteSpec): Record<string, string> {
  const problems = keyProblems(project, keyVariablesOf(spec, ["mcp_servers", name]), process.env);
  if (problems.length > 0) throw new FileProblems(problems);
  const { key, headers } = credentialsOf(spec, process.env);
  return { ...(key && { Authorization: `Bearer ${key}` }), ...headers };
}

function refuseProviderKeys({ project, keys }: Launch, name: string, given: string[]): void {
  const leaked = providerVariables(project).find(({ variable }) =>
    secretsIn({ key: keys[variable] }).some((secret) => given.some((value) => value.includes(secret))),
  );
  if (leaked)
    throw refusal(project, name, `would be given ${whoseKey(leaked)}; give the server a key of its own`);
}

/** Nobody works from a server's last words, so a private value is masked there even if it looks like no key. */
function maskForLastWords({ project, keys }: Launch): Mask {
  const values = Object.values(privateVariablesOf(project)).filter(
    ({ length }) => length >= MIN_PRIVATE_CHARS,
  );
  return maskOf([
    ...values,
    ...serverSecretsOf(project),
    ...Object.values(keys).flatMap((key) => secretsIn({ key })),
  ]);
}

function toolOf(server: ToolServer, { name, description, inputSchema }: McpTool): Tool {
  return tool({
    description,
    inputSchema: jsonSchema<Record<string, unknown>>(inputSchema as Parameters<typeof jsonSchema>[0]),
    async execute(input, { abortSignal }) {
      const result = await server.call(name, input, abortSignal);
      if (result.isError) throw new Error(textOf(result));
      return textOf(result);
    },
  });
}

/** The chat API takes only text as a tool's result. */
function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === "text") return part.text;
    if (part.type === "resource_link") return part.uri;
    if (part.type === "resource" && "text" in part.resource) return part.resource.text;
    return `[${part.type} left out]`;
  });
  if (structuredContent !== undefined && !parts.some((part) => says(part, structuredContent)))
    parts.push(JSON.stringify(structuredContent));
  return parts.join("\n") || '""';
}

/** Most servers repeat their structured result as text, some inside a wrapper of one field. */
function says(text: string, structured: unknown): boolean {
  if (isDeepStrictEqual(Object.values(Object(structured)), [text])) return true;
  try {
    return isDeepStrictEqual(JSON.parse(text), structured);
  } catch {
    return false;
  }
}
