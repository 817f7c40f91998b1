export { createMcpServer } from "./mcp-server.js";
export type { McpServerOptions } from "./options.js";
export { serveMcpStdio } from "./serve-stdio.js";
