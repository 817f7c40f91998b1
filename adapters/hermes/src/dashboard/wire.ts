/** One request of the page, as the tab posts it to `plugin/dashboard/api.py`. */
export interface PageRequest {
  method: string;
  path: string;
  body?: string;
}

export interface PageResponse {
  ok: true;
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** The page's server was not reached. This has the shape of that server's own failures. */
export interface PageProblem {
  ok: false;
  error: string;
  message: string;
}
