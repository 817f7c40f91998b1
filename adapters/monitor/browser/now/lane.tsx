import type { CardView, Overview } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { runHref } from "../data/route.js";
import { gateOf } from "../data/runs.js";
import { count } from "../parts/format.js";
import { useOneTabStop } from "../parts/keys.js";
import { Empty, Section } from "../parts/layout.js";
import { Badge, type Tone } from "../parts/status.js";

const COLUMNS: { title: string; tone: Tone; statuses: CardView["status"][] }[] = [
  { title: "To do", tone: "quiet", statuses: ["todo", "scheduled", "ready"] },
  { title: "Running", tone: "working", statuses: ["running"] },
  { title: "Blocked", tone: "bad", statuses: ["blocked", "triage"] },
  { title: "Review", tone: "waiting", statuses: ["review"] },
  { title: "Done", tone: "good", statuses: ["done"] },
];

/** Says what the column's title does not. */
const REMARKS: Partial<Record<CardView["status"], string>> = {
  ready: "Ready to assign",
  scheduled: "Scheduled",
  triage: "In triage",
};

export function Lane({ lane }: Pick<Overview, "lane">): JSX.Element {
  return (
    <Section title="Lane" aside={lane.omitted > 0 && `${count(lane.omitted)} more cards are on the board`}>
      {lane.cards.length === 0 ? (
        <Empty>{lane.problem ?? "The lane has no cards. Assign work or start a routine to make some."}</Empty>
      ) : (
        <div class="lane">
          {COLUMNS.map(({ title, tone, statuses }) => {
            const cards = lane.cards.filter((card) => statuses.includes(card.status));
            return (
              <div class="column" key={title}>
                <h3>
                  <Badge tone={tone}>{title}</Badge> <span class="muted">{cards.length}</span>
                </h3>
                <Cards title={title} cards={cards} all={lane.cards} />
              </div>
            );
          })}
        </div>
      )}
    </Section>
  );
}

function Cards({ title, cards, all }: { title: string; cards: CardView[]; all: CardView[] }): JSX.Element {
  return (
    <ul aria-label={title} {...useOneTabStop<HTMLUListElement>()}>
      {cards.map((card) => (
        <Card key={`${card.board}/${card.id}`} card={card} all={all} />
      ))}
    </ul>
  );
}

function Card({ card, all }: { card: CardView; all: CardView[] }): JSX.Element {
  const { run, title } = card;
  const about = [run?.teammate, gateOf(run) ?? REMARKS[card.status]].filter(Boolean).join(" · ");
  return (
    <li class="panel card">
      {run ? <a href={runHref(run.run_id)}>{title}</a> : <span>{title}</span>}
      {about && <p class="muted">{about}</p>}
      {card.parents.map((id) => {
        const parent = all.find((other) => other.id === id && other.board === card.board);
        return (
          <p class="muted parent" key={id}>
            {parent && parent.status !== "done" ? "Waits for" : "After"} <em>{parent?.title ?? id}</em>
          </p>
        );
      })}
    </li>
  );
}
