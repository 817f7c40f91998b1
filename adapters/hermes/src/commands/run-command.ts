import { CommandFailed, createProgram, runProgram, type Writer } from "@hermes-teammates/cli";
import { COMMAND_NAME, type Profile, SWEEP_MS } from "../sidecar/profile.js";
import { doctor } from "./doctor.js";
import { teamLender } from "./lend-team.js";

const FRAME_SIZED_PIECES = /.{1,65536}/gsu;

export interface CommandLine {
  argv: string[];
  /** Null for a pipe. */
  columns: number | null;
  color: boolean;
  folder: string;
  /** Whether standard input is a pipe or a file. */
  isFed: boolean;
}

/** `hermes teammates …`: the `teammates` command on this profile, with Hermes' own subcommands. */
export async function runCommand(profile: Profile, line: CommandLine, signal: AbortSignal): Promise<number> {
  // One at a time, since the shim answers each request on a thread of its own.
  let written: Promise<unknown> = Promise.resolve();
  const writer =
    (stream: "stdout" | "stderr"): Writer =>
    (text) => {
      for (const [piece] of profile.secrets.mask(text).matchAll(FRAME_SIZED_PIECES)) {
        const write = (): Promise<null> => profile.shim.call("command.write", { stream, text: piece });
        written = written.then(write, write);
      }
      return written;
    };
  const stdout = writer("stdout");
  // Any command settles what a dead Hermes left. One that needs the ledger reports its fault itself.
  const sweep = (): Promise<void> => profile.settle().catch(() => {});
  // An earlier release may have stored a key.
  await profile.secrets.read();
  await sweep();

  const { sources } = await profile.config();
  const program = createProgram({
    name: COMMAND_NAME,
    roster: () => sources,
    ledger: async () => (await profile.open()).ledger,
    board: profile.board,
    host: profile.host,
    config: () => profile.config(),
    team: teamLender(profile, line),
    stdout,
    stderr: writer("stderr"),
    columns: line.columns,
    color: line.color,
    signal,
  });
  // The shim runs this one itself, since it must work before any package is there.
  program.command("setup").description("install the sidecar's packages; safe to repeat");
  program
    .command("doctor")
    .description("check the installation, the team, its lane and its service, and give each problem's fix")
    .action(async () => {
      if (!(await doctor(profile, stdout))) throw new CommandFailed();
    });
  program
    .command("recover")
    .description("settle the runs and cards that a dead Hermes left, and finish its merges")
    .action(async () => {
      await profile.settle();
      await profile.finishMerges(signal);
    });

  const sweeping = setInterval(sweep, SWEEP_MS);
  const code = await runProgram(program, line.argv).finally(() => clearInterval(sweeping));
  await written.catch(() => {});
  return code;
}
