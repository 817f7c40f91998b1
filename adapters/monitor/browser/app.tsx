import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Update } from "../src/wire.js";
import type { Failure } from "./data/request.js";
import { href, type Route, useRoute } from "./data/route.js";
import { useTeam } from "./data/use-team.js";
import { HistoryView } from "./history-view.js";
import { NowView } from "./now/now-view.js";
import { needsOf } from "./now/waiting.js";
import { clockTime } from "./parts/format.js";
import { Loading, Notice } from "./parts/layout.js";
import { Badge } from "./parts/status.js";
import { RunView } from "./run/run-view.js";
import { TeamView } from "./team-view.js";

const TABS = [
  { view: "now", label: "Now" },
  { view: "history", label: "History" },
  { view: "team", label: "Team" },
] as const;

const HEADLINES: Record<string, string> = {
  wrong_token: "This page needs its link",
  unreachable: "Not connected",
};

export function App(): JSX.Element {
  const route = useRoute();
  const { team, failure } = useTeam();
  const waiting = team ? needsOf(team).length : 0;
  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Teammates` : "Teammates";
  }, [waiting]);

  // The link that was followed is gone, so the keyboard goes on from the top of the new view.
  const main = useRef<HTMLElement>(null);
  const place = [route.view, route.params.get("id"), route.params.get("before")].join();
  const lastPlace = useRef(place);
  useLayoutEffect(() => {
    if (lastPlace.current === place) return;
    lastPlace.current = place;
    main.current?.focus();
    scrollTo(0, 0);
  }, [place]);

  return (
    <>
      <header class="top">
        <div class="bounds">
          <span class="brand">
            <img src="/icon.svg" alt="" /> <span>Teammates</span>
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
          <View route={route} team={team} />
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
  return view === "team" ? <TeamView team={team} /> : <NowView team={team} />;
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
