import { CommandFailed, createProgram, runProgram, type Writer } from "@hermes-teammates/cli";
import type { Profile } from "../sidecar/profile.js";
import { doctor } from "./doctor.js";

/** `hermes teammates …`: the `teammates` command on this profile, with Hermes' own subcommands. */
export async function runCommand(profile: Profile, argv: string[]): Promise<number> {
  const writer =
    (stream: "stdout" | "stderr"): Writer =>
    (text) =>
      profile.shim.notify("command.write", { stream, text });
  const stdout = writer("stdout");
  const recover = (): Promise<void> => profile.settle();
  // Any command settles what a dead Hermes left. One that needs the ledger reports its fault itself.
  await recover().catch(() => {});

  const { sources } = await profile.config();
  const program = createProgram({
    name: "hermes teammates",
    roster: () => sources,
    ledger: async () => (await profile.open()).ledger,
    stdout,
    stderr: writer("stderr"),
  });
  // The shim runs this one itself, since it must work before any package is there.
  program.command("setup").description("install the sidecar's packages; safe to repeat");
  program
    .command("doctor")
    .description("check Node, packages, ledger, roster, toolsets and lane, and give each problem's fix")
    .action(async () => {
      if (!(await doctor(profile, stdout))) throw new CommandFailed();
    });
  program.command("recover").description("settle the runs and cards that a dead Hermes left").action(recover);
  return runProgram(program, argv);
}
