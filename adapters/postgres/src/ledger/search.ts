import type { Run } from "@hermes-teammates/ledger";
import { fold } from "@hermes-teammates/ledger/store";
import { storable } from "@hermes-teammates/text";
import { sql } from "drizzle-orm";
import { value } from "../database/session.js";
import { runs } from "./schema.js";

/** Folded text has no small letters, so no search matches across two texts. */
const SEPARATOR = "a";

export function foldedOf(
  { goal, summary, error }: Pick<Run, "goal" | "summary" | "error">,
  result?: string,
): string {
  const texts = [goal, result?.startsWith(summary ?? "") ? null : summary, result, error];
  return texts.map((text) => fold(storable(text ?? ""))).join(SEPARATOR);
}

/** It takes the fields of `termOf`. */
export const isFound = sql`(strpos(${runs.folded}, ${value("folded")}) > 0
  or ${runs.id} = ${value("exact")} or strpos(lower(${runs.id}), ${value("idPart")}) > 0)`;
