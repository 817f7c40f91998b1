import type { RunDetail } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { count } from "../parts/format.js";
import { Empty, Facts, Notice, Section, Verbatim } from "../parts/layout.js";
import { toolFacts } from "../parts/tool-facts.js";

export function Launch({ launch }: Pick<RunDetail, "launch">): JSX.Element {
  return (
    <Section title="What it was given" aside={launch?.clipped.length === 0 && "Nothing was clipped"}>
      {launch ? (
        <div class="panel stack">
          {launch.clipped.map(({ part, omitted }) => (
            <Notice tone="waiting" key={part}>
              Clipped to fit: {count(omitted)} characters of <code>{part}</code>.
            </Notice>
          ))}
          <Facts facts={toolFacts(launch.toolsets, launch.tools)} />
          <details>
            <summary>Exact goal</summary>
            <Verbatim text={launch.goal} />
          </details>
          <details>
            <summary>Exact context</summary>
            {launch.context ? <Verbatim text={launch.context} /> : <p class="muted">It had none.</p>}
          </details>
        </div>
      ) : (
        <Empty>No launch is on record: the run has not begun, or was imported.</Empty>
      )}
    </Section>
  );
}
