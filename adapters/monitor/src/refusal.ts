import type { ContentfulStatusCode } from "hono/utils/http-status";

/** A request that is not carried out. It is answered in the shape of a tool's failure. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function invalidRequest(message: string): Refusal {
  return new Refusal(400, "invalid_request", message);
}

export function unknownRun(): Refusal {
  return new Refusal(404, "unknown_run", "The ledger has no run with that id.");
}
