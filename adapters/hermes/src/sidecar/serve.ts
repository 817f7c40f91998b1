import { spawn } from "node:child_process";
import type { Rights } from "@hermes-teammates/team";
import type { Coach } from "../coach/coach.js";
import type { CommandLine } from "../commands/run-command.js";
import type { AnswerPage } from "../dashboard/answer-page.js";
import type { RelayCheck } from "../relay/check.js";
import { offerQuotes } from "../relay/quote.js";
import { verbatimIn } from "../relay/verbatim.js";
import type { SlashCommand } from "../slash/slash.js";
import { callTool } from "./call-tool.js";
import { connect } from "./connect.js";
import { Profile, type Start } from "./profile.js";

interface Request {
  requestId: string;
}

interface ToolCall extends Request {
  name: string;
  args: unknown;
  conversation: string | null;
  spentSeconds: number;
  rights: Rights | null;
  /** Conversations that the shim would forget if they are idle. */
  surplus: string[];
  /** Whether the user will see this turn's reply only once its markers have been replaced. */
  mayQuote?: boolean;
}

/** Answers the shim on stdio until Hermes goes away. */
export function serve(start: Start, beforeExit: () => Promise<void>): void {
  const { shim, closed } = connect(process.stdin, process.stdout);
  const profile = new Profile(shim, start);
  const requests = new Map<string, AbortController>();
  // Hermes reads our log, and may be gone before we are.
  process.stderr.on("error", () => {});

  function handle<Params extends Request>(
    method: string,
    work: (params: Params, signal: AbortSignal) => Promise<unknown>,
  ): void {
    shim.handle(method, async (params: Params) => {
      const interrupt = new AbortController();
      requests.set(params.requestId, interrupt);
      return work(params, interrupt.signal).finally(() => requests.delete(params.requestId));
    });
  }

  handle("tool.call", async ({ name, args, surplus, rights, mayQuote, ...caller }: ToolCall, signal) => {
    const reply = await callTool(profile, name, args, { ...caller, rights: rights ?? undefined, signal });
    // The parent gets its reply whatever becomes of the check.
    const verbatim = await verbatimIn(reply, () => profile.config()).catch(() => []);
    const idle = await profile.idleAmong(surplus).catch(() => []);
    const shown = mayQuote ? await offerQuotes(reply, () => profile.config()).catch(() => reply) : reply;
    return { text: JSON.stringify(shown), verbatim, idle };
  });
  // These are loaded on demand, to keep them out of the first tool call's time.
  handle("slash", async (command: SlashCommand) =>
    (await import("../slash/slash.js")).slash(profile, command),
  );
  handle("command", async (line: Request & CommandLine, signal) =>
    (await import("../commands/run-command.js")).runCommand(profile, line, signal),
  );
  shim.handle("relay.check", async (check: RelayCheck) =>
    (await import("../relay/check.js")).checkRelay(check, async () => (await profile.open()).ledger),
  );
  let page: Promise<AnswerPage> | undefined;
  shim.handle("page.request", async ({ asked, command }: { asked: string; command: string }) => {
    page ??= import("../dashboard/answer-page.js").then(({ pageAnswerer }) => pageAnswerer(profile, command));
    return (await page)(asked);
  });
  const ports = { config: () => profile.config(), open: () => profile.open(), mask: profile.secrets.mask };
  let coach: Promise<Coach> | undefined;
  for (const step of ["begin", "watch", "hold", "finish", "advise"] as const) {
    shim.handle(`coach.${step}`, async (asked: never) => {
      coach ??= import("../coach/coach.js").then(({ Coach }) => new Coach(ports));
      return (await (await coach)[step](asked)) ?? null;
    });
  }
  shim.handle("conversation.idle", ({ among }: { among: string[] }) => profile.idleAmong(among));
  shim.handle("interrupt", ({ requestId }: Request) => requests.get(requestId)?.abort());
  shim.handle("service.start", () => profile.service.start());
  shim.handle("service.stop", () => profile.service.stop());
  shim.handle("close", () => profile.close());

  // A restarted sidecar must adopt its children without being asked.
  const recovered = start.serves
    ? profile.service.start()
    : profile.open().then(({ team }) => team.recover());
  recovered.catch((error: Error) => profile.log(`Could not recover yet: ${error.message}`));
  closed
    .then(() => profile.close())
    .then((owesCards) => owesCards && settleCards(start))
    .finally(async () => (await coach)?.close())
    .finally(beforeExit)
    .finally(() => process.exit());
}

/** Only Hermes can write to its board, so one that left without a word is started again just for that. */
function settleCards({ recover }: Start): void {
  const [program, ...args] = recover?.command ?? [];
  if (program)
    spawn(program, args, { cwd: recover?.folder, stdio: "ignore", detached: true }).on("error", () => {});
}
