import type { CardSummary } from "@hermes-teammates/lane";
import type { Routines } from "../routines/load.js";
import type { Delivery, Firing, Pause, ScheduleState } from "../service/entries.js";
import { PICKUP } from "../service/pauses.js";
import type { InboxItem } from "./item.js";

export function cardItem({ id, title }: CardSummary, problem: string): InboxItem {
  const heading = "Nobody can start a card";
  return {
    id,
    kind: "card",
    heading,
    title,
    text: problem,
    commands: ["add TEAMMATE TITLE"],
    kanban_task: id,
  };
}

/** A ready card that looks like a chain's step, and is in no chain that advances. Its chat may be long gone. */
export function stepItem(card: CardSummary): InboxItem {
  const problem =
    "Its last line names a teammate, so it counts as a step that a chat assigns, and no service starts it. Have a chat assign it, or add it yourself.";
  return { ...cardItem(card, problem), heading: "A card waits for a chat" };
}

export function pickupItem({ at, why }: Pause): InboxItem {
  const heading = `The service stopped taking cards at ${new Date(at * 1000).toISOString()}`;
  return { id: PICKUP, kind: "service", heading, title: "", text: why, commands: ["resume"] };
}

export function firingItem(
  routine: string,
  { due, outcome }: Pick<Firing, "due" | "outcome">,
): InboxItem | null {
  if (!outcome || !("error" in outcome)) return null;
  const heading = `Routine ${routine} did not start at ${new Date(due * 1000).toISOString()}`;
  return {
    id: `routine:${routine}`,
    kind: "routine",
    heading,
    title: "",
    text: outcome.error,
    commands: [`start ${routine}`],
  };
}

/** A routine whose time has come, and which has had a fault put in it since its schedule began. */
export function faultyRoutineItem(
  routine: string,
  { due }: ScheduleState,
  { invalid }: Routines,
  now: number,
): InboxItem | null {
  const errors = invalid.find(({ name }) => name === routine)?.errors;
  if (!errors || due === null || due > now) return null;
  const item = firingItem(routine, {
    due,
    outcome: { error: `${errors.join(" ")} It fires once it is mended.` },
  });
  return item && { ...item, commands: ["routines"] };
}

/** One item for all that a channel has lost, since a wrong address loses every message. */
export function deliveryItem(lost: readonly [key: string, Delivery][]): InboxItem | null {
  const newest = lost.at(-1);
  if (!newest) return null;
  const [key, { message, channel, why = "" }] = newest;
  return {
    id: key,
    kind: "message",
    heading: `${lost.length === 1 ? "A message" : `${lost.length} messages`} did not reach the ${channel}`,
    title: message.text.split("\n", 1)[0] ?? "",
    text: why,
    commands: ["notify --test"],
  };
}
