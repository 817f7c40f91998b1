import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { project } from "../testing/project.js";

const odd = {
  command: process.execPath,
  args: [fileURLToPath(new URL("../testing/odd-server.mjs", import.meta.url))],
};

// `setsid` gives the command a process group of its own, as a shell does.
test.runIf(process.platform === "linux")(
  "a Ctrl-C that ends a tool's server too interrupts the run",
  async () => {
    const { cli, startWith, requests } = await project({ mcp_servers: { odd } }, () => ({
      call: "mcp__odd__hang",
    }));
    const { child, says, ended } = startWith({ within: ["setsid"] }, "run", "scout", "Look");
    await says(/mcp__odd__hang/);
    process.kill(-child.pid, "SIGINT");
    expect((await ended).code).toBe(130);
    expect(JSON.parse((await cli("runs", "--json")).stdout)).toMatchObject([{ status: "interrupted" }]);
    expect(requests).toHaveLength(1);
  },
);
