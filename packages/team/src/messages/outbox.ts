import { within } from "../clock.js";
import type { Core } from "../core.js";
import { messageOf } from "../errors.js";
import type { Undelivered } from "../host.js";
import { type Delivery, entriesOf, type Message } from "../service/entries.js";
import type { NotifySetting } from "../settings.js";
import { postToWebhook, SEND_SECONDS } from "./webhook.js";

export type Sender = Pick<Core, "ledger" | "host" | "clock" | "secrets" | "report" | "events">;
type Channel = Delivery["channel"];

const CHANNELS: Channel[] = ["chat", "webhook"];
/** With the pause doubling from 2 seconds, that is a little over an hour. */
const MAX_TRIES = 12;
/** How long other processes leave a message to the one that is sending it. */
const HOLD_SECONDS = 3 * SEND_SECONDS;

export function channelsOf({ to, webhook }: NotifySetting): Channel[] {
  return [...(to ? ["chat" as const] : []), ...(webhook ? ["webhook" as const] : [])];
}

/** A message whose id has been posted before is dropped. */
export async function postOnce(
  core: Pick<Sender, "ledger">,
  channel: Channel,
  message: Message,
): Promise<void> {
  const deliveries = entriesOf(core, "delivery");
  const key = `${message.id}:${channel}`;
  if (await deliveries.read(key)) return;
  await deliveries.change(key, (known) => (known ? null : { message, channel, tries: 0, notBefore: 0 }));
}

/** The messages that were given up, by key: a list for each channel, oldest first. */
export async function givenUp(core: Pick<Sender, "ledger">): Promise<[string, Delivery][][]> {
  const lost = [...(await entriesOf(core, "delivery").open())].filter(([, { hasFailed }]) => hasFailed);
  return CHANNELS.map((one) => lost.filter(([, { channel }]) => channel === one));
}

/** Tries each message that is due, and gives the seconds until the next one is, if any waits. */
export async function deliverDue(core: Sender, notify: NotifySetting): Promise<number | null> {
  const waits: number[] = [];
  const isDown = new Set<Channel>();
  for (const [key, delivery] of await entriesOf(core, "delivery").open()) {
    if (delivery.hasFailed || !channelsOf(notify).includes(delivery.channel)) continue;
    const seconds = delivery.notBefore - core.clock.now();
    // A longer wait can only come from a clock that was set back.
    if (seconds > 0 && seconds <= Math.max(HOLD_SECONDS, 2 ** delivery.tries)) waits.push(seconds);
    // A webhook that hangs costs its time limit once, and not once for each message.
    else if (isDown.has(delivery.channel)) waits.push(1);
    else {
      const pause = await deliver(core, notify, key, delivery);
      if (pause === null) continue;
      waits.push(pause);
      isDown.add(delivery.channel);
    }
  }
  return waits.length > 0 ? Math.min(...waits) : null;
}

/** Gives the seconds until it should be looked at again, unless it is over. */
async function deliver(
  core: Sender,
  notify: NotifySetting,
  key: string,
  seen: Delivery,
): Promise<number | null> {
  const deliveries = entriesOf(core, "delivery");
  const tried = { ...seen, tries: seen.tries + 1, notBefore: core.clock.now() + HOLD_SECONDS };
  if (!(await deliveries.change(key, (known) => (known?.tries === seen.tries ? tried : null))))
    return HOLD_SECONDS;
  const fault = await send(core, notify, seen.channel, seen.message);
  if (!fault) {
    core.events.emit("did", `Sent ${seen.message.id} (${seen.message.type}) to the ${seen.channel}.`);
    // Only its id is needed from now on.
    await deliveries.change(key, () => ({ ...tried, message: { ...seen.message, text: "", data: {} } }), {
      closed: true,
    });
    return null;
  }
  const hasFailed = fault.isFinal || tried.tries >= MAX_TRIES;
  const pause = 2 ** tried.tries;
  const failed = { ...tried, why: fault.why, hasFailed, notBefore: core.clock.now() + pause };
  await deliveries.change(key, (known) => (known?.tries === tried.tries ? failed : null));
  if (hasFailed || tried.tries === 1) core.report(`sending ${seen.message.id}`, fault.why);
  return hasFailed ? null : pause;
}

export async function send(
  core: Sender,
  notify: NotifySetting,
  channel: Channel,
  message: Message,
): Promise<Undelivered | null> {
  const { to = "", webhook: url = "", secret_env: name } = notify;
  if (channel === "chat") {
    const sending = core.host.sendMessage?.(to, message.text);
    if (!sending) return { why: "This host cannot write to a chat. Use notify.webhook.", isFinal: true };
    return within(core.clock, HOLD_SECONDS, sending).catch((error) => ({
      why: messageOf(error),
      isFinal: false,
    }));
  }
  const secret = name ? (await core.secrets.refresh()).variables[name]?.trim() : null;
  if (name && !secret) return { why: `notify.secret_env names ${name}, which is not set.`, isFinal: false };
  return postToWebhook({ url, secret: secret ?? null }, message, core.clock.now());
}
