import { once } from "node:events";
import type { Service } from "@hermes-teammates/team";
import type { Command } from "commander";
import { pausedWarning } from "../../commands/brakes.js";
import { openPage, portOption } from "../../commands/ui.js";
import { examples } from "../../examples.js";
import { counted, timeOfDay } from "../../format.js";
import { showProgress } from "../../jobs/progress.js";
import type { Session } from "../../jobs/starter.js";
import { printLines } from "../../output.js";
import { wholeNumber } from "../../parse.js";
import type { StopGently } from "../../terminal.js";
import type { Launcher } from "../launcher.js";

const GRACE_SECONDS = 30;
const MAX_GRACE_SECONDS = 86_400;

interface Options {
  port?: number;
  grace: number;
}

export function addServe(program: Command, launcher: Launcher, stopGently: StopGently): void {
  program
    .command("serve")
    .description("keep the team working: take cards, fire schedules, send messages and serve the page")
    .addOption(portOption())
    .option(
      "--grace <seconds>",
      "how long live runs have after SIGTERM",
      wholeNumber(0, MAX_GRACE_SECONDS),
      GRACE_SECONDS,
    )
    .addHelpText(
      "after",
      `${examples(program, "serve", "serve --port 8765 --grace 120")}\n\n` +
        "SIGTERM and SIGHUP let live runs finish, and exit with 0. Ctrl-C or a second signal ends them at once.",
    )
    .action(async (options: Options) => {
      const { signal, stderr } = launcher;
      const atOnce = stopGently();
      // The MCP servers must outlast the first signal, unless they are still starting.
      const ending = new AbortController();
      const end = (): void => ending.abort();
      signal.addEventListener("abort", end);
      const work = (session: Session): Promise<void> => {
        signal.removeEventListener("abort", end);
        atOnce.addEventListener("abort", end);
        return serve({ ...session, signal }, launcher, atOnce, options);
      };
      // If stderr fails there is nowhere to say so, and the work must go on.
      const log = (message: string): void =>
        void printLines(stderr, [`${timeOfDay()}  ${message}`]).catch(() => {});
      await launcher.session(launcher.require(), work, { isStanding: true, signal: ending.signal, log });
    });
}

async function serve(
  session: Session,
  { command }: Launcher,
  atOnce: AbortSignal,
  { port, grace }: Options,
): Promise<void> {
  const { team, panel, signal, log } = session;
  // First, so that a port that is taken fails the command before it has taken any work.
  const page = await openPage({ ...session, command }, panel, port);
  const progress = showProgress(session, (row) => ({ ...row, progress: undefined }));
  try {
    if (signal.aborted) return;
    // Ctrl-C reaches the MCP servers too, and a teammate must not go on to read their death as a tool's answer.
    atOnce.addEventListener("abort", () => void team.close());
    const service = await team.serve({ log });
    log("The service is running. Its page is at the address above: keep that to yourself.");
    const { paused } = await panel.service();
    if (paused) log(pausedWarning(command, paused));
    if (!signal.aborted) await once(signal, "abort");
    if (!atOnce.aborted) await windDown(session, service, grace, atOnce);
  } finally {
    await team.close();
    await progress.stop();
    await page.close();
  }
  log("Stopped.");
}

async function windDown(
  { log }: Session,
  service: Service,
  graceSeconds: number,
  signal: AbortSignal,
): Promise<void> {
  const stopped = service.stop({ graceSeconds, signal });
  log(
    `Taking no new work. Live runs have ${counted(graceSeconds, "second")} to finish. A second signal ends them at once.`,
  );
  const { unfinished } = await stopped;
  if (unfinished > 0) log(`Interrupting ${counted(unfinished, "run")}.`);
}
