import { Hono, type HonoRequest } from "hono";
import { createFollow } from "./follow.js";
import { contentPolicy, ownOriginOnly, requireToken } from "./guards.js";
import { readHistory } from "./history.js";
import { LIMITS } from "./limits.js";
import type { PageFile } from "./page-files.js";
import { carryOut, lacking, type Panel } from "./panel.js";
import { invalidRequest, Refusal, unknownRun } from "./refusal.js";
import { readRoutines } from "./routines.js";
import { runRoutes } from "./run/routes.js";
import { readSpend } from "./spend.js";
import type { ObstacleList, PageAction, Patch } from "./wire.js";

interface AppOptions {
  panel: Panel;
  command: string;
  files: Map<string, PageFile>;
  access: { token: string; port: number } | "checked_by_host";
}

export function createApp({ panel, command, files, access }: AppOptions): Hono {
  const follow = createFollow(panel, command);
  const app = new Hono();
  app.use(contentPolicy(), (c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });
  if (access !== "checked_by_host") app.use(ownOriginOnly(access.port));

  // These are the same for everyone, and say nothing of the team. All that follows needs the token.
  for (const [path, { type, text }] of files)
    app.get(path, (c) => c.body(text, 200, { "Content-Type": `${type}; charset=utf-8` }));
  if (access !== "checked_by_host") app.use(requireToken(access.token));

  app.get("/api/team", async (c) => c.json(await follow(cursorOf(c.req.query("after")), c.req.raw.signal)));
  app.get("/api/runs", async (c) => c.json(await readHistory(panel, c.req.query())));
  app.get("/api/runs/:id", async (c) => {
    const detail = await panel.run(c.req.param("id"));
    if (!detail) throw unknownRun();
    return c.json(detail);
  });
  app.get("/api/runs/:id/diff", async (c) => {
    if (!panel.diff) return lacking("diffs");
    const { patch } = await panel.diff(c.req.param("id"));
    const start = patch.slice(0, LIMITS.patchChars);
    return c.json({ patch: start, isCut: start !== patch } satisfies Patch);
  });
  app.route("/api/runs/:id", runRoutes(panel));
  app.get("/api/prospects/:id", async (c) => {
    const [prospect] = (await panel.prospects?.([c.req.param("id")])) ?? lacking("prospects");
    if (!prospect) throw unknownRun();
    return c.json(prospect);
  });
  app.get("/api/obstacles", async (c) => {
    const obstacles = (await panel.obstacles?.(c.req.queries("teammate") ?? [])) ?? lacking("obstacles");
    return c.json({ obstacles } satisfies ObstacleList);
  });
  app.get("/api/routines", async (c) => c.json(await readRoutines(panel)));
  app.get("/api/spend", async (c) => c.json(await readSpend(panel, c.req.query())));
  app.post("/api/actions/:id", async (c) => {
    const id = c.req.param("id");
    if (id.length > LIMITS.actionIdChars)
      throw invalidRequest(`An action's id has at most ${LIMITS.actionIdChars} characters.`);
    return c.json(await carryOut(panel, id, await readAction(c.req)));
  });

  app.notFound(() => {
    throw new Refusal(404, "not_found", "There is nothing at this address.");
  });
  app.onError((error, c) => {
    const { status, code } =
      error instanceof Refusal ? error : ({ status: 500, code: "read_failed" } as const);
    return c.json({ ok: false, error: code, message: error.message }, status);
  });
  return app;
}

function cursorOf(text: string | undefined): number | null {
  if (!text) return null;
  if (!/^\d{1,15}$/.test(text)) throw invalidRequest("after must be a whole number.");
  return Number(text);
}

/** Node reads no more of a body than its stated length. The control panel checks the action's shape. */
async function readAction(request: HonoRequest): Promise<PageAction> {
  const bytes = request.header("Content-Length");
  if (!bytes) throw new Refusal(411, "length_required", "An action needs a Content-Length.");
  if (Number(bytes) > LIMITS.bodyBytes)
    throw new Refusal(413, "too_large", `An action has at most ${LIMITS.bodyBytes} bytes.`);
  return request.json<PageAction>().catch(() => {
    throw invalidRequest("The body is not JSON.");
  });
}
