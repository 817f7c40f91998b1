import { once } from "node:events";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { printLines } from "../output.js";
import { wholeNumber } from "../parse.js";

const MAX_PORT = 65_535;

export function addUi(program: Command, { withWorkspace, stdout, stderr, signal }: Context): void {
  program
    .command("ui")
    .description("serve the team's live page on this machine, until interrupted")
    .option("--port <number>", "the port to listen on (default: a free one)", wholeNumber(0, MAX_PORT))
    .addHelpText("after", examples(program, "ui", "ui --port 8765"))
    .action(({ port }: { port?: number }) =>
      withWorkspace(async ({ desk }) => {
        // No other command should pay for loading a web server.
        const { startMonitor } = await import("@hermes-teammates/monitor");
        const monitor = await startMonitor({ desk, port });
        try {
          await printLines(stdout, [monitor.url]);
          await printLines(stderr, ["Open this address, and keep it to yourself. Press Ctrl-C to stop."]);
          if (!signal.aborted) await once(signal, "abort");
        } finally {
          await monitor.close();
        }
      }),
    );
}
