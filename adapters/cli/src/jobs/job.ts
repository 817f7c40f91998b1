import { setTimeout as sleep } from "node:timers/promises";
import { type Command, type RunDetail, TeamError } from "@hermes-teammates/team";
import { refusalText } from "../act.js";
import type { Context } from "../context.js";
import { CommandFailed, EXIT_FAILED, EXIT_NEEDS_YOU, EXIT_OK, Interrupted } from "../exit.js";
import { printableText, printJson, printLines } from "../output.js";
import { chainOfRun, requireRun, type Workspace } from "../workspace.js";
import { throughOutage } from "./ledger-outage.js";
import { showProgress } from "./progress.js";
import { adviceOn, answerOf, endingOf, needsPerson, notesOn } from "./run-ending.js";
import type { Session, SessionOptions, Starter } from "./starter.js";

/** One wait. It is repeated for as long as the work takes, and only its end tells of a ledger that refuses. */
const WAIT_SECONDS = 5;
const GIT_LOOK_MS = 50;
/** What the user is called in the record. */
const PERSON = "a person";

interface Success {
  ok: true;
  warnings?: string[];
}

type Call = <Args, Reply extends Success>(
  command: Command<Args, Reply>,
  args: NoInfer<Args>,
  conversation: string,
) => Promise<Reply>;

/** Work that a person is watching. */
export interface Job extends Session {
  /** Calls one of the team's commands, and throws its refusal. */
  call: Call;
  /** Calls a command that only waits, however many tries the ledger needs. */
  wait: Call;
  /** Prints to stderr those of the messages that it has not printed yet. */
  note(messages: string[]): Promise<void>;
  /** What the team has warned of in its replies. */
  warnings: Set<string>;
  /** Resolves once the progress so far has been printed. */
  caughtUp(): Promise<void>;
  /** A command line that the person can paste. */
  command(words: string): string;
}

/** What the commands that always start a team work with. */
export type WorkContext = Context & { starter: Starter };

interface JobOptions extends SessionOptions {
  /** The conversation in which the person starts new work. Only that gets their rights: a chat's work keeps the chat's. */
  startsIn?: string;
}

/** Starts a team and does the work with live progress. Fails the command unless the work gives exit code 0. */
export function runJob(
  { starter, command }: Pick<WorkContext, "starter" | "command">,
  work: (job: Job) => Promise<number>,
  options: JobOptions = {},
): Promise<void> {
  return starter.session((session) => watchWork(session, command, work, options), options);
}

/** At once: Ctrl-C reaches MCP servers too, and a teammate must not go on to read their death as a tool's answer. */
export function closeAtInterrupt({ signal, team }: Session): { closed?: Promise<void> } {
  if (signal.aborted) throw new Interrupted();
  const closing: { closed?: Promise<void> } = {};
  signal.addEventListener("abort", () => {
    closing.closed = team.close({ byPerson: !["SIGTERM", "SIGHUP"].includes(signal.reason) });
  });
  return closing;
}

export async function hasService({ panel }: Workspace): Promise<boolean> {
  return (await panel.service()).running.length > 0;
}

