import type { RunRow } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { HistoryPage, Update } from "../src/wire.js";
import { href } from "./data/route.js";
import { useResource } from "./data/use-resource.js";
import { dateTime } from "./parts/format.js";
import { Empty, Loading, Notice } from "./parts/layout.js";
import { RunTable } from "./parts/run-table.js";
import { STATUSES } from "./parts/status.js";

const STARTED = { title: "Started", cell: (run: RunRow): string => dateTime(run.created_at) };
/** The ledger keeps a queued run as a running one. */
const FILTERS = Object.entries(STATUSES).filter(([status]) => status !== "queued");

export function HistoryView({ team, params }: { team: Update; params: URLSearchParams }): JSX.Element {
  const { search = "", teammate = "", status = "", before = "" } = Object.fromEntries(params);
  const filter = { search, teammate, status };
  const [typed, setTyped] = useState(search);
  useEffect(() => setTyped(search), [search]);
  const page = useResource<HistoryPage>(`/api/runs?${new URLSearchParams({ ...filter, before })}`);
  const filtered = search + teammate + status !== "";

  // A filter may read the whole ledger, so its rows are kept current from the updates where they can be.
  const current = new Map([...team.live, ...team.recent].map((run) => [run.run_id, run]));
  const runs = page.value?.runs.map((run) => current.get(run.run_id) ?? run);
  useEffect(() => {
    const newestOfAll = !filtered && before === "";
    const stale = (id: string): boolean =>
      newestOfAll || (!current.has(id) && !!runs?.some((run) => run.run_id === id));
    if (page.failure || (team.changed?.some(stale) ?? true)) page.reload();
  }, [team]);

  function show(change: Partial<typeof filter>): void {
    const target = href("history", { ...filter, search: typed, ...change });
    if (target === location.hash) page.reload();
    else location.hash = target;
  }

  function submit(event: Event): void {
    event.preventDefault();
    show({});
  }

  const names = new Set([...team.stats.map((entry) => entry.teammate), teammate].filter(Boolean));
  const older = page.value?.older;
  return (
    <div class="stack">
      <h1>History</h1>
      <form class="filters" onSubmit={submit}>
        <label class="grow">
          Goal, summary or error
          <input type="search" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <label>
          Teammate
          <select value={teammate} onChange={(event) => show({ teammate: event.currentTarget.value })}>
            <option value="">Anyone</option>
            {[...names].map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          Status
          <select value={status} onChange={(event) => show({ status: event.currentTarget.value })}>
            <option value="">Any</option>
            {FILTERS.map(([value, { label }]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button type="submit" class="button">
          Search
        </button>
      </form>
      {page.failure && <Notice tone="bad">{page.failure.message}</Notice>}
      {!page.value && !page.failure && <Loading />}
      <div aria-busy={page.outdated}>
        {runs?.length === 0 && <Empty>{filtered || before ? "No run matches." : "No runs yet."}</Empty>}
        {runs?.[0] && <RunTable runs={runs} now={team.now} column={STARTED} />}
      </div>
      <nav class="pages" aria-label="Pages">
        {before && (
          <a class="button" href={href("history", filter)}>
            Newest
          </a>
        )}
        {older && (
          <a class="button" href={href("history", { ...filter, before: older })}>
            Older
          </a>
        )}
      </nav>
    </div>
  );
}
