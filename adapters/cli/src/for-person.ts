import type { Context } from "./context.js";

/** The team words its replies for any caller, and often for a model. These give a person a step that they can take. */
const STEPS: [said: string | RegExp, instead: (command: Context["command"]) => string][] = [
  [
    "call teammate_assign with retry_run_id.",
    (command) => `retry its run, which this lists: ${command("inbox")}`,
  ],
  [
    "Once it is ready, call teammate_assign with kanban_task and your feedback as context.",
    (command) =>
      `Your feedback is on it. A service starts it once it is ready. To see what it waits for: ${command("inbox")}`,
  ],
  ["teammates_roster lists its runs.", (command) => `To list the runs: ${command("runs")}`],
  [" more in teammates_roster", (command) => ` more, which \`${command("check")}\` lists`],
  ["teammate_check gives that as earlier_text.", (command) => `\`${command("show RUN")}\` prints that.`],
  [
    "Wait for one, stop one, or queue the work with tasks.",
    (command) =>
      `Wait for one, stop one, or give another --conversation. To list them: ${command("runs --status running")}`,
  ],
  [/(?<=^Routine \S+ needs the input \S+\.)$/, () => " Give it with --input NAME=TEXT."],
  [/(?<=settings, not only its ledger\.)$/, () => " Use --config in place of --ledger."],
];

export function forPerson(message: string, command: Context["command"]): string {
  return STEPS.reduce((text, [said, instead]) => text.replace(said, () => instead(command)), message);
}
