import type { RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { HistoryPage, Update } from "../../src/wire.js";
import { href, replaceRoute } from "../data/route.js";
import { useResource } from "../data/use-resource.js";
import { counted, dateTime } from "../parts/format.js";
import { moveFocus, useShortcuts } from "../parts/keys.js";
import { Empty, Loading, Notice } from "../parts/layout.js";
import { RunTable } from "../parts/run-table.js";
import { type Filter, filterOf, queryOf } from "./filter.js";
import { Filters } from "./filters.js";

const STARTED = { title: "Started", cell: (run: RunRow): string => dateTime(run.created_at) };

export function HistoryView({ team, params }: { team: Update; params: URLSearchParams }): JSX.Element {
  const filter = filterOf(params);
  const before = params.get("before") ?? "";
  const page = useResource<HistoryPage>(`/api/runs?${queryOf(filter, before)}`);
  const filtered = Object.values(filter).some(Boolean);

  // A filter may read the whole ledger, so its rows are kept current from the updates where they can be.
  const current = new Map([...team.live, ...team.recent].map((run) => [run.run_id, run]));
  const runs = page.value?.runs.map((run) => ({ ...(current.get(run.run_id) ?? run), match: run.match }));
  useEffect(() => {
    const newestOfAll = !filtered && before === "";
    const stale = (id: string): boolean =>
      newestOfAll || (!current.has(id) && !!runs?.some((run) => run.run_id === id));
    if (page.failure || (team.changed?.some(stale) ?? true)) page.reload();
  }, [team]);

  const tally = useRef<HTMLParagraphElement>(null);
  function show(next: Filter, isSearch: boolean): void {
    // From there the rows are one key away, and the shortcuts work.
    if (isSearch) tally.current?.focus();
    const target = href("history", next);
    if (target === location.hash) page.reload();
    else if (isSearch) location.hash = target;
    else replaceRoute(target);
  }

  const { newer = null, older = null, total = null } = page.value ?? {};
  const pageAt = (place: string): string => href("history", { ...filter, before: place });
  const turnTo = (place: string | null): void => {
    if (place !== null && !page.outdated) location.hash = pageAt(place);
  };
  useShortcuts({
    n: () => turnTo(older),
    p: () => turnTo(newer),
    j: () => moveFocus(document.querySelector(".runs"), 1),
    k: () => moveFocus(document.querySelector(".runs"), -1),
  });

  const names = new Set([...team.stats.map((entry) => entry.teammate), filter.teammate].filter(Boolean));
  return (
    <div class="stack">
      <h1>History</h1>
      <Filters filter={filter} teammates={[...names]} show={show} />
      {page.failure && <Notice tone="bad">{page.failure.message}</Notice>}
      {!page.value && !page.failure && <Loading />}
      <div class="spread muted">
        <p role="status" class="tally" tabIndex={-1} ref={tally}>
          {total !== null && !page.outdated && (
            <strong>{counted(total, filtered ? "matching run" : "run")}</strong>
          )}
        </p>
        <p class="keys">
          <kbd>/</kbd> search <kbd>j</kbd> <kbd>k</kbd> rows <kbd>n</kbd> older <kbd>p</kbd> newer
        </p>
      </div>
      <div aria-busy={page.outdated}>
        {runs?.length === 0 && <Empty>{filtered || before ? "No run matches." : "No runs yet."}</Empty>}
        {runs?.[0] && <RunTable runs={runs} now={team.now} column={STARTED} search={filter.search} />}
      </div>
      <nav class="pages" aria-label="Pages">
        {newer && (
          <a class="button" href={pageAt("")}>
            Newest
          </a>
        )}
        {newer !== null && (
          <a class="button" href={pageAt(newer)} aria-keyshortcuts="p">
            Newer
          </a>
        )}
        {older && (
          <a class="button" href={pageAt(older)} aria-keyshortcuts="n">
            Older
          </a>
        )}
      </nav>
    </div>
  );
}
