import type { Teammate } from "@hermes-teammates/roster";
import type { Host, Runner } from "../host.js";

/** What runs this teammate. */
export function runnerOf<Own>(host: Own & Pick<Host, "runnerFor">, teammate: Teammate): Own | Runner {
  return host.runnerFor?.(teammate) ?? host;
}
