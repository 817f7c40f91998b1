import { createControlPanel, readConfig } from "@hermes-teammates/team";
import { world } from "./world.js";

const FILES = { toolsets: ["file"] };

/**
 * A team on a host like Hermes: only `CHAT` is open, and only in the first process. `serve` starts a service in
 * a new process.
 */
export async function served(options = {}) {
  const w = await world({
    ...options,
    hasChats: true,
    teammates: { scout: FILES, writer: FILES, slow: FILES, ...options.teammates },
  });
  const config = () => readConfig(w.settings, options.home ?? ".");
  const panel = createControlPanel({
    ledger: w.ledger,
    board: w.board,
    clock: w.clock,
    host: w.host,
    config,
  });
  const hosts = [w.host];
  return {
    ...w,
    panel,
    async serve() {
      const peer = w.peer();
      hosts.push(peer.host);
      return { ...peer, service: await w.clock.run(peer.team.serve()) };
    },
    pass: (seconds) => w.clock.advance(seconds),
    /** Lets a person's command run to its end. */
    person: (work) => w.clock.run(work),
    statusOf: async (id) => (await w.card(id)).status,
    runs: (query) => w.ledger.list({ order: "oldest", ...query }),
    launches: () => hosts.flatMap(({ launches }) => launches),
    messages: () => hosts.flatMap(({ messages }) => messages.map(({ text }) => text)),
    inbox: async () => (await w.clock.run(panel.inbox())).items,
  };
}
