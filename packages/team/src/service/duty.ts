import type { Host } from "../host.js";

const OWN_PREFIX = "service:";

/** The conversation of work that no chat asked for. Each card and routine has its own, and so its own cap. */
export function ownConversation(name: string): string {
  return `${OWN_PREFIX}${name}`;
}

export function isOwnConversation(conversation: string): boolean {
  return conversation.startsWith(OWN_PREFIX);
}

/** What this process does beyond the work of its open conversations. */
export class Duty {
  /** A service that is `starting` or `leaving` goes on with what it has, and takes nothing new. */
  service: "off" | "starting" | "on" | "leaving" = "off";
  /** True from before the service starts until after it has stopped. */
  isForService = false;
  readonly #host: Host;
  readonly #isToldTo: () => boolean;

  constructor(host: Host, isToldTo: () => boolean) {
    this.#host = host;
    this.#isToldTo = isToldTo;
  }

  /** Whether this process works for conversations that are closed. */
  get standsIn(): boolean {
    return this.#host.unattendedRefusal !== undefined && (this.#isToldTo() || this.service !== "off");
  }

  async isUnattended(conversation: string): Promise<boolean> {
    return this.standsIn && (await this.#host.refusal(conversation)) === "conversation_closed";
  }

  /** Whether the conversation's work here is the service's. On a host that closes no conversation, all of it is. */
  async isServiceWork(conversation: string): Promise<boolean> {
    if (this.service === "off") return false;
    return this.#host.unattendedRefusal === undefined || this.isUnattended(conversation);
  }
}
