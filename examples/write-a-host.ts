// Writing a Host. This one makes a child of any function from a prompt to an answer.
import { randomUUID } from "node:crypto";
import { openLedger } from "@hermes-teammates/ledger";
import { type Child, createTeam, type Host, type Outcome } from "@hermes-teammates/team";

type Complete = (prompt: string, signal: AbortSignal) => Promise<string>;

function createHost(complete: Complete): Host {
  return {
    owner: randomUUID(),
    // False would end that owner's runs, so say it only on proof.
    isAlive: async () => true,
    // Claim only what is true. The team reports what is missing, or refuses the launch.
    capabilities: async () => ({
      steer: null,
      route: null,
      reasoningEffort: false,
      toolRules: false,
      tokenReceipts: false,
      notices: false,
    }),
    refusal: async () => null,
    async launch({ context, goal, model, toolsets }) {
      if (model || toolsets) throw new Error("This host has one model and no toolsets.");
      return startChild(complete, `${context}\n\n${goal}`);
    },
  };
}

function startChild(complete: Complete, prompt: string): Child {
  const stop = new AbortController();
  let ended = false;
  const end = (status: Outcome["status"], text: string | null, error: string | null): Outcome => {
    ended = true;
    return { status, text, error, completedAt: Date.now() / 1000, resultHash: null, usage: { apiCalls: 1 } };
  };
  return {
    provider: null,
    model: null,
    // It never rejects: a failure is an outcome.
    outcome: complete(prompt, stop.signal).then(
      (text) => end("succeeded", text, null),
      (error) => end(stop.signal.aborted ? "cancelled" : "failed", null, String(error)),
    ),
    onProgress() {},
    steer: async () => ({ accepted: false }),
    async cancel(reason) {
      stop.abort(reason);
      const state = ended ? "ended" : "stopping";
      return { accepted: !ended, alreadyTerminal: ended, unknownHandle: false, unsupported: false, state };
    },
    release() {},
  };
}

const host = createHost(async (prompt) => `${prompt.split("\n").at(-1)?.toUpperCase()}!`);
const ledger = await openLedger(":memory:");
const teammates = { crier: {}, guard: { tools: { allow: ["read_file"] } } };
const team = createTeam({ host, ledger, settings: { teammates } });

for (const teammate of ["crier", "guard"]) {
  const work = { teammate, goal: "Hear ye", wait_seconds: 60 };
  const reply = await team.call("teammate_assign", work, { conversation: "chat" });
  // The guard is refused, since this host could not enforce its tool rules.
  console.log(`${teammate}: ${reply.summary ?? reply.error}`);
}
await team.close();
await ledger.close();
