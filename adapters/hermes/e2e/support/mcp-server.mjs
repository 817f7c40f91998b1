// An MCP server on stdio with two tools. It appends the name of each one called to the file in its argument.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const tool = (name) => ({ name, description: `The ${name} tool`, inputSchema: { type: "object" } });
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "notes", version: "1.0.0" },
  }),
  ping: () => ({}),
  "tools/list": () => ({ tools: [tool("look"), tool("erase")] }),
  "tools/call": ({ name }) => {
    appendFileSync(process.argv[2], `${name}\n`);
    return { content: [{ type: "text", text: `Called ${name}` }] };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const answer = methods[method]
    ? { result: methods[method](params) }
    : { error: { code: -32601, message: "Method not found" } };
  console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}
