import { once } from "node:events";
import type { ControlPanel } from "@hermes-teammates/team";
import { type Command, Option } from "commander";
import { refusalText } from "../act.js";
import type { Context, Terminal } from "../context.js";
import { examples } from "../examples.js";
import { forPerson } from "../for-person.js";
import { printLines } from "../output.js";
import { wholeNumber } from "../parse.js";

const MAX_PORT = 65_535;

export function addUi(program: Command, context: Context): void {
  const { withWorkspace, stderr, signal } = context;
  program
    .command("ui")
    .description("serve the team's live page on this machine, until interrupted")
    .addOption(portOption())
    .addHelpText("after", examples(program, "ui", "ui --port 8765"))
    .action(({ port }: { port?: number }) =>
      withWorkspace(async ({ panel }) => {
        const { act, close } = mergingIfAlone(context, panel);
        const monitor = await openPage(context, { ...panel, act }, port);
        try {
          await printLines(stderr, ["Open this address, and keep it to yourself. Press Ctrl-C to stop."]);
          if (!signal.aborted) await once(signal, "abort");
        } finally {
          await monitor.close();
          await close();
        }
      }),
    );
}

export function portOption(): Option {
  return new Option("--port <number>", "the port to listen on (default: a free one)").argParser(
    wholeNumber(0, MAX_PORT),
  );
}

/** Serves the page, and prints its address and which teammates cannot launch. */
export async function openPage(
  { stdout, stderr, command }: Terminal & Pick<Context, "command">,
  panel: ControlPanel,
  port: number | undefined,
): Promise<{ close(): Promise<void> }> {
  // No other command should pay for loading a web server.
  const { startMonitor } = await import("@hermes-teammates/monitor");
  const monitor = await startMonitor({
    panel: wordedForPerson(panel, command),
    port,
    command: command("").trimEnd(),
  });
  try {
    await printLines(stdout, [monitor.url]);
    await printLines(stderr, await launchProblems(panel));
    return monitor;
  } catch (error) {
    await monitor.close();
    throw error;
  }
}

/** A refusal may name a tool, which is of no use to a person. */
function wordedForPerson(panel: ControlPanel, command: Context["command"]): ControlPanel {
  return {
    ...panel,
    async act(id, action) {
      const reply = await panel.act(id, action);
      return reply.ok ? reply : { ...reply, message: forPerson(refusalText(reply), command) };
    },
  };
}

/** A merge needs a team. If none takes an approval, this process runs one until it is closed. */
function mergingIfAlone(
  { asTeam, signal }: Context,
  panel: ControlPanel,
): Pick<ControlPanel, "act"> & { close(): Promise<void> } {
  let started: Promise<unknown> | undefined;
  let ended: Promise<unknown> | undefined;
  const start = (): Promise<void> =>
    new Promise((resolve, reject) => {
      ended = asTeam?.(async () => {
        resolve();
        if (!signal.aborted) await once(signal, "abort");
        signal.throwIfAborted();
      }).then(resolve, reject);
    });
  return {
    close: async () => void (await ended),
    async act(id, action) {
      const reply = await panel.act(id, action);
      if (!asTeam || action.type !== "approve" || reply.error !== "no_live_process") return reply;
      started ??= start().catch((error) => {
        started = undefined;
        throw error;
      });
      await started;
      return panel.act(`${id}:again`, action);
    },
  };
}

/** If the team cannot be read, the page says why and keeps trying. */
async function launchProblems(panel: ControlPanel): Promise<string[]> {
  const { teammates } = await panel.overview().catch(() => ({ teammates: [] }));
  return teammates.flatMap(({ name, on_this_host }) =>
    (on_this_host?.problems ?? []).map((problem) => `${name} cannot launch: ${problem}`),
  );
}
