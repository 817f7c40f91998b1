import type { Board } from "@hermes-teammates/lane";
import type { MockHost } from "@hermes-teammates/mock-host";
import { createTeam, describeTools, type Reply, type TypedTeam } from "@hermes-teammates/team";
import { checkReply } from "./checks/replies.js";
import { faultyBoard } from "./faults.js";
import type { Kanban } from "./kanban.js";
import { Lifeline } from "./lifeline.js";
import { gitPort, hostPort, ledgerPort } from "./ports.js";
import { settingsOf } from "./settings.js";
import { createCheck } from "./teammates.js";
import type { Request } from "./truth.js";
import type { World } from "./world.js";

const CHATS = ["chat-a", "chat-b", "chat-c"];
const SERVICE_LOOK_SECONDS = 4;
const REPEATABLE = describeTools().flatMap(({ name, repeatable }) => (repeatable ? [name] : []));
/** What JavaScript says of a mistake in the code, as opposed to a fault that was injected. */
const MISTAKE = /Cannot read|is not a function|is not iterable|already ended|Setting /;

/** One Hermes process: its host and children, and the sidecar's team, which may be replaced. */
export class Owner {
  readonly host: MockHost;
  /** Calls that have no reply yet. */
  readonly open = new Set<Request>();
  state: "up" | "restarting" | "closing" | "closed" | "dead" = "up";

  readonly #world: World;
  readonly #process: Lifeline;
  readonly #board: Board;
  #sidecar!: Lifeline;
  #team!: TypedTeam;

  constructor(world: World, kanban: Kanban, host: MockHost) {
    this.#world = world;
    this.host = host;
    if (world.random.chance(world.climate.hidden)) world.truth.hidden.add(host.owner);
    this.#process = new Lifeline(world, host.owner);
    this.#board = faultyBoard(world, kanban, this.#process.tie("board", kanban.port));
    if (world.random.chance(world.climate.service)) world.truth.services.add(host.owner);
    for (const conversation of CHATS) host.setConversation(conversation, {});
    for (const conversation of world.truth.closedConversations)
      host.setConversation(conversation, { refusal: "conversation_closed" });
    this.#startSidecar();
  }

  get takesCalls(): boolean {
    return this.state === "up" || this.state === "restarting";
  }

  async call(request: Request): Promise<Reply | null> {
    const world = this.#world;
    const { id, conversation, tool, args } = request;
    this.open.add(request);
    if (args.advance || args.chain_id)
      world.truth.chainAsks.set(request, { owner: this.host.owner, until: Number.POSITIVE_INFINITY });
    if (this.state === "restarting") return null;
    world.note(this.host.owner, conversation, id, tool, args);
    const rights = world.climate.service > 0 ? { toolsets: ["file"] } : undefined;
    const caller = { conversation, rights, requestId: id, spentSeconds: world.elapsed - request.sentAt };
    const reply = await this.#sidecar.hear(this.#team.call(tool, args, caller));
    world.note(this.host.owner, id, "->", reply);
    this.open.delete(request);
    checkReply(world, this.host, request, reply);
    return reply;
  }

  /** The children live on. A new team adopts them, and the calls that may be repeated are. */
  crashSidecar(): void {
    const world = this.#world;
    world.note(this.host.owner, "loses its sidecar");
    this.#sidecar.cut();
    this.state = "restarting";
    for (const request of this.open) if (!REPEATABLE.includes(request.tool)) this.open.delete(request);
    if (this.open.size > 0) world.reach("call replayed");
    if (this.host.children.some((child) => !child.released)) world.reach("child adopted");
    this.#process.clock.after(world.random.next() * 2, () => {
      this.state = "up";
      this.#startSidecar();
      this.#team.recover().catch((error) => world.note(this.host.owner, "did not recover:", String(error)));
      for (const request of this.open) void this.call(request);
    });
  }

  pause(seconds: number): void {
    this.#world.note(this.host.owner, "pauses for", seconds);
    this.#sidecar.pause(seconds);
  }

  kill(): void {
    this.#world.note(this.host.owner, "dies");
    this.state = "dead";
    this.#sidecar.cut();
    this.#process.cut();
    this.host.kill();
    this.open.clear();
  }

  /** An orderly exit. The process lingers, so that whatever the closed team still does is seen. */
  async close(lingerSeconds: number): Promise<void> {
    const world = this.#world;
    const { owner } = this.host;
    world.note(owner, "closes");
    this.state = "closing";
    world.truth.exiting.add(owner);
    await this.#sidecar.hear(this.#team.close());
    // A crash can come between the answer and this line.
    if (!this.#sidecar.alive) return;
    world.note(owner, "has closed");
    this.state = "closed";
    this.#process.clock.after(lingerSeconds, () => {
      const { pendingTimers } = this.#sidecar;
      world.require(pendingTimers === 0, "clean close", `${owner} left ${pendingTimers} timers`);
      world.require(this.open.size === 0, "clean close", `${owner} left ${this.open.size} calls unanswered`);
      this.kill();
    });
    world.require(this.#sidecar.pendingTimers === 0, "clean close", `${owner} closed with timers set`);
  }

  #startSidecar(): void {
    const world = this.#world;
    const { owner } = this.host;
    const life = new Lifeline(world, owner, () =>
      this.state === "up" && world.random.chance(0.65) ? this.crashSidecar() : this.kill(),
    );
    this.#sidecar = life;
    this.#team = createTeam({
      host: hostPort(world, life, this.host, () => !this.takesCalls),
      ledger: ledgerPort(world, life, owner),
      board: life.tie("board", this.#board),
      git: gitPort(world, life),
      runCheck: life.tie("check", { run: createCheck(world) }).run,
      clock: life.clock,
      newId: () => world.nextId(),
      settings: () => settingsOf(world),
      log(message) {
        world.note(" ", owner, message);
        world.require(!MISTAKE.test(message), "sound replies", `${owner} logged: ${message}`);
      },
    });
    if (world.truth.services.has(owner)) this.#serve(this.#team, life);
  }

  #serve(team: TypedTeam, life: Lifeline): void {
    team.serve({ lookSeconds: SERVICE_LOOK_SECONDS }).catch(() => {
      this.#process.clock.after(
        SERVICE_LOOK_SECONDS,
        () => life.alive && this.state === "up" && this.#serve(team, life),
      );
    });
  }
}
