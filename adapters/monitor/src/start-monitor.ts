import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { ControlPanel } from "@hermes-teammates/team";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "./app.js";
import { readPageFiles } from "./page-files.js";

const LOOPBACK = "127.0.0.1";

/** What `startMonitor` takes. It needs only one of `panel` and `desk`. */
export interface MonitorOptions {
  /** The monitor does not close its ledger, nor its board. */
  panel?: ControlPanel;
  /** @deprecated Use `panel`. */
  desk: ControlPanel;
  /** Default: any free port. */
  port?: number;
  /** What the page puts before the words of a command that it suggests. Default: `teammates`. */
  command?: string;
}

/** A running server. */
export interface Monitor {
  /** The page's address, with the token. Whoever has it can read and direct every run. */
  url: string;
  /** Stops listening and drops every connection. It may be called again. */
  close(): Promise<void>;
}

/** Serves a team's live page on this machine alone. Rejects if it cannot listen on the port. */
export async function startMonitor({
  desk,
  panel = desk,
  port = 0,
  command = "teammates",
}: Partial<MonitorOptions>): Promise<Monitor> {
  if (!panel) throw new TypeError("Give a panel, from createControlPanel.");
  const files = await readPageFiles();
  const token = randomBytes(32).toString("base64url");
  const server = createServer().listen(port, LOOPBACK);
  await once(server, "listening");
  const bound = (server.address() as AddressInfo).port;
  const app = createApp({ panel, command, files, access: { token, port: bound } });
  server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  const closed = new Promise<void>((resolve) => server.once("close", resolve));
  return {
    // A browser sends the fragment to no server, so the token reaches no log and no referrer.
    url: `http://${LOOPBACK}:${bound}/#token=${token}`,
    close() {
      server.close();
      server.closeAllConnections();
      return closed;
    },
  };
}
