import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Update } from "../src/wire.js";
import type { Failure } from "./data/request.js";
import { href, type Route, useRoute } from "./data/route.js";
import { TeamContext } from "./data/team-context.js";
import { setWanted } from "./data/token.js";
import { usePlace } from "./data/use-place.js";
import { useTeam } from "./data/use-team.js";
import { HistoryView } from "./history/history-view.js";
import { NowView } from "./now/now-view.js";
import { clockTime } from "./parts/format.js";
import { useShortcuts } from "./parts/keys.js";
import { Loading, Notice } from "./parts/layout.js";
import { Badge } from "./parts/status.js";
import { RunView } from "./run/run-view.js";
import { SpendView } from "./spend/spend-view.js";
import { TeamView } from "./team-view.js";
import { AssignView } from "./work/assign-view.js";
import { RoutinesView } from "./work/routines-view.js";

const TABS = [
  { view: "now", label: "Now" },
  { view: "history", label: "History" },
  { view: "team", label: "Team" },
  { view: "routines", label: "Routines" },
  { view: "spend", label: "Spend" },
] as const;

const HEADLINES: Record<string, string> = {
  wrong_token: "This page needs its link",
  unreachable: "Not connected",
};

export function App(): JSX.Element {
  const route = useRoute();
  const { team, failure } = useTeam();
  const waiting = team?.inbox.total ?? 0;
  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Teammates` : "Teammates";
  }, [waiting]);

  useEffect(() => {
    if (failure || team) setWanted(failure && route.hash);
  }, [failure, team === null, route.hash]);

  const main = useRef<HTMLElement>(null);
  usePlace(route, main);
  useSearchKey(route, main);

  return (
    <>
      <header class="top">
        <div class="bounds">
          <span class="brand">
            <img src="./icon.svg" alt="" /> <span>Teammates</span>
          </span>
          <nav aria-label="Views">
            {TABS.map(({ view, label }) => (
              <a key={view} href={href(view)} aria-current={route.view === view && "page"}>
                {label}
                {view === "now" && waiting > 0 && (
                  <span class="pill">
                    {waiting}
                    <span class="unseen"> waiting for you</span>
                  </span>
                )}
              </a>
            ))}
          </nav>
          {failure ? (
            <Badge tone="bad">Not live</Badge>
          ) : (
            <Badge tone={team ? "good" : "quiet"}>{team ? "Live" : "Connecting"}</Badge>
          )}
          <a class="button" href={href("assign")} aria-current={route.view === "assign" && "page"}>
            Assign work
          </a>
        </div>
      </header>
      {team && failure && (
        <div class="bounds banner">
          <Notice tone="bad">
            {failure.message} This is the team as it was at {clockTime(team.now)}. {retrying(failure)}
          </Notice>
        </div>
      )}
      <main class="bounds" ref={main} tabIndex={-1}>
        {team ? (
          <TeamContext.Provider value={team}>
            <View route={route} team={team} />
          </TeamContext.Provider>
        ) : failure ? (
          <Unavailable failure={failure} />
        ) : (
          <Loading />
        )}
      </main>
    </>
  );
}

function View({ route: { view, params }, team }: { route: Route; team: Update }): JSX.Element {
  const id = params.get("id");
  if (view === "run" && id) return <RunView key={id} id={id} team={team} />;
  if (view === "history") return <HistoryView team={team} params={params} />;
  if (view === "routines") return <RoutinesView team={team} />;
  if (view === "spend") return <SpendView team={team} params={params} />;
  if (view === "assign") return <AssignView team={team} params={params} />;
  return view === "team" ? <TeamView team={team} /> : <NowView team={team} params={params} />;
}

/** From any view, the slash key leads to History's search field. */
function useSearchKey({ view }: Route, main: RefObject<HTMLElement>): void {
  const isWanted = useRef(false);
  const focus = (): void => main.current?.querySelector<HTMLElement>("[type=search]")?.focus();
  useLayoutEffect(() => {
    if (isWanted.current) focus();
    isWanted.current = false;
  }, [view]);
  useShortcuts({
    "/"() {
      isWanted.current = view !== "history";
      if (isWanted.current) location.hash = href("history");
      else focus();
    },
  });
}

function Unavailable({ failure }: { failure: Failure }): JSX.Element {
  return (
    <div class="panel stack unavailable" role="alert">
      <h1>{HEADLINES[failure.error] ?? "The team cannot be read"}</h1>
      <p class="muted">
        {failure.message} {retrying(failure)}
      </p>
    </div>
  );
}

function retrying({ error }: Failure): string {
  return error === "wrong_token" ? "" : "The page keeps trying.";
}
