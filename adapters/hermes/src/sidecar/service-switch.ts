import type { Service, TypedTeam } from "@hermes-teammates/team";

const LOOK_SECONDS = 1;
/** The deadline is Hermes' own: its shutdown interrupts what is still at work after `agent.restart_drain_timeout`. */
const GRACE_SECONDS = 86_400;

/** Turns the team's service on and off, in the order in which the shim asks. */
export class ServiceSwitch {
  readonly #team: () => Promise<TypedTeam>;
  #service: Service | null = null;
  #grace = new AbortController();
  #turns: Promise<unknown> = Promise.resolve();

  constructor(team: () => Promise<TypedTeam>) {
    this.#team = team;
  }

  get isOn(): boolean {
    return this.#service !== null;
  }

  start(): Promise<void> {
    this.#grace.abort();
    return this.#inTurn(async () => {
      this.#service ??= await (await this.#team()).serve({ lookSeconds: LOOK_SECONDS });
    });
  }

  /** Takes no new work, and resolves when its live runs have ended. */
  stop(): Promise<void> {
    this.#grace = new AbortController();
    const { signal } = this.#grace;
    return this.#inTurn(async () => {
      const service = this.#service;
      await service?.stop({ graceSeconds: GRACE_SECONDS, signal }).finally(() => {
        this.#service = null;
      });
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turns.then(work);
    this.#turns = done.catch(() => {});
    return done;
  }
}
