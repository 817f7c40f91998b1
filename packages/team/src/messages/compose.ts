import { clip, length, printable, printableText } from "@hermes-teammates/text";
import { LIMITS } from "../limits.js";

/** Something to tell a person. */
export interface News {
  type: string;
  /** Our own words. `title` and `text` may be a teammate's. */
  heading: string;
  title?: string;
  text: string;
  commands: string[];
  data: Record<string, unknown>;
}

/** Below Discord's 2,000, the least that a chat service takes, with room for what a host adds. */
const MAX_CHARS = 1800;
/** Where a mention or a channel's ping is broken, by an invisible U+2060. */
const MENTION = /@(?=\S)|<(?=[!#])/g;

/** The text of a message. A teammate's words are quoted, so that they cannot pass for a command of ours. */
export function composeText(
  id: string,
  { heading, title, text, commands }: News,
  commandName: string,
): string {
  const head = [`${heading}.`, title && quoted(clip(printable(title), LIMITS.cardTitleChars))]
    .filter(Boolean)
    .join("\n");
  const foot = [...commands.map((words) => `${commandName} ${words}`), `(${id})`].join("\n");
  const room = MAX_CHARS - length(head) - length(foot);
  const body = text.trim() && clip(quoted(printableText(clip(text.trim(), room))), room);
  return [head, body, foot].filter(Boolean).join("\n\n");
}

function quoted(text: string): string {
  return text.replace(MENTION, "$&\u2060").replace(/^/gm, "> ");
}
