import type { CardSummary } from "@hermes-teammates/lane";
import type { Delivery, Firing, Pause } from "../service/entries.js";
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

export function pickupItem({ at, why }: Pause): InboxItem {
  const heading = `The service stopped taking cards at ${new Date(at * 1000).toISOString()}`;
  return { id: PICKUP, kind: "service", heading, title: "", text: why, commands: ["resume"] };
}

export function firingItem(routine: string, { due, outcome }: Firing): InboxItem | null {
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

export function deliveryItem(key: string, { message, channel, why = "" }: Delivery): InboxItem {
  const heading = `A message did not reach the ${channel}`;
  return {
    id: key,
    kind: "message",
    heading,
    title: message.text.split("\n", 1)[0] ?? "",
    text: why,
    commands: ["notify --test"],
  };
}
