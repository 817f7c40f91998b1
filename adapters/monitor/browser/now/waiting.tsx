import type { CardView, RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import type { Snapshot } from "../../src/wire.js";
import { runHref } from "../data/route.js";
import { gateOf, questionOf, summaryOf } from "../data/runs.js";
import { ago } from "../parts/format.js";
import { Empty, Section } from "../parts/layout.js";
import { Remarks } from "../parts/remarks.js";
import { Badge } from "../parts/status.js";

const KINDS = {
  review: { label: "In Review", tone: "waiting", link: "Read and decide" },
  question: { label: "Question", tone: "waiting", link: "Answer" },
  blocked: { label: "Blocked", tone: "bad", link: "See what happened" },
} as const;

interface Need {
  key: string;
  kind: keyof typeof KINDS;
  title: string;
  text: string | null | undefined;
  run: RunRow | null;
}

/** Each thing that only a person can move on, once. */
export function needsOf({ lane, questions, heldUp }: Snapshot): Need[] {
  const asking = new Set(questions.map((run) => run.run_id));
  const inReview = lane.cards.filter(({ status, run }) => status === "review" && !gateOf(run));
  const blocked = lane.cards.filter(
    ({ status, run }) => (status === "blocked" || status === "triage") && !asking.has(run?.run_id ?? ""),
  );
  const unlisted = heldUp.filter(({ run_id }) => !inReview.some(({ run }) => run?.run_id === run_id));
  return [
    ...unlisted.map(
      (run): Need => ({ key: run.run_id, kind: "review", title: run.goal, text: summaryOf(run), run }),
    ),
    ...inReview.map((card) => cardNeed(card, "review", card.run?.review?.note ?? summaryOf(card.run))),
    ...questions.map(
      (run): Need => ({ key: run.run_id, kind: "question", title: run.goal, text: questionOf(run), run }),
    ),
    ...blocked.map((card) => cardNeed(card, "blocked", card.reason ?? card.run?.error)),
  ];
}

function cardNeed({ board, id, title, run }: CardView, kind: Need["kind"], text: Need["text"]): Need {
  return { key: `${board}/${id}`, kind, title, text, run };
}

export function Waiting({ team }: { team: Snapshot }): JSX.Element {
  const needs = needsOf(team);
  const unseen = team.lane.problem ? " Cards are not counted, since the lane cannot be shown." : "";
  return (
    <Section title="Waiting for you">
      {needs.length === 0 && <Empty>Nothing is waiting for you.{unseen}</Empty>}
      <ul class="needs">
        {needs.map((need) => (
          <NeedCard key={need.key} need={need} now={team.now} />
        ))}
      </ul>
    </Section>
  );
}

function NeedCard({ need: { kind, title, text, run }, now }: { need: Need; now: number }): JSX.Element {
  const { label, tone, link } = KINDS[kind];
  return (
    <li class="panel need">
      <div class="spread">
        <Badge tone={tone}>{label}</Badge>
        <span class="muted">
          {run && `${run.teammate} · ${ago(run.completed_at ?? run.created_at, now)}`}
        </span>
      </div>
      <h3 class="clamp">{title}</h3>
      <p class="clamp muted">{text}</p>
      {run && <Remarks run={run} />}
      {run ? (
        <a class="button" href={runHref(run.run_id)} aria-label={`${link}: ${title}`}>
          {link}
        </a>
      ) : (
        <p class="muted">The ledger has no run for this card. Open it on the board.</p>
      )}
    </li>
  );
}
