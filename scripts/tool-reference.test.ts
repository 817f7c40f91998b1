import { describeTools } from "@hermes-teammates/team";
import { expect, test } from "vitest";

// After changing a tool, refresh the page with: pnpm vitest run scripts --update
test("the reference page states each tool as it is declared", async () => {
  const sections = describeTools({ withRoutines: true }).map(({ name, hint, details, parameters, rules }) => {
    const rows = rules.map(({ name: argument, rule, code }) => {
      const required = parameters.required?.includes(argument) ? " (required)" : "";
      return `| \`${argument}\`${required} | ${rule} | \`${code}\` | ${parameters.properties[argument].description ?? ""} |`;
    });
    const head = ["| Argument | Must be | Or else | Notes |", "|---|---|---|---|"];
    return [`## ${name}`, "", `${hint} ${details}`.trim(), "", ...head, ...rows].join("\n");
  });
  const intro =
    "# Tool arguments\n\nThis page lists what each tool accepts, and the error for a bad argument. It is generated from the tools' declarations. [Tools](tools.md) describes their replies.";
  await expect(`${[intro, ...sections].join("\n\n")}\n`).toMatchFileSnapshot(
    "../docs/reference/tool-arguments.md",
  );
});
