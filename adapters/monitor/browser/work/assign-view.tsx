import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ObstacleList, Update } from "../../src/wire.js";
import { href, replaceRoute } from "../data/route.js";
import { useResource } from "../data/use-resource.js";
import { useSend } from "../data/use-send.js";
import { useStored } from "../data/use-stored.js";
import { Empty, Notice } from "../parts/layout.js";
import { Obstacles, refuses } from "./obstacles.js";

export function AssignView({ team, params }: { team: Update; params: URLSearchParams }): JSX.Element {
  const chosen = team.teammates.find(({ name }) => name === params.get("teammate")) ?? team.teammates[0];
  return (
    <div class="stack narrow">
      <h1>Assign work</h1>
      {chosen ? (
        <AssignForm team={team} teammate={chosen.name} about={String(chosen.definition.description ?? "")} />
      ) : (
        <Empty>
          No teammate is known here. Add one to the settings, and open the page with those settings.
        </Empty>
      )}
    </div>
  );
}

function AssignForm({
  team,
  teammate,
  about,
}: {
  team: Update;
  teammate: string;
  about: string;
}): JSX.Element {
  const [draft, setDraft] = useStored<{ title?: string; body?: string }>("assign", {});
  const { title = "", body = "" } = draft;
  const { send, sending, failure } = useSend();
  const [added, setAdded] = useState<string | null>(null);
  const ahead = useResource<ObstacleList>(`/api/obstacles?${new URLSearchParams({ teammate })}`);
  useEffect(ahead.reload, [team]);
  const obstacles = ahead.outdated ? [] : (ahead.value?.obstacles ?? []);
  const isClosed = refuses(obstacles) || title.trim() === "";

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isClosed) return;
    setAdded(null);
    if (!(await send({ type: "assign", teammate, title, body }))) return;
    setDraft(() => ({}));
    setAdded(`“${title}” is in the lane for ${teammate}.`);
  }

  return (
    <form class="panel stack" onSubmit={submit}>
      <label>
        Teammate
        <select
          value={teammate}
          onChange={(event) => replaceRoute(href("assign", { teammate: event.currentTarget.value }))}
        >
          {team.teammates.map(({ name }) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {about && <p class="muted about">{about}</p>}
      <label>
        What to do
        <input
          value={title}
          onInput={(event) => setDraft(() => ({ ...draft, title: event.currentTarget.value }))}
        />
      </label>
      <label>
        Details (optional)
        <textarea
          rows={6}
          value={body}
          onInput={(event) => setDraft(() => ({ ...draft, body: event.currentTarget.value }))}
        />
      </label>
      <Obstacles obstacles={obstacles} instead={`run ${teammate} GOAL`} />
      <div class="submit">
        <button type="submit" class="button primary" aria-disabled={isClosed || sending}>
          Assign
        </button>
        <span class="muted">
          {sending ? "Sending…" : "Adds a card, which a service starts. Its result comes to Review."}
        </span>
      </div>
      {failure && <Notice tone="bad">{failure.message}</Notice>}
      {added && (
        <Notice tone="good">
          {added} <a href={href("now")}>See the lane</a>
        </Notice>
      )}
    </form>
  );
}
