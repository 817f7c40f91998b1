import type { Command } from "commander";
import { examples } from "../../examples.js";
import type { Launcher } from "../launcher.js";

export function addDemo(program: Command, launcher: Launcher): void {
  program
    .command("demo")
    .description("watch a scripted coding team land a change; needs no key")
    .option("--keep", "keep the demo's repository and records, to look around in")
    .addHelpText("after", examples(program, "demo", "demo --keep"))
    .action(async ({ keep = false }: { keep?: boolean }) => {
      // Only this command pays for loading the AI SDK.
      const { runDemo } = await import("../demo/run-demo.js");
      await runDemo(launcher, { keep });
    });
}
