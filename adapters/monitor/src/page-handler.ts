import type { ControlPanel } from "@hermes-teammates/team";
import { createApp } from "./app.js";
import { readPageFiles } from "./page-files.js";

/** What `createPageHandler` takes. */
export interface PageHandlerOptions {
  /** The handler does not close its ledger, nor its board. */
  panel: ControlPanel;
  /** What the page puts before the words of a command that it suggests. */
  command: string;
}

/** Answers one request for the page's files or its data. */
export type PageHandler = (request: Request) => Promise<Response>;

/**
 * The page's server for a host that has a login of its own. It opens no port and checks no token or origin,
 * so whoever can call it can read and direct every run.
 */
export async function createPageHandler({ panel, command }: PageHandlerOptions): Promise<PageHandler> {
  const app = createApp({ panel, command, files: await readPageFiles(), access: "checked_by_host" });
  return async (request) => app.fetch(request);
}
