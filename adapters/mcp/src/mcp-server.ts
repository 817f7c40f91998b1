import { createRequire } from "node:module";
import { describeTools, type ExtraTool, type Reply } from "@hermes-teammates/team";
import {
  type CallToolResult,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { instructionsFor, routinesIn } from "./instructions.js";
import { type McpServerOptions, readOptions, type Setup } from "./options.js";
import { followProgress } from "./progress.js";

const READ_ONLY_TOOLS = ["teammates_roster", "teammate_check"];
const NAME_CHARS = 128;

/** An MCP server with the team's tools, to be connected to any transport. */
export async function createMcpServer(options: McpServerOptions): Promise<McpServer> {
  const setup = readOptions(options);
  const { team, conversation, viaService } = setup;
  const roster = await team.call("teammates_roster", { include_runs: false }, { conversation });
  const tools = toolsOf(setup, routinesIn(roster).length > 0);
  const { version } = createRequire(import.meta.url)("../package.json") as { version: string };
  const instructions = instructionsFor(roster, [...tools.keys()]);
  const mcp = new McpServer({ name: "teammates", version }, { instructions });

  // Not registerTool, which would answer a bad argument in its own words before the tool could.
  mcp.server.registerCapabilities({ tools: {} });
  mcp.server.setRequestHandler("tools/list", () => ({
    tools: [...tools.values()].map(({ name, hint, details, parameters }) => ({
      name,
      description: `${hint} ${details}`.trim(),
      inputSchema: { ...parameters, type: "object" as const },
      annotations: { readOnlyHint: READ_ONLY_TOOLS.includes(name) },
    })),
  }));
  mcp.server.setRequestHandler("tools/call", async ({ params }, context) => {
    const { name, arguments: args = {} } = params;
    const tool = tools.get(name);
    if (!tool) {
      const known = [...tools.keys()].join(", ");
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `Unknown tool: ${name.slice(0, NAME_CHARS)}. The tools are ${known}.`,
      );
    }
    const caller = { conversation, viaService, signal: context.mcpReq.signal };
    const stopProgress = sendProgress(setup, context);
    try {
      return resultOf(await tool.call(args, caller));
    } catch (error) {
      return resultOf({ ok: false, error: "internal_error", message: `${name} failed: ${error}` });
    } finally {
      stopProgress();
    }
  });
  return mcp;
}

function toolsOf({ team, extraTools }: Setup, withRoutines: boolean): Map<string, ExtraTool> {
  const own = describeTools({ withRoutines }).map(
    (described): ExtraTool => ({
      ...described,
      call: (args, caller) => team.call(described.name, args, caller),
    }),
  );
  return new Map([...own, ...extraTools].map((tool) => [tool.name, tool]));
}

function sendProgress(setup: Setup, { mcpReq }: ServerContext): () => void {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return () => {};
  return followProgress(setup, (update) => {
    if (mcpReq.signal.aborted) return;
    mcpReq
      .notify({ method: "notifications/progress", params: { progressToken, ...update } })
      .catch((error) => setup.log(`Failed while sending progress: ${error}`));
  });
}

function resultOf(reply: Reply): CallToolResult {
  const text = JSON.stringify(reply);
  return { content: [{ type: "text", text }], structuredContent: JSON.parse(text), isError: !reply.ok };
}
