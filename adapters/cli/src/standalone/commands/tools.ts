import type { Command } from "commander";
import { examples } from "../../examples.js";
import { printLines } from "../../output.js";
import type { Launcher } from "../launcher.js";
import { rosterOf } from "../project.js";

export function addTools(program: Command, launcher: Launcher): void {
  program
    .command("tools")
    .description("start the MCP servers, and list the tools that each teammate gets")
    .addHelpText("after", examples(program, "tools"))
    .action(async () => {
      const project = launcher.require();
      const variable = project.endpoint.api_key_env;
      const key = variable && process.env[variable]?.trim();
      const { startToolsets } = await import("../toolsets.js");
      const toolsets = await startToolsets({ project, key, signal: launcher.signal });
      await toolsets.close();
      const lines = rosterOf(project).teammates.flatMap((teammate) => {
        const names = toolsets.namesFor(teammate);
        return [teammate.name, ...(names.length > 0 ? names : ["no tools"]).map((name) => `  ${name}`)];
      });
      await printLines(launcher.stdout, lines);
    });
}
