/** The server's path for a run, or for something of it. */
export function runPath(id: string, below: string = ""): string {
  return `/api/runs/${encodeURIComponent(id)}${below}`;
}
