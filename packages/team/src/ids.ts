import { randomBytes } from "node:crypto";

/** 12 lowercase hex digits. */
export function randomId(): string {
  return randomBytes(6).toString("hex");
}
