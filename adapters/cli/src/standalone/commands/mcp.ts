import { once } from "node:events";
import type { Command } from "commander";
import { examples } from "../../examples.js";
import { closeAtInterrupt } from "../../jobs/job.js";
import { conversationOption } from "../../parse.js";
import type { Launcher } from "../launcher.js";

export function addMcp(program: Command, launcher: Launcher): void {
  program
    .command("mcp")
    .description("serve the team's tools to an MCP client, on stdin and stdout")
    .addOption(conversationOption("mcp", "the conversation that owns the client's runs"))
    .option("--no-approve", "leave out teammate_approve, so that the client cannot approve cards")
    .addHelpText("after", examples(program, "mcp --config /work/app/teammates.yaml"))
    .action(({ conversation, approve: mayApprove }: { conversation: string; approve: boolean }) =>
      launcher.session(launcher.require(), async (session) => {
        const { team, approve, signal, log } = session;
        const closing = closeAtInterrupt(session);
        const interrupted = once(signal, "abort");
        const { serveMcpStdio } = await import("@hermes-teammates/mcp");
        const extraTools = mayApprove ? [approve] : [];
        const served = serveMcpStdio({ team, conversation, extraTools, viaService: true, log });
        // Unless the client left, stdin is still open, which would keep the process alive.
        await Promise.race([served, interrupted]).finally(() => process.stdin.destroy());
        await closing.closed;
      }),
    );
}
