import type { Command } from "commander";
import { agentLine, checkRoster, invalidLines, isSound, launchable } from "../../checked-roster.js";
import { examples } from "../../examples.js";
import { CommandFailed, FileProblems } from "../../exit.js";
import { printLines } from "../../output.js";
import type { Launcher } from "../launcher.js";
import { placedRosterOf } from "../project.js";
import { hostOfProject } from "../project-host.js";

export function addTools(program: Command, launcher: Launcher): void {
  program
    .command("tools")
    .description("start the MCP servers and outside agents, and list the tools that each teammate gets")
    .addHelpText("after", examples(program, "tools"))
    .action(async () => {
      const project = launcher.require();
      const host = hostOfProject(project, launcher.signal, { handshake: true });
      const unstarted = await host.startProblems();
      if (unstarted.length > 0) throw new FileProblems(unstarted);
      const checked = await checkRoster(placedRosterOf(project), host);
      await printLines(launcher.stdout, [
        ...launchable(checked).flatMap(({ name, agent, readiness }) => [
          name,
          ...(readiness?.tools?.length
            ? readiness.tools
            : [agent ? agentLine(agent, readiness) : "no tools"]
          ).map((tool) => `  ${tool}`),
          ...(readiness?.warnings ?? []).map((warning) => `  warning: ${warning}`),
        ]),
        ...checked.invalid.flatMap(invalidLines),
        ...checked.errors.map((error) => `error: ${error}`),
      ]);
      if (!isSound(checked)) throw new CommandFailed();
    });
}
