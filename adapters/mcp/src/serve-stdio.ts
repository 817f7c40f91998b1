import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer } from "./mcp-server.js";
import { type McpServerOptions, readOptions } from "./options.js";

/** Far above what the team takes, so that a call that is too large still gets the team's own refusal. */
const MAX_MESSAGE_MIB = 64;

/**
 * Serves on stdin and stdout, and resolves when the client has gone. Nothing else may write to stdout.
 * Rejects if a message is too large to read, since the connection cannot go on after one.
 */
export async function serveMcpStdio(options: McpServerOptions): Promise<void> {
  const setup = readOptions(options);
  const maxBufferSize = MAX_MESSAGE_MIB * 1024 * 1024;
  const transport = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize });
  let overflowed = false;
  const onerror = ({ message }: Error): void => {
    if (message.includes("exceeded maximum size")) overflowed = true;
    else setup.log(message);
  };
  serveStdio(() => createMcpServer(setup), { transport, onerror });
  const shutDown = transport.onclose;
  await new Promise<void>((resolve) => {
    transport.onclose = () => {
      shutDown?.();
      resolve();
    };
  });
  if (overflowed)
    throw new RangeError(
      `The client sent a message of more than ${MAX_MESSAGE_MIB} MiB, so the server stopped.`,
    );
}
