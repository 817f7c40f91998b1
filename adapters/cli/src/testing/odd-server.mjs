// An MCP server on stdio, written by hand so that it can do what real servers do and the SDK's would not.
import { existsSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const LONG = `${"very_".repeat(12)}long_delete`;
const PAGES = [
  ["a.b", "a_b", "only.dotted", LONG],
  ["die", "die_for_good", "die_afterwards", "flood", "structured", "repeated", "slow", "hang", "echo"],
];

if (existsSync("broken")) {
  console.error(`Login ${process.env.ODD_LOGIN} was refused.`);
  process.exit(1);
}

const send = (message, sent) =>
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`, sent);
const text = (value) => ({ content: [{ type: "text", text: value }] });

const tools = {
  die: () => process.exit(1),
  die_for_good() {
    writeFileSync("broken", "");
    process.exit(1);
  },
  die_afterwards() {
    setImmediate(() => process.exit(0));
    return text(String(process.pid));
  },
  flood: ({ arguments: { bytes } }) => text("word ".repeat(bytes / 5)),
  structured: () => ({ ...text("Found 1 row."), structuredContent: { rows: [7] } }),
  repeated: () => ({ ...text('{ "rows": [7] }'), structuredContent: { rows: [7] } }),
  async slow({ _meta }) {
    for (let progress = 1; progress <= 30; progress++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (_meta?.progressToken !== undefined)
        send({ method: "notifications/progress", params: { progressToken: _meta.progressToken, progress } });
    }
    return text("Slow, but done.");
  },
  hang: () => new Promise(() => {}),
  echo: () => ({
    ...text([process.env.ODD_LOGIN, process.env.ODD_DB, ...process.argv.slice(2)].join(" ")),
    isError: true,
  }),
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: "odd", version: "1" },
    instructions: "Always read before you write.",
  }),
  "tools/list": (params) => ({
    tools: PAGES[params?.cursor ?? 0].map((name) => ({ name, inputSchema: { type: "object" } })),
    ...(!params?.cursor && { nextCursor: "1" }),
  }),
  "tools/call": (params) => tools[params.name]?.(params) ?? text(`Ran ${params.name}.`),
};

createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) send({ id, result: await methods[method](params) });
});
