import type { RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { Facts, Section, Verbatim } from "../parts/layout.js";

export function Progress({
  progress,
  live,
}: {
  progress: NonNullable<RunRow["progress"]>;
  live: boolean;
}): JSX.Element {
  return (
    <Section title={live ? "So far" : "How far it came"}>
      <div class="panel stack">
        <Facts facts={{ "Latest tools": toolTrail(progress.tools) || "None" }} />
        {progress.latest_text && <Verbatim text={progress.latest_text} />}
      </div>
    </Section>
  );
}

/** Such as "read_file ×3 → patch". */
function toolTrail(tools: string[]): string {
  const streaks: { tool: string; times: number }[] = [];
  for (const tool of tools) {
    const last = streaks.at(-1);
    if (last?.tool === tool) last.times++;
    else streaks.push({ tool, times: 1 });
  }
  return streaks.map(({ tool, times }) => (times > 1 ? `${tool} ×${times}` : tool)).join(" → ");
}
