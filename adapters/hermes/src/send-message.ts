import type { Undelivered } from "@hermes-teammates/team";
import { inert } from "./inert.js";
import type { Shim } from "./shim.js";

/** Hermes gives no codes. These are its words, and the platforms', for a target that does not exist. */
const NO_SUCH_TARGET =
  /^Unknown (or unregistered plugin )?platform|^Could not resolve|^Invalid target|is not configured|no home channel|chat not found|channel_not_found|unknown channel/i;

/** Sends text to a chat such as `telegram:12345`. Null means delivered. */
export async function sendMessage(
  shim: Pick<Shim, "call">,
  to: string,
  text: string,
): Promise<Undelivered | null> {
  const why = await shim
    .call("hermes.send", { to, text: inert(text, { terminal: false }) })
    .catch((error: Error) => error.message);
  return why === null ? null : { why, isFinal: NO_SUCH_TARGET.test(why) };
}
