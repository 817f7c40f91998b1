// A tiny MCP server on stdio.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const text = (value) => ({ content: [{ type: "text", text: value }] });

serveStdio(() => {
  const server = new McpServer({ name: "notes", version: "1" });
  server.registerTool("read", { inputSchema: z.object({ name: z.string() }) }, ({ name }) =>
    name === "plan" ? text("The plan is blue.") : { ...text(`No note ${name}.`), isError: true },
  );
  server.registerTool("erase", {}, () => text("Erased."));
  server.registerTool("about", {}, () =>
    text(JSON.stringify({ pid: process.pid, variables: Object.keys(process.env) })),
  );
  return server;
});
