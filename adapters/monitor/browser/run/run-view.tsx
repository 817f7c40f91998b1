import type { RunDetail, RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Update } from "../../src/wire.js";
import { runHref } from "../data/route.js";
import { fellShort, isLive, LAST_SAID } from "../data/runs.js";
import { useResource } from "../data/use-resource.js";
import { count } from "../parts/format.js";
import { Empty, Facts, Loading, Notice, Section, Verbatim } from "../parts/layout.js";
import { Remarks } from "../parts/remarks.js";
import { Status } from "../parts/status.js";
import { Actions } from "./actions.js";
import { Diff } from "./diff.js";
import { Launch } from "./launch.js";
import { Receipt, Rounds, reviewOf } from "./record.js";

/** Shows one run and no other. A newer result on its card is linked to, and never takes its place. */
export function RunView({ id, team }: { id: string; team: Update }): JSX.Element {
  const { value: detail, failure, reload } = useResource<RunDetail>(`/api/runs/${encodeURIComponent(id)}`);
  useEffect(() => {
    if (failure || detail?.card_problem || concerns(team, detail)) reload();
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
  // A result is read once. Whatever the ledger says later, the text and the hash that is approved stay.
  const first = useRef(detail);
  if (!first.current.result) first.current = detail;
  const shown = first.current;
  const newer = run.kanban_outcome && card?.run?.run_id !== run.run_id ? card?.run : null;
  return (
    <div class="run">
      <header class="stack">
        <div class="byline">
          <Status run={run} />
          <strong>{run.teammate}</strong>
          <span class="muted">
            {[card && card.title !== run.goal && `Card: ${card.title}`, reviewOf(run)]
              .filter(Boolean)
              .join(" · ")}
          </span>
        </div>
        <h1 class="clamp">{run.goal}</h1>
      </header>
      <div class="stack wide">
        {run.error && <Notice tone="bad">{run.error}</Notice>}
        {!isLive(run) && <Result detail={shown} />}
        <OtherText title="What it wrote before that" text={detail.earlier_text} />
        <OtherText title="What it delivered after it was taken for dead" text={detail.late_text} />
        {run.review?.note && <Notice tone="waiting">{run.review.note}</Notice>}
        {run.review?.retry_run_id && (
          <Notice tone="waiting">
            <a href={runHref(run.review.retry_run_id)}>Its review</a> gave no verdict. Retry{" "}
            <code>{run.review.retry_run_id}</code> to have this result judged again.
          </Notice>
        )}
        {shown.run.result_hash !== run.result_hash && (
          <Notice tone="waiting">The ledger now has another result for this run. Reload to read it.</Notice>
        )}
        {detail.card_problem && <Notice tone="bad">{detail.card_problem}</Notice>}
        {newer && (
          <Notice tone="waiting">
            This is no longer the card's newest run. <a href={runHref(newer.run_id)}>Open the newest</a>
          </Notice>
        )}
        <Remarks run={run} />
        {run.work?.commit && <Diff runId={run.run_id} />}
        <Actions detail={detail} resultHash={shown.run.result_hash} />
        {run.progress && <Progress progress={run.progress} live={isLive(run)} />}
        <Launch launch={detail.launch} />
      </div>
      <div class="stack wide">
        {detail.rounds.length > 1 && <Rounds detail={detail} />}
        <Receipt run={run} now={team.now} />
      </div>
    </div>
  );
}

function Result({ detail: { run, result } }: { detail: RunDetail }): JSX.Element {
  return (
    <Section
      title={run.status === "needs_input" ? "Question" : fellShort(run) ? LAST_SAID : "Result"}
      aside={result && `${count(run.summary_chars)} characters, as written`}
    >
      {result ? (
        <div class="panel stack">
          <Verbatim text={result.text} />
          {result.truncated && (
            <Notice tone="waiting">The end of this text was not kept in the ledger.</Notice>
          )}
        </div>
      ) : (
        <Empty>The run left no text.</Empty>
      )}
    </Section>
  );
}

function OtherText({ title, text }: { title: string; text: string | undefined }): JSX.Element | null {
  if (!text) return null;
  return (
    <Section title={title}>
      <div class="panel">
        <Verbatim text={text} />
      </div>
    </Section>
  );
}

function Progress({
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