async function watchWork(
  session: Session,
  command: Job["command"],
  work: (job: Job) => Promise<number>,
  { startsIn }: JobOptions,
): Promise<void> {
  const { team, panel, signal, stderr } = session;
  const closing = closeAtInterrupt(session);
  const touched = new Set<string>();
  const stopListening = team.on("changed", ({ id }) => void touched.add(id));
  const { caughtUp, stop } = showProgress(session, (row, { progress, receipt }) => ({
    ...row,
    // The ledger's copy of the progress lags behind.
    progress: { steps: receipt.apiCalls ?? undefined, tools: progress?.tools ?? [] },
    // The advice at the end says why work has not landed.
    work: row.work && { ...row.work, note: undefined },
  }));
  const call: Call = async (perform, args, conversation) => {
    const rights = conversation === startsIn ? session.rights : undefined;
    const reply = await perform(args, { conversation, signal, person: PERSON, rights });
    signal.throwIfAborted();
    // With a `wait_error` the work has still started, and the wait that follows deals with the fault.
    if (!reply.ok) throw new TeamError(reply.error, refusalText({ ...reply }));
    const { warnings = [] } = reply;
    for (const warning of warnings) job.warnings.add(warning);
    await job.note(warnings.map((warning) => `Warning: ${warning}`));
    return reply;
  };
  const noted = new Set<string>();
  const job: Job = {
    ...session,
    call,
    command,
    warnings: new Set(),
    caughtUp,
    wait: (perform, args, conversation) =>
      throughOutage(session, () => call(perform, { ...args, wait_seconds: WAIT_SECONDS }, conversation)),
    note: (messages) =>
      printLines(
        stderr,
        messages.filter((message) => !noted.has(message) && noted.add(message)),
      ),
  };
  try {
    const code = await work(job);
    // An answer or a rework asked for in another terminal may have started here. Leaving would interrupt it.
    for (const id of touched) await waitForRun(job, id);
    await finishGitWork(job);
    if (code !== EXIT_OK) throw new CommandFailed(code);
  } catch (error) {
    if (!signal.aborted) throw error;
    await closing.closed;
    await caughtUp();
    for (const id of touched) {
      const { run } = await requireRun(panel, id);
      if (run.status === "interrupted") await printLines(stderr, adviceOn(command, run));
    }
    throw new Interrupted();
  } finally {
    stopListening();
    await stop();
  }
}

/** Prints the outcome as JSON, with the team's warnings. */
export function printOutcome({ stdout, warnings }: Job, outcome: object): Promise<void> {
  return printJson(stdout, { ...outcome, ...(warnings.size > 0 && { warnings: [...warnings] }) });
}

/** Waits for the run, through any reworks. Prints its result and what to do next, and gives the exit code. */
export async function finishRun(job: Job, id: string, { json }: { json?: boolean }): Promise<number> {
  const ending = endingOf(await readRun(job, await waitForRun(job, id)));
  const { run } = ending;
  const answer = answerOf(ending);
  await job.caughtUp();
  if (json) await printOutcome(job, ending);
  else if (answer !== null) await job.stdout(`${printableText(answer)}\n`);
  await job.note([...notesOn(ending), ...adviceOn(job.command, run), ...(await aboutChain(job, run.run_id))]);
  if (needsPerson(run)) return EXIT_NEEDS_YOU;
  if (run.status !== "succeeded") return EXIT_FAILED;
  // A script that acts on exit code 0 must not act on this.
  return run.gate === "escalate" && run.review?.state !== "approved" ? EXIT_NEEDS_YOU : EXIT_OK;
}

/** How the run's chain goes on, unless a service sees to that. */
async function aboutChain(job: Job, runId: string): Promise<string[]> {
  const chain = await chainOfRun(job.ledger, runId);
  if (!chain || (!chain.isParked && (await hasService(job)))) return [];
  return [`To carry its chain on: ${job.command(`resume ${chain.id}`)}`];
}

/** Waits while this process has a merge to try, or a worktree to remove. Closing the team would wait only a moment. */
export async function finishGitWork(job: Job): Promise<void> {
  while (await throughOutage(job, () => owesGitWork(job)))
    await sleep(GIT_LOOK_MS, null, { signal: job.signal });
}

async function owesGitWork({ ledger, host }: Job): Promise<boolean> {
  const owed = await Promise.all(
    (await ledger.unsettled(host.owner)).map(({ id }) => ledger.pendingEffects(id)),
  );
  return owed.some(([next]) => ["merge", "tidy"].includes((next?.effect as { type: string })?.type));
}

function readRun(job: Job, id: string): Promise<RunDetail> {
  return throughOutage(job, () => requireRun(job.panel, id));
}

/** Gives the id of the run that ended the work: this one, or its last rework. */
async function waitForRun(job: Job, id: string): Promise<string> {
  const { conversation } = (await readRun(job, id)).run;
  const wait = async (): Promise<string | undefined> => {
    const { done } = await job.wait(job.team.commands.wait, { run_ids: [id] }, conversation);
    return done[0]?.run_id;
  };
  for (;;) {
    // A wait whose time runs out as the run ends does not stay for its hand-off. The next one does.
    const last = (await wait()) && (await wait());
    if (last) return last;
  }
}
