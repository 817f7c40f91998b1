import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAiTeam } from "@hermes-teammates/ai-sdk";
import { createControlPanel, TeamError } from "@hermes-teammates/team";
import type { Terminal } from "../../context.js";
import { Interrupted } from "../../exit.js";
import { printLines } from "../../output.js";
import { PROJECT_FILE } from "../launcher.js";
import { readProject } from "../project.js";
import { recordPaths } from "../records.js";
import { CARD, createRepository, git } from "./repository.js";
import { scriptedModel } from "./scripted-model.js";
import { storyOf } from "./story.js";

/** Slow enough for a person to read along. A pipe gets no pauses. */
const THINK_MS = 700;
const WAIT_SECONDS = 120;
const NAME_COLUMNS = 10;

const OPENING = [
  "A coding team lands a change, in a temporary git repository.",
  "The model is scripted. The edits, the check and the merge are real.",
  "",
  `Card: ${CARD.title}`,
  "Gate: the check must pass, and then a reviewer must agree",
  "",
];

export async function runDemo(terminal: Terminal, { keep }: { keep: boolean }): Promise<void> {
  const { stdout, signal } = terminal;
  const folder = await mkdtemp(join(tmpdir(), "teammates-demo-"));
  const repository = join(folder, "project");
  try {
    await createRepository(repository);
    await printLines(stdout, OPENING);
    await landCard(repository, join(folder, "worktrees"), terminal);
    const patch = await git(repository, "show", "--format=", "main");
    const changed = patch.split("\n").filter((line) => /^[-+][^-+]/.test(line));
    await printLines(stdout, ["", "Now on main:", ...changed.map((line) => `  ${line}`), ""]);
  } catch (error) {
    throw signal.aborted ? new Interrupted() : error;
  } finally {
    if (keep)
      await printLines(stdout, [`Kept in ${repository}. There, try: teammates runs, or teammates ui`]);
    else await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  if (!keep)
    await printLines(stdout, ["The repository is deleted. To start a team of your own: teammates init"]);
}

/** Runs the card to its end, and tells what the ledger records on the way. */
async function landCard(home: string, worktrees: string, terminal: Terminal): Promise<void> {
  const { stdout, stderr, signal, columns } = terminal;
  const project = readProject(join(home, PROJECT_FILE));
  const { team, ledger, close } = await createAiTeam({
    model: scriptedModel(columns === null ? 0 : THINK_MS),
    builtInToolsets: true,
    settings: project.settings,
    paths: recordPaths(project),
    home,
    workingFolder: home,
    git: { folder: worktrees },
    // Work that an interrupt cuts short is no news: nothing will take it up again.
    log: (message) => void (signal.aborted || printLines(stderr, [message]).catch(() => {})),
  });
  const panel = createControlPanel({ ledger });
  let told = 0;
  const tell = async (runId: string): Promise<void> => {
    const news = (await storyOf(panel, runId)).slice(told);
    told += news.length;
    await printLines(
      stdout,
      news.map(([who, what]) => `  ${who.padEnd(NAME_COLUMNS)}${what}`),
    );
  };
  let telling = Promise.resolve();
  const stopListening = team.on("changed", ({ id }) => {
    telling = telling.then(() => tell(id));
    // A fault is reported when the card has ended.
    telling.catch(() => {});
  });
  try {
    const chain = { steps: [CARD], advance: true, wait_seconds: WAIT_SECONDS };
    const reply = await team.commands.startChain(chain, { conversation: "demo", signal });
    if (!reply.ok) throw new TeamError(reply.error, reply.message);
    if (reply.status !== "finished") throw new Error(`The demo's change did not land (${reply.status}).`);
  } finally {
    stopListening();
    await telling.finally(close);
  }
}
