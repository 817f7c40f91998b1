import type { InboxItem } from "@hermes-teammates/team";
import { cut } from "@hermes-teammates/text";
import type { Command } from "commander";
import { type ActOptions, report } from "../act.js";
import type { Context } from "../context.js";
import { examples } from "../examples.js";
import { CommandFailed } from "../exit.js";
import { printable, printJson, printLines } from "../output.js";

const SHOWN_CHARS = 600;

export function addInbox(program: Command, context: Context): void {
  const { stdout, stderr, command } = context;
  program
    .command("inbox")
    .description("list all that needs a person, with the commands that deal with it")
    .option("--json", "print the items as JSON")
    .addHelpText("after", examples(program, "inbox"))
    .action(({ json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) => {
        const { items, problems } = await panel.inbox();
        if (json) {
          const typed = items.map((item) => ({ ...item, commands: item.commands.map(command) }));
          await printJson(stdout, { items: typed, problems });
        } else if (items.length > 0) {
          await printLines(stdout, items.flatMap((item) => [...itemLines(item, command), ""]).slice(0, -1));
          await printLines(stderr, [`To hide an item: ${command("dismiss ID")}`]);
        } else if (problems.length === 0) await printLines(stderr, ["Nothing needs you."]);
        await printLines(
          stderr,
          problems.map((problem) => `error: The inbox may lack items. ${problem}`),
        );
        if (problems.length > 0) throw new CommandFailed();
      }),
    );
}

export function addDismiss(program: Command, context: Context): void {
  program
    .command("dismiss")
    .description("hide an item of the inbox; its run, card or chain stays as it is")
    .argument("<id>", "the item's id, which starts its first line")
    .option("--json", "print the reply as JSON")
    .addHelpText("after", examples(program, "dismiss tm_3f9a1c07b2de"))
    .action((id: string, { json }: ActOptions) =>
      context.withWorkspace(async ({ panel }) =>
        report(context, { ...(await panel.dismiss(id)) }, { json, say: () => [`Dismissed ${id}.`] }),
      ),
    );
}

/** A teammate's words are quoted, so that they cannot pass for a command of ours. */
export function itemLines(
  { id, heading, title, text, commands }: InboxItem,
  command: Context["command"],
): string[] {
  const quoted = text.trim() ? cut(text.trim(), SHOWN_CHARS).split(/\r?\n/) : [];
  return [
    `${id}  ${heading}${title ? `: "${printable(title)}"` : ""}`,
    ...quoted.map((line) => `  > ${printable(line)}`),
    ...commands.map((words) => `  ${command(words)}`),
  ];
}
