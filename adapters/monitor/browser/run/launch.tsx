import type { RunDetail } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { runHref } from "../data/route.js";
import { count } from "../parts/format.js";
import { Empty, Facts, Notice, Section, Verbatim } from "../parts/layout.js";
import { toolFacts } from "../parts/tool-facts.js";

const RESUMED = {
  transcript: "It went on from its earlier messages. The context below is only what was added to them.",
  digest: "It did not have its earlier messages. Its context has a digest of that work in their place.",
};

export function Launch({ detail: { launch, run } }: { detail: RunDetail }): JSX.Element {
  return (
    <Section title="What it was given" aside={launch?.clipped.length === 0 && "Nothing was clipped"}>
      {launch ? (
        <div class="panel stack">
          {launch.clipped.map(({ part, omitted }) => (
            <Notice tone="waiting" key={part}>
              Clipped to fit: {count(omitted)} characters of <code>{part}</code>.
            </Notice>
          ))}
          {run.resumed && <p>{RESUMED[run.resumed]}</p>}
          <Facts facts={toolFacts(launch.toolsets, launch.tools)} />
          <details>
            <summary>Exact goal</summary>
            <Verbatim text={launch.goal} />
          </details>
          <details>
            <summary>Exact context</summary>
            {launch.context ? <Verbatim text={launch.context} /> : <p class="muted">It had none.</p>}
          </details>
          {launch.earlier?.map(({ run_id, goal, context }) => (
            <details key={run_id}>
              <summary>
                Carried over from <code>{run_id}</code>
              </summary>
              <div class="stack">
                <Verbatim text={goal} />
                {context && <Verbatim text={context} />}
                <a class="target" href={runHref(run_id)}>
                  That run's steps and result
                </a>
              </div>
            </details>
          ))}
        </div>
      ) : (
        <Empty>No launch is on record: the run has not begun, or was imported.</Empty>
      )}
    </Section>
  );
}
