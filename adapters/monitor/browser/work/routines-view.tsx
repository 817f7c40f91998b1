import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoutineList, Update } from "../../src/wire.js";
import { href } from "../data/route.js";
import { useResource } from "../data/use-resource.js";
import { useSend } from "../data/use-send.js";
import { useStored } from "../data/use-stored.js";
import { count, dateTime } from "../parts/format.js";
import { Empty, Facts, Loading, Notice } from "../parts/layout.js";
import { Badge } from "../parts/status.js";
import { Obstacles, refuses } from "./obstacles.js";

type Routine = RoutineList["routines"][number];

export function RoutinesView({ team }: { team: Update }): JSX.Element {
  const { value, failure, reload } = useResource<RoutineList>("/api/routines");
  useEffect(reload, [team]);
  return (
    <div class="stack">
      <h1>Routines</h1>
      {failure && <Notice tone="bad">{failure.message}</Notice>}
      {team.problems.length > 0 && (
        <Notice tone="waiting">
          The settings have a problem, so a routine may be missing.{" "}
          <a href={href("team")}>See what is wrong</a>
        </Notice>
      )}
      {!value && !failure && <Loading />}
      {value?.routines.length === 0 && (
        <Empty>
          There are no routines. Save a chain under “routines” in the settings, and it appears here.
        </Empty>
      )}
      <div class="teammates">
        {value?.routines.map((routine) => (
          <RoutineCard key={routine.name} routine={routine} team={team} />
        ))}
      </div>
    </div>
  );
}

function RoutineCard({ routine, team }: { routine: Routine; team: Update }): JSX.Element {
  const { name, description, teammates, schedule, paused, skips } = routine;
  return (
    <article class="panel stack" aria-label={name}>
      <div>
        <div class="spread">
          <h2>{name}</h2>
          {paused && <Badge tone="waiting">Paused</Badge>}
        </div>
        <p class="muted">{description}</p>
      </div>
      <Facts
        facts={{
          Steps: teammates.join(", "),
          Schedule: schedule ? (
            <code>{[schedule.cron, schedule.timezone].filter(Boolean).join(", ")}</code>
          ) : (
            "None"
          ),
          "Last firing": schedule && lastFiring(routine),
          "Next firing": schedule && nextFiring(routine, team),
          Skipped: skips > 0 ? count(skips) : null,
        }}
      />
      <StartForm routine={routine} />
    </article>
  );
}

function lastFiring({ last_firing: last }: Routine): string {
  if (!last) return "Never";
  const { at, chain_id, skipped, error } = last;
  if (skipped) return `${dateTime(at)}, skipped. ${skipped}`;
  return `${dateTime(at)}, ${error ? `failed. ${error}` : chain_id ? "started" : "starting"}`;
}

function nextFiring({ paused, next_firing: next }: Routine, { service }: Update): string {
  if (paused) return "None while it is paused";
  if (next === null) return "Never";
  if (service?.running.length === 0) return `${dateTime(next)}, if a service is running`;
  return service?.paused ? `${dateTime(next)}, if the service is resumed` : dateTime(next);
}

function StartForm({ routine: { name, inputs, obstacles } }: { routine: Routine }): JSX.Element {
  const [draft, setDraft] = useStored<Record<string, string>>(`routine ${name}`, {});
  const { send, sending, failure } = useSend();
  // A routine with no inputs has nothing to clear, so a slow double click would start it twice.
  const [isStarted, setStarted] = useState(false);
  const typed = (input: string): string => (Object.hasOwn(draft, input) && draft[input]) || "";
  const required = inputs.filter((input) => input.default === null);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (refuses(obstacles) || isStarted) return;
    const given = Object.fromEntries(inputs.map((input) => [input.name, typed(input.name)]));
    if (!(await send({ type: "start_routine", routine: name, inputs: given }))) return;
    setDraft(() => ({}));
    setStarted(true);
  }

  function write(input: string, text: string): void {
    setDraft(() => ({ ...draft, [input]: text }));
    setStarted(false);
  }

  return (
    <form class="stack start" onSubmit={submit}>
      {inputs.map((input) => (
        <label key={input.name}>
          <span>
            {input.name}
            {input.default !== null && " (optional)"} <span class="muted">{input.description}</span>
          </span>
          <textarea
            rows={1}
            required={input.default === null && !isStarted}
            placeholder={input.default ?? undefined}
            value={typed(input.name)}
            onInput={(event) => write(input.name, event.currentTarget.value)}
          />
        </label>
      ))}
      <Obstacles
        obstacles={obstacles}
        instead={["start", name, ...required.map((input) => `--input ${input.name}=TEXT`)].join(" ")}
      />
      <div class="submit">
        <button type="submit" class="button" aria-disabled={sending || isStarted || refuses(obstacles)}>
          Start now
        </button>
      </div>
      {failure && <Notice tone="bad">{failure.message}</Notice>}
      {isStarted && (
        <Notice tone="good">
          Its cards are in the lane. <a href={href("now")}>See the lane</a>
        </Notice>
      )}
    </form>
  );
}
