import type { Run } from "@hermes-teammates/ledger";
import { type Caller, createControlPanel, type Failure, type TeamConfig } from "@hermes-teammates/team";
import type { Opened, Profile } from "../sidecar/profile.js";
import { type Asker, isOperator, personName, whyNotOperator } from "./asker.js";

/** Its message is the whole reply. */
export class Refused extends Error {}

/** One slash command, and what its asker may do. */
export class SlashRequest {
  readonly profile: Profile;
  readonly opened: Opened;
  readonly asker: Asker;
  /** The same if the shim repeats the command to a restarted sidecar. */
  readonly id: string;
  readonly panel: ReturnType<typeof createControlPanel>;
  readonly isOperator: boolean;
  readonly #inShell: string;

  /** `shellWords` follow `hermes teammates` in the command that does the same. */
  constructor(
    profile: Profile,
    opened: Opened,
    config: TeamConfig,
    { asker, id, shellWords }: { asker: Asker; id: string; shellWords: string },
  ) {
    const { board, host } = profile;
    this.profile = profile;
    this.opened = opened;
    this.asker = asker;
    this.id = id;
    this.panel = createControlPanel({ ledger: opened.ledger, board, host, config: () => config });
    this.isOperator = isOperator(asker, config.settings.operators);
    this.#inShell = `In a terminal, run: hermes teammates ${shellWords}`;
  }

  refuse(why: string): never {
    throw new Refused(`${why} ${this.#inShell}`);
  }

  requireOperator(): void {
    if (!this.isOperator) this.refuse(whyNotOperator(this.asker));
  }

  maySee(work: { conversation?: string }): boolean {
    return (
      this.isOperator || (this.asker.conversation !== null && work.conversation === this.asker.conversation)
    );
  }

  /** Gives `work` if the asker may see it. Only an operator learns whether another conversation has it. */
  require<Work extends { conversation?: string }>(work: Work | null | undefined, name: string): Work {
    if (work && this.maySee(work)) return work;
    if (this.isOperator) throw new Refused(`There is no ${name}. /teammates inbox lists what needs you.`);
    if (this.asker.conversation === null)
      this.refuse("Hermes does not say here which conversation is asking.");
    return this.refuse(`This conversation has no ${name}. Is it another's? ${whyNotOperator(this.asker)}`);
  }

  async run(id: string): Promise<Run> {
    await this.opened.team.recover();
    return this.require(await this.opened.ledger.get(id), `run ${id}`);
  }

  /** For work in the asker's own conversation, which gets no more than that chat's toolsets. */
  async caller(): Promise<Caller> {
    const { conversation, chat } = this.asker;
    if (!conversation || !chat) this.refuse("Hermes does not say here which chat is asking.");
    const { host, service, shim } = this.profile;
    const { rights, ...session } = chat;
    if (!service.isOn && (await host.refusal(conversation)) === "conversation_closed")
      await shim.call("conversation.open", { conversation, toolsets: rights.toolsets, ...session });
    return { ...this.callerIn(conversation), rights };
  }

  /** For work that carries on a run. It stays in that run's conversation, under that one's rights. */
  async callerFor({ conversation }: Run): Promise<Caller> {
    return conversation === this.asker.conversation && this.asker.chat
      ? this.caller()
      : this.callerIn(conversation);
  }

  callerIn(conversation: string): Caller {
    return { conversation, person: personName(this.asker), requestId: this.id };
  }

  /** Gives a reply that is a success, and refuses with any other. */
  async must<Reply extends { ok: boolean }>(replying: Promise<Reply>): Promise<Exclude<Reply, Failure>> {
    const reply = await replying;
    if (reply.ok) return reply as Exclude<Reply, Failure>;
    const { error, message } = reply as unknown as Failure;
    if (error === "conversation_closed") this.refuse("Its conversation is closed, and no service runs here.");
    throw new Refused(message);
  }
}
