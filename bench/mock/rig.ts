import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { openBoard } from "@hermes-teammates/board";
import { type Ledger, openLedger } from "@hermes-teammates/ledger";
import {
  createMockHost,
  createVirtualClock,
  type MockChild,
  type Script,
  type VirtualClock,
} from "@hermes-teammates/mock-host";
import { createTeam, type Reply } from "@hermes-teammates/team";
import { JOBS, type Job } from "../hermes/texts.js";

export const JOB = JOBS[0] as Job;
export const WAIT = { wait_seconds: 300 };
export const START = 1_800_000_000;

const USAGE = { apiCalls: 3, durationSeconds: 12.34, tokensInput: 12_345, tokensOutput: 678 };

const answer: Script = ({ request }) => ({
  text: (JOBS.find(({ title, brief }) => request.goal.includes(brief) || request.goal.includes(title)) ?? JOB)
    .result,
  usage: USAGE,
});

/** `quick` and `trusted` answer at once. `held` works until its run is finished by hand. */
const SCRIPTS = { quick: answer, trusted: answer, held: () => new Promise<string>(() => {}) };
export const SETTINGS = {
  teammates: { quick: {}, trusted: { review: { approve: true } }, held: {} },
  max_live_runs: 16,
};

/** A team on the mock host. Its clock stands still unless it is advanced. */
export interface Rig {
  clock: VirtualClock;
  ledger: Ledger;
  /** Throws unless the tool answers `ok`. */
  call(conversation: string, tool: string, args: object): Promise<Reply>;
  /** Starts a run of `held`, and gives its id. */
  hold(conversation: string, args?: object): Promise<string>;
  finish(runId: string, text?: string): void;
  addCard(): Promise<string>;
  close(): Promise<void>;
}

export async function openRig(ledgerPath = ":memory:"): Promise<Rig> {
  const clock = createVirtualClock(START);
  const ledger = await openLedger(ledgerPath, { now: clock.now });
  const board = await openBoard(":memory:", { now: clock.now, newId: () => `t_${nextId().slice(0, 8)}` });
  const held = new Map<string, MockChild | undefined>();
  const newHost = (): ReturnType<typeof createMockHost> =>
    createMockHost({ clock, scripts: SCRIPTS, owner: "bench" });
  const team = createTeam({
    host: {
      ...newHost(),
      // A mock host remembers every child, which would count as the team's own time and memory.
      async launch(request) {
        const host = newHost();
        const child = await host.launch(request);
        if (request.teammate === "held") held.set(request.key, host.children[0]);
        return child;
      },
    },
    ledger,
    board,
    clock,
    settings: SETTINGS,
    newId: nextId,
    log: assert.fail,
  });

  async function call(conversation: string, tool: string, args: object): Promise<Reply> {
    const reply = await team.call(tool, args, { conversation });
    if (!reply.ok) throw new Error(`${tool} answered ${JSON.stringify(reply)}`);
    return reply;
  }

  return {
    clock,
    ledger,
    call,
    hold: async (conversation, args) =>
      String(
        (await call(conversation, "teammate_assign", { teammate: "held", goal: JOB.brief, ...args })).run_id,
      ),
    finish(runId, text = JOB.result) {
      const child = held.get(runId);
      assert(child, `Run ${runId} has no child to finish.`);
      held.delete(runId);
      child.finish({ text, usage: USAGE });
    },
    addCard: () =>
      board.createCard({ board: "default", title: JOB.title, body: "", assignee: "teammates", parents: [] }),
    async close() {
      await clock.run(team.close());
      await Promise.all([ledger.close(), board.close()]);
    },
  };
}

let idsGiven = 0;

function nextId(): string {
  return idOf(`rig ${idsGiven++}`);
}

/** As scattered as a random id, and as costly in tokens, but the same at every run of the command. */
export function idOf(name: string): string {
  return hash("sha1", name).slice(0, 12);
}

/** Starts runs of `held`, four to a conversation, and gives each one's id and conversation. */
export async function holdMany(rig: Rig, count: number): Promise<{ id: string; conversation: string }[]> {
  const runs = [];
  for (let index = 0; index < count; index++) {
    const conversation = `live ${Math.floor(index / 4)}`;
    runs.push({ id: await rig.hold(conversation), conversation });
  }
  return runs;
}
