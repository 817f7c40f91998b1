import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "./mcp-server.js";
import { type McpServerOptions, readOptions } from "./options.js";

/** Serves on stdin and stdout, and resolves when the client has gone. Nothing else may write to stdout. */
export async function serveMcpStdio(options: McpServerOptions): Promise<void> {
  const setup = readOptions(options);
  const transport = new StdioServerTransport();
  serveStdio(() => createMcpServer(setup), { transport, onerror: ({ message }) => setup.log(message) });
  const shutDown = transport.onclose;
  await new Promise<void>((resolve) => {
    transport.onclose = () => {
      shutDown?.();
      resolve();
    };
  });
}
