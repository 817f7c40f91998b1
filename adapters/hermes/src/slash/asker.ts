import type { Rights } from "@hermes-teammates/team";

/** Who has typed `/teammates`. */
export interface Asker {
  /** Null where Hermes does not say which one asks. */
  conversation: string | null;
  /** Hermes' own terminal, whose user has the shell too. */
  terminal: boolean;
  /** The user behind a gateway's message. */
  sender: { platform: string; id: string | null; replyTo: string } | null;
  /** What it takes to start work for the conversation. */
  chat: { session_id: string; chat_key: string | null; rights: Rights & { toolsets: string[] } } | null;
}

/** An entry is `platform:id`, or a bare id, which holds on every platform. */
export function isOperator({ terminal, sender }: Asker, operators: readonly string[]): boolean {
  if (!sender) return terminal;
  const { platform, id } = sender;
  // Some platforms let a user choose an id, which must not pass for another platform's entry.
  const isBare = id !== null && !/^[a-z][\w-]*:/i.test(id);
  return id !== null && (operators.includes(`${platform}:${id}`) || (isBare && operators.includes(id)));
}

/** Why the asker is no operator, and how to become one. */
export function whyNotOperator({ sender }: Asker): string {
  return sender?.id
    ? `That needs an operator, and ${sender.platform}:${sender.id} is not in the plugin's setting operators.`
    : "Hermes does not say here who is asking.";
}

export function personName({ sender }: Asker): string {
  return sender?.id ? `${sender.platform}:${sender.id}` : "a person";
}
