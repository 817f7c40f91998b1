import type { RunDetail } from "@hermes-teammates/team";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Update } from "../../src/wire.js";
import { fellShort, isLive } from "../data/runs.js";
import { useResource } from "../data/use-resource.js";
import { Changes, lastRoundOf } from "../diff/changes.js";
import { useComments } from "../diff/comments.js";
import { Loading, Notice, Section } from "../parts/layout.js";
import { Status } from "../parts/status.js";
import { entriesOf } from "../steps/entries.js";
import { Transcript } from "../steps/transcript.js";
import { useSteps } from "../steps/use-steps.js";
import { Actions } from "./actions.js";
import { Evidence, Findings } from "./evidence.js";
import { jumpTo } from "./jump.js";
import { Launch } from "./launch.js";
import { Notices } from "./notices.js";
import { runPath } from "./paths.js";
import { Progress } from "./progress.js";
import { Receipt, Rounds, reviewOf } from "./record.js";
import { Reader, Result } from "./result.js";

/** Shows one run and no other. A newer result on its card is linked to, and never takes its place. */
export function RunView({ id, team }: { id: string; team: Update }): JSX.Element {
  const { value: detail, failure, reload } = useResource<RunDetail>(runPath(id));
  useEffect(() => {
    // A step makes no event.
    if (failure || detail?.card_problem || (detail && isLive(detail.run)) || concerns(team, detail)) reload();
  }, [team]);
  // A card that is moved on the board makes no event.
  const card = team.lane.cards.find((one) => one.id === detail?.card?.id && one.board === detail.card.board);
  useEffect(reload, [card?.status, card?.run?.run_id]);
  return (
    <>
      {failure && <Notice tone="bad">{failure.message}</Notice>}
      {detail ? <Run detail={detail} team={team} /> : !failure && <Loading />}
    </>
  );
}

/** Whether an update touches one of the run's rounds, or adds one. */
function concerns({ changed, recent }: Update, detail: RunDetail | null): boolean {
  if (!changed || !detail) return true;
  const rounds = new Set([detail.run, ...detail.rounds].map((run) => run.run_id));
  const added = recent.filter((run) => rounds.has(run.previous_run_id ?? "")).map((run) => run.run_id);
  return changed.some((id) => rounds.has(id) || added.includes(id));
}

function Run({ detail, team }: { detail: RunDetail; team: Update }): JSX.Element {
  const { run, card } = detail;
  const id = run.run_id;
  const live = isLive(run);
  // A result is read once. Whatever the ledger says later, the text and the hash that is approved stay.
  const first = useRef(detail);
  if (!first.current.result) first.current = detail;
  const shown = first.current;
  const steps = useSteps(id, detail.step_count ?? 0, team);
  const entries = useMemo(() => steps.all && entriesOf(steps.all), [steps.all]);
  const comments = useComments(`${run.board} ${run.kanban_task ?? id}`);
  const takesComments =
    run.kanban_outcome === "review" && card?.status !== "done" && card?.status !== "archived";
  const verdict = detail.verdicts?.find(({ run_id }) => run_id === id);
  const awaitsDecision =
    run.kanban_outcome === "review" && card?.status === "review" && card.run?.run_id === id;
  const decision = awaitsDecision ? "Decide" : live || run.status === "needs_input" ? "Act" : "Outcome";
  const labels: Record<string, string> = {
    Result: run.status === "needs_input" ? "Question" : fellShort(run) ? "Text" : "Result",
    Decision: decision,
  };

  const parts: Record<string, ComponentChildren> = {
    Result: !live && (
      <>
        {verdict && <Findings verdict={verdict} />}
        <Result detail={shown} />
        <OtherText title="What it wrote before that" name={`${id}-earlier`} text={detail.earlier_text} />
        <OtherText
          title="What it delivered after it was taken for dead"
          name={`${id}-late`}
          text={detail.late_text}
        />
      </>
    ),
    Changes: (run.work?.commit || lastRoundOf(detail)) && (
      <Changes detail={detail} comments={takesComments ? comments : null} />
    ),
    Decision: (
      <Section title={decision}>
        <div class="panel stack decision">
          <Notices detail={detail} shownHash={shown.run.result_hash} />
          <Evidence detail={detail} entries={entries ?? []} />
          <Actions detail={detail} resultHash={shown.run.result_hash} comments={comments} />
        </div>
      </Section>
    ),
    Steps: Boolean(run.progress || detail.step_count) && (
      <>
        {run.progress && <Progress progress={run.progress} live={live} />}
        {Boolean(detail.step_count) && (
          <Transcript runId={id} isLive={live} entries={entries} failure={steps.failure} />
        )}
      </>
    ),
    Given: <Launch detail={detail} />,
  };
  const present = Object.entries(parts).filter(([, part]) => part);
  const view = useRef<HTMLDivElement>(null);
  return (
    <div class="run" ref={view}>
      <Heading detail={detail} />
      <nav class="jumps" aria-label="Parts of this run">
        {present.map(([name]) => (
          <button
            type="button"
            class="bare"
            key={name}
            onClick={() => jumpTo(view.current?.querySelector<HTMLElement>(`[data-part=${name}]`))}
          >
            {labels[name] ?? name}
          </button>
        ))}
      </nav>
      <div class="stack parts">
        {run.error && <Notice tone="bad">{run.error}</Notice>}
        {present.map(([name, part]) => (
          <div class="stack wide" key={name} data-part={name} tabIndex={-1}>
            {part}
          </div>
        ))}
      </div>
      <div class="stack wide">
        {detail.rounds.length > 1 && <Rounds detail={detail} />}
        <Receipt run={run} now={team.now} />
      </div>
    </div>
  );
}

function Heading({ detail: { run, card, rounds } }: { detail: RunDetail }): JSX.Element {
  // A review's goal is the gate's prompt.
  const judged = run.kind === "review" && rounds.find((one) => one.run_id === run.previous_run_id);
  const cardTitle = !judged && card && card.title !== run.goal && `Card: ${card.title}`;
  return (
    <header class="stack">
      <div class="byline">
        <Status run={run} />
        <strong>{run.teammate}</strong>
        <span class="muted">{[cardTitle, reviewOf(run)].filter(Boolean).join(" · ")}</span>
      </div>
      <h1 class="clamp">{judged ? `Review: ${card?.title ?? judged.goal}` : run.goal}</h1>
    </header>
  );
}

function OtherText({
  title,
  name,
  text,
}: {
  title: string;
  name: string;
  text: string | undefined;
}): JSX.Element | null {
  if (!text) return null;
  return (
    <Section title={title}>
      <Reader text={text} name={name} />
    </Section>
  );
}
