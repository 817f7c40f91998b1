import { createPageHandler, type PageHandler } from "@hermes-teammates/monitor";
import { createControlPanel } from "@hermes-teammates/team";
import * as v from "valibot";
import { MAX_FRAME_BYTES } from "../sidecar/connect.js";
import { type Profile, SWEEP_MS } from "../sidecar/profile.js";
import type { PageProblem, PageRequest, PageResponse } from "./wire.js";

/** Leaves room for the frame around an answer. */
const MAX_ANSWER_BYTES = MAX_FRAME_BYTES - 1024;

const Asked: v.GenericSchema<string, PageRequest> = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    method: v.picklist(["GET", "POST", "PUT", "PATCH", "DELETE"]),
    path: v.pipe(v.string(), v.startsWith("/")),
    body: v.optional(v.string()),
  }),
);

export type AnswerPage = (asked: string) => Promise<PageResponse | PageProblem>;

/** The page's server for the dashboard's tab. It opens no port, and does nothing between requests. */
export function pageAnswerer(profile: Profile, command: string): AnswerPage {
  let handler: Promise<PageHandler> | undefined;
  let sweptAt = Number.NEGATIVE_INFINITY;

  async function respond(request: Request): Promise<Response> {
    handler ??= openHandler(profile, command).catch((error) => {
      handler = undefined;
      throw error;
    });
    const handle = await handler;
    if (performance.now() - sweptAt > SWEEP_MS) {
      sweptAt = performance.now();
      // The page learns of a settled run from the ledger, and reports a ledger's fault itself.
      profile.settle().catch(() => {});
    }
    return handle(request);
  }

  return async (asked) => {
    const parsed = v.safeParse(Asked, asked);
    if (!parsed.success) return problem("invalid_request", v.summarize(parsed.issues));
    try {
      return await packed(await respond(requestOf(parsed.output)), command);
    } catch (error) {
      return problem("read_failed", profile.secrets.mask((error as Error).message));
    }
  };
}

async function openHandler(profile: Profile, command: string): Promise<PageHandler> {
  const { ledger } = await profile.open();
  const { board, host } = profile;
  const panel = createControlPanel({ ledger, board, host, config: () => profile.config() });
  return createPageHandler({ panel, command });
}

function requestOf({ method, path, body }: PageRequest): Request {
  const headers = { "Content-Length": String(Buffer.byteLength(body ?? "")) };
  // A request must name a host. Nothing connects to it.
  return new Request(`http://localhost${path}`, { method, headers, body });
}

async function packed(response: Response, command: string): Promise<PageResponse | PageProblem> {
  const { status, headers } = response;
  const body = await response.text();
  const answer = { ok: true as const, status, headers: Object.fromEntries(headers), body };
  return Buffer.byteLength(JSON.stringify(answer)) > MAX_ANSWER_BYTES
    ? problem("too_large", `This is too large for the dashboard. Open it with: ${command} ui`)
    : answer;
}

function problem(error: string, message: string): PageProblem {
  return { ok: false, error, message };
}
