import { createRequire } from "node:module";
import { enforcedRules, permits, type Teammate } from "@hermes-teammates/roster";
import { clipStart } from "@hermes-teammates/text";
import {
  type CallToolResult,
  Client,
  type Tool as McpTool,
  SdkError,
  SdkErrorCode,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { jsonSchema, type Tool, type ToolSet, tool } from "ai";
import { FileProblems } from "../exit.js";
import { type Project, rosterOf, type ServerSpec } from "./project.js";

const START_SECONDS = 60;
const DOWNLOAD_ADVICE =
  "if it downloads itself, as with npx, run its command once yourself, and list in pass_env " +
  "any variable that your network needs, such as HTTPS_PROXY or NODE_EXTRA_CA_CERTS";
const STDERR_CHARS = 1000;
const MIN_KEY_CHARS = 12;

/** The project's MCP servers, running. */
export interface Toolsets {
  byServer: Record<string, ToolSet>;
  /** The names of the tools that this teammate gets. */
  namesFor(teammate: Teammate): string[];
  close(): Promise<void>;
}

interface Launch {
  project: Project;
  /** The endpoint's key, which no server may be given. */
  key: string | undefined;
  signal: AbortSignal;
}

/** A short key is a placeholder such as "ollama" or "test", which may well appear in ordinary text. */
export function isSecret(key: string | undefined): key is string {
  return key !== undefined && key.length >= MIN_KEY_CHARS;
}

/** Starts every server or none: a teammate must not work without tools that it was meant to have. */
export async function startToolsets(launch: Launch): Promise<Toolsets> {
  const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
  const servers = Object.entries(launch.project.servers).map(([name, spec]) => ({
    name,
    spec,
    client: new Client({ name: "teammates", version }),
  }));
  const close = async (): Promise<void> =>
    void (await Promise.all(servers.map(({ client }) => client.close())));
  try {
    const started = servers.map(async ({ name, spec, client }) => [
      name,
      await connect(launch, name, spec, client),
    ]);
    const byServer: Record<string, ToolSet> = Object.fromEntries(await Promise.all(started));
    const namesFor = ({ toolsets, tools }: Teammate): string[] =>
      (toolsets ?? Object.keys(byServer))
        .flatMap((server) => Object.keys(byServer[server] ?? {}))
        .filter((name) => !tools || permits(enforcedRules(tools), name));
    const missed = rosterOf(launch.project).teammates.flatMap((teammate) =>
      missedDenials(teammate, namesFor(teammate), Object.keys(byServer)),
    );
    if (missed.length > 0) throw new FileProblems(missed);
    return { byServer, namesFor, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function connect(launch: Launch, name: string, spec: ServerSpec, client: Client): Promise<ToolSet> {
  const { project, key, signal } = launch;
  const refuse = (message: string): FileProblems =>
    new FileProblems([project.locate(["mcp_servers", name], message)]);
  const unset = spec.pass_env.find((variable) => process.env[variable] === undefined);
  if (unset) throw refuse(`needs ${unset}, which is not set; set it, or remove it from pass_env`);
  const passed = spec.pass_env.map((variable) => [variable, process.env[variable]]);
  const env: Record<string, string> = { ...spec.env, ...Object.fromEntries(passed) };
  const given = [...spec.args, ...Object.values(env)];
  if (isSecret(key) && given.some((value) => value.includes(key)))
    throw refuse("would be given the endpoint's key; give the server a key of its own");

  // Of our own variables, the transport passes on only a few such as PATH and HOME.
  const { command, args } = spec;
  const transport = new StdioClientTransport({ command, args, env, cwd: project.home, stderr: "pipe" });
  let said = "";
  transport.stderr?.on("data", (chunk) => {
    said = clipStart(said + chunk, STDERR_CHARS);
  });
  try {
    const options = { signal, timeout: START_SECONDS * 1000 };
    await client.connect(transport, options);
    const { tools } = await client.listTools(undefined, options);
    return Object.fromEntries(
      tools.map((listed) => [
        prefixOf(name) + listed.name.replace(/[^\w-]/g, "_"),
        toolOf(client, listed, spec),
      ]),
    );
  } catch (error) {
    signal.throwIfAborted();
    const lastWords = said.trim() && ` It said: ${said.trim().replace(/\s+/g, " ")}`;
    const isLate = error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout;
    const why = isLate
      ? `within ${START_SECONDS} seconds; ${DOWNLOAD_ADVICE}`
      : `(${(error as Error).message}); check its command and args`;
    throw refuse(`did not start ${why}.${lastWords}`);
  }
}

/** As in Hermes and Claude Code, so that one roster serves them all. */
function prefixOf(server: string): string {
  return `mcp__${server}__`;
}

function toolOf(client: Client, { name, description, inputSchema }: McpTool, spec: ServerSpec): Tool {
  return tool({
    description,
    inputSchema: jsonSchema<Record<string, unknown>>(inputSchema as Parameters<typeof jsonSchema>[0]),
    async execute(input, { abortSignal }) {
      const options = { signal: abortSignal, timeout: spec.timeout_seconds * 1000 };
      const result = await client.callTool({ name, arguments: input }, options);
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
  return parts.join("\n") || JSON.stringify(structuredContent ?? "");
}

/** `deny: [write_file]` does not match `mcp__files__write_file`, and must not look as if it did. */
function missedDenials({ name, source, tools }: Teammate, granted: string[], servers: string[]): string[] {
  const rules = { allow: null, deny: tools?.deny ?? [] };
  const spellings = (full: string): string[] =>
    [full, ...servers.map((server) => full.replace(prefixOf(server), ""))].flatMap((spelling) => [
      spelling,
      spelling.replaceAll("-", "_"),
    ]);
  return granted
    .filter((full) => !spellings(full).every((spelling) => permits(rules, spelling)))
    .map((full) => `${source}: tools.deny of ${name} would let ${full} through; deny it by that name`);
}
