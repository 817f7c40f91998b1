import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Need, Snapshot } from "../../src/wire.js";
import { href, runHref } from "../data/route.js";
import { ago, count } from "../parts/format.js";
import { Empty, Notice, Section } from "../parts/layout.js";
import { Remarks } from "../parts/remarks.js";
import { Badge, type Tone } from "../parts/status.js";
import { type Done, DoneNotice, NeedButtons } from "../work/need-buttons.js";
import { Commands, Obstacles } from "../work/obstacles.js";

/** `link` is what the way to its run is called. */
const KINDS: Record<Need["kind"], { label: string; tone: Tone; link?: string }> = {
  review: { label: "In Review", tone: "waiting", link: "Read and decide" },
  question: { label: "Question", tone: "waiting", link: "Answer" },
  failure: { label: "Did not finish", tone: "bad" },
  chain: { label: "Chain", tone: "waiting" },
  card: { label: "Card", tone: "waiting" },
  routine: { label: "Routine", tone: "bad" },
  service: { label: "Team", tone: "bad" },
  message: { label: "Message", tone: "bad" },
};
/** More would push the rest of the view out of reach. */
const SHOWN_AT_FIRST = 6;

export function Waiting({ team, showsAll }: { team: Snapshot; showsAll: boolean }): JSX.Element {
  const { items, total, problems } = team.inbox;
  const [done, setDone] = useState<Done | null>(null);
  // The inbox still has what was just dealt with, until it is next read.
  const [dealtWith, setDealtWith] = useState<string[]>([]);
  useEffect(() => setDealtWith((ids) => ids.filter((id) => items.some((item) => item.id === id))), [items]);
  const open = items.filter(({ id }) => !dealtWith.includes(id));
  const shown = showsAll ? open : open.slice(0, SHOWN_AT_FIRST);
  return (
    <Section title="Waiting for you">
      <div class="stack">
        {problems.map((problem) => (
          <Notice tone="bad" key={problem}>
            This list may lack items. {problem}
          </Notice>
        ))}
        {done && <DoneNotice done={done} />}
        {open.length + problems.length === 0 && <Empty>Nothing is waiting for you.</Empty>}
        {open.length > 0 && (
          <ul class="needs">
            {shown.map((need) => (
              <NeedCard
                key={need.id}
                need={need}
                now={team.now}
                onDone={(next) => {
                  setDone((last) => (last && last.askedAt > next.askedAt ? last : next));
                  setDealtWith((ids) => [...ids, need.id]);
                }}
              />
            ))}
          </ul>
        )}
        {shown.length < open.length && (
          <p>
            <a class="button" href={href("now", { inbox: "all" })}>
              Show {count(open.length - shown.length)} more
            </a>
          </p>
        )}
        {showsAll && total > items.length && (
          <div class="muted">
            These are the first {items.length} of {count(total)}. To list them all:
            <Commands commands={["inbox"]} />
          </div>
        )}
      </div>
    </Section>
  );
}

function NeedCard({ need, now, onDone }: { need: Need; now: number; onDone(done: Done): void }): JSX.Element {
  const { id, kind, heading, text, run_id, prospect } = need;
  const { label, tone, link = "See what happened" } = KINDS[kind];
  const run = prospect?.run;
  const title = need.title || heading;
  // The page has its own view for what that command prints.
  const isAboutSpend = need.commands.join() === "stats";
  // An approval needs no new run, so what stands in the way of a rework is said beside that.
  const obstacles = kind === "review" && !prospect?.retry_run_id ? [] : (prospect?.obstacles ?? []);
  return (
    <li class="panel need">
      <div class="spread">
        <Badge tone={tone}>{label}</Badge>
        <span class="muted">{run && ago(run.completed_at ?? run.created_at, now)}</span>
      </div>
      <div>
        <h3 class="clamp">{title}</h3>
        {need.title && <p class="muted">{heading}</p>}
      </div>
      <p class={run_id ? "clamp said" : "said"}>
        {kind === "question" ? text.replace(/^\s*QUESTION:\s*/, "") : text}
      </p>
      {run && <Remarks run={run} />}
      <Obstacles obstacles={obstacles} />
      {!run_id && !isAboutSpend && <Commands commands={need.commands} />}
      <NeedButtons title={title} prospect={prospect} itemId={id} onDone={onDone}>
        {run_id && (
          <a class="button" href={runHref(run_id)} aria-label={`${link}: ${title}`}>
            {link}
          </a>
        )}
        {isAboutSpend && (
          <a class="button" href={href("spend")}>
            See the budgets
          </a>
        )}
      </NeedButtons>
    </li>
  );
}
