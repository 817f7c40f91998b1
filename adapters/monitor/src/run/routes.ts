import { Hono } from "hono";
import { lacking, type Panel } from "../panel.js";
import { invalidRequest, Refusal, unknownRun } from "../refusal.js";
import { changedFile, changedText } from "./changes.js";
import { listSteps } from "./steps.js";
import { RUN_LIMITS } from "./wire.js";

/** What a run's view reads beside the run itself. Each path is below that of the run. */
export function runRoutes(panel: Panel): Hono {
  const app = new Hono();
  const runId = (params: object): string => (params as { id: string }).id;

  async function resultOf(id: string): Promise<string> {
    const detail = await panel.run(id);
    if (!detail) throw unknownRun();
    return detail.result?.text ?? "";
  }

  app.get("/files", async (c) => {
    if (!panel.fileDiffs) return lacking("diffs");
    const options = { since: c.req.query("since"), maxChars: RUN_LIMITS.diffChars };
    return c.json((await panel.fileDiffs(runId(c.req.param()), options)).map(changedFile));
  });
  app.get("/text-changes", async (c) => {
    const since = c.req.query("since");
    if (!since) throw invalidRequest("since must be the id of a run.");
    return c.json(changedText(await resultOf(since), await resultOf(runId(c.req.param()))));
  });
  app.get("/steps", async (c) =>
    c.json(await listSteps(panel, runId(c.req.param()), wholeNumber("after", c.req.query("after") ?? "0"))),
  );
  app.get("/steps/:number", async (c) => {
    const number = wholeNumber("A step's number", c.req.param("number"));
    const [step] = (await panel.steps?.(runId(c.req.param()), { after: number - 1, limit: 1 })) ?? [];
    if (step?.number !== number) throw new Refusal(404, "not_found", "The ledger has no such step.");
    return c.json(step);
  });
  return app;
}

function wholeNumber(name: string, text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw invalidRequest(`${name} must be a whole number.`);
  return Number(text);
}
