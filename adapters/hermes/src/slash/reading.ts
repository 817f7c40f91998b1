import { isLive } from "@hermes-teammates/ledger";
import type { InboxItem, RoutineView } from "@hermes-teammates/team";
import { clip, printable } from "@hermes-teammates/text";
import type { SlashRequest } from "./request.js";

const SHOWN_ITEMS = 10;
const SHOWN_CHARS = 300;

/** A teammate's words are quoted, so that they cannot pass for a command of ours. */
export function quoted(text: string): string {
  return text.replace(/@(?=\S)|<(?=[!#])/g, "$&\u2060").replace(/^/gm, "> ");
}

export async function show(request: SlashRequest, id: string): Promise<string> {
  const run = await request.run(id);
  const result = await request.opened.ledger.result(id);
  return [
    `${run.teammate}, ${id}: ${run.status}`,
    run.error,
    result?.text ?? (isLive(run.status) ? "It has no result yet." : "It left no result."),
    result?.truncated && "(The rest was too long to keep.)",
  ]
    .filter(Boolean)
    .join("\n\n");
}

export async function inbox(request: SlashRequest): Promise<string> {
  if (request.asker.conversation === null) request.requireOperator();
  const { items, problems } = await request.panel.inbox();
  const seen = items.filter((item) => request.maySee(item));
  const more = seen.length - SHOWN_ITEMS;
  const nothing = request.isOperator ? "Nothing needs you." : "Nothing in this conversation needs you.";
  return [
    ...(seen.length > 0 ? seen.slice(0, SHOWN_ITEMS).map(itemText) : [nothing]),
    ...(more > 0 ? [`${more} more: run hermes teammates inbox`] : []),
    ...problems,
  ].join("\n\n");
}

function itemText({ id, heading, title, text, commands }: InboxItem): string {
  const said = [printable(title), clip(text.trim(), SHOWN_CHARS)].filter(Boolean).map(quoted);
  return [
    `${heading}.`,
    ...said,
    ...[...commands, `dismiss ${id}`].map((words) => `/teammates ${words}`),
  ].join("\n");
}

export async function routines(request: SlashRequest): Promise<string> {
  request.requireOperator();
  const faults = (await request.profile.config()).routines.errors.map((error) => `- ${printable(error)}`);
  const lines = [
    ...(await request.panel.routines()).map(routineLine),
    ...(faults.length > 0 ? ["These cannot run:", ...faults] : []),
  ];
  return lines.join("\n") || "The team has no routine.";
}

function routineLine({ name, description, inputs, paused, next_firing, last_firing }: RoutineView): string {
  const time = (seconds: number): string => new Date(seconds * 1000).toISOString();
  const facts = [
    inputs.length > 0 && `inputs: ${inputs.map((input) => input.name).join(", ")}`,
    last_firing && `last: ${time(last_firing.at)}`,
    paused ? "paused" : next_firing && `next: ${time(next_firing)}`,
  ].filter(Boolean);
  return printable(
    `- ${name}${description && `: ${description}`}${facts.length > 0 ? ` (${facts.join("; ")})` : ""}`,
  );
}
