import { type Card, type CardRef, carryOut } from "@hermes-teammates/lane";
import type { Teammate } from "@hermes-teammates/roster";
import { requireBoard } from "../cards/lane-access.js";
import { findTeammate, listNames, type TeamConfig } from "../config.js";
import type { Core } from "../core.js";
import { Refusal } from "../errors.js";
import { digestOf } from "../inbox/item.js";

const MENTION = /^\s*@([\w-]+(?:\.[\w-]+)*)[:,]?\s*/;
const CLAIMER = "hermes-teammates:service";

export function titleFor(teammate: string, title: string): string {
  return `@${teammate} ${title}`;
}

/** Who a card is for. A misspelt name must not hand the work to the default teammate, who may have other tools. */
export function taskOn(
  config: TeamConfig,
  { title }: Pick<Card, "title">,
): { teammate: Teammate; goal: string } {
  const [mention = "", named] = MENTION.exec(title) ?? [];
  const name = named?.toLowerCase() ?? config.settings.default_teammate;
  if (!name) {
    throw new Refusal(
      "teammate_required",
      `This card names no teammate. Start its title with @NAME, or set default_teammate. Teammates: ${listNames(config.roster.teammates)}.`,
    );
  }
  return {
    teammate: findTeammate(config, name),
    goal: title.slice(mention.length).trim() || "Do what the card says.",
  };
}

/** Says on the card why no service starts it: once for each cause and title, however the words change. */
export async function sayRefusal(
  core: Pick<Core, "board">,
  { settings }: TeamConfig,
  { title, ...card }: CardRef & Pick<Card, "title">,
  { code, message }: Refusal,
): Promise<void> {
  const writer = { card, claimer: CLAIMER, label: CLAIMER, author: settings.lane };
  await carryOut(requireBoard(core), writer, {
    type: "comment",
    body: message,
    key: `${code}-${digestOf(title)}`,
  });
}

/** What a service has said of why it does not start the card, since it got its present title: of any cause, or of one. */
export function refusalOn({ title, comments }: Card, code?: Refusal["code"]): string | null {
  const signature = new RegExp(`\\s*\\(${CLAIMER}#${code ?? "\\w+"}-${digestOf(title)}\\)$`);
  return comments.findLast(({ body }) => signature.test(body))?.body.replace(signature, "") ?? null;
}
