import type { PageHost } from "../../monitor/browser/data/host.js";
import type { PageProblem, PageRequest, PageResponse } from "../src/dashboard/wire.js";
import { PLUGIN_NAME, sdk } from "./sdk.js";

const UNAVAILABLE = 503;

/** The path on the page's server that a relative address means. */
export function pathOf(address: string, from = "/"): string {
  const { pathname, search } = new URL(address, new URL(from, location.origin));
  return pathname + search;
}

/** Carries any request of the page to this profile's sidecar. The page never sees the dashboard's login. */
export function tunnelTo(profile: string | null): PageHost["fetch"] {
  const query = profile ? `?${new URLSearchParams({ profile })}` : "";
  return async (path, { method = "GET", body, signal }) => {
    const asked: PageRequest = { method, path: pathOf(path), body: body?.toString() };
    const answer = await sdk.fetchJSON<PageResponse | PageProblem>(
      `/api/plugins/${PLUGIN_NAME}/page${query}`,
      {
        method: "POST",
        headers: { "Content-Type": "application/json", "X-Teammates-Tab": "1" },
        body: JSON.stringify(asked),
        signal,
      },
    );
    return answer.ok
      ? new Response(answer.body || null, answer)
      : Response.json(answer, { status: UNAVAILABLE });
  };
}
