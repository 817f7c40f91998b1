import type { JSX } from "preact";
import type { Snapshot } from "../../src/wire.js";
import { runHref } from "../data/route.js";
import { Section } from "../parts/layout.js";
import { mergeWords } from "../parts/remarks.js";
import { Badge, type Tone } from "../parts/status.js";

const TONES: Record<string, Tone> = { queued: "working", held: "waiting", needs_person: "bad" };

/** Shown only while something is still to land. */
export function MergeQueue({ merges }: Pick<Snapshot, "merges">): JSX.Element | null {
  if (merges.length === 0) return null;
  return (
    <Section title="Merge queue" aside="Approved work lands one commit at a time">
      <ul class="panel flush merges">
        {merges.map(({ run_id, goal, teammate, work }) => (
          <li key={run_id}>
            <div class="spread">
              <a class="clamp target" href={runHref(run_id)}>
                {goal}
              </a>
              <Badge tone={TONES[work?.merge ?? ""] ?? "quiet"}>{work && mergeWords(work)}</Badge>
            </div>
            <p class="muted">
              {teammate} · <code>{work?.branch}</code> → <code>{work?.into}</code> · {work?.changes}
            </p>
            {work?.note && <p>{work.note}</p>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
