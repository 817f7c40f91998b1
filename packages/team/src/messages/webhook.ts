import { messageOf } from "../errors.js";
import type { Undelivered } from "../host.js";
import type { Message } from "../service/entries.js";

export const SEND_SECONDS = 10;
/** Below 500, only these say that a later try may work. */
const TRY_LATER = [408, 425, 429];

/** Posts a message as Standard Webhooks describes. The address may hold a token, so no error repeats it. */
export async function postToWebhook(
  { url, secret }: { url: string; secret: string | null },
  { id, type, at, text, data }: Message,
  now: number,
): Promise<Undelivered | null> {
  const body = JSON.stringify({ id, type, timestamp: new Date(at * 1000).toISOString(), text, data });
  try {
    const response = await fetch(url, {
      method: "POST",
      body,
      headers: {
        "content-type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(now)),
        ...(secret && { "webhook-signature": await sign(secret, id, now, body) }),
      },
      redirect: "manual",
      signal: AbortSignal.timeout(SEND_SECONDS * 1000),
    });
    await response.body?.cancel();
    const { ok, status } = response;
    return ok
      ? null
      : { why: `The webhook answered ${status}.`, isFinal: status < 500 && !TRY_LATER.includes(status) };
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error).replaceAll(url, "its address");
    return { why: `The webhook was not reached: ${cause}`, isFinal: false };
  }
}

async function sign(secret: string, id: string, now: number, body: string): Promise<string> {
  const { Webhook } = await import("standardwebhooks");
  const key = secret.startsWith("whsec_") ? secret : Buffer.from(secret).toString("base64");
  return new Webhook(key).sign(id, new Date(now * 1000), body);
}
