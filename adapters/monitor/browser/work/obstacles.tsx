import type { Obstacle } from "@hermes-teammates/team";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { TeamContext } from "../data/team-context.js";

const LEADS: Record<Obstacle["kind"], string> = {
  no_service: "New work will wait.",
  paused: "New work will wait.",
  process_gone: "No new run can start from this page.",
  over_budget: "No new run can start.",
  cannot_launch: "No new run can start.",
};

export function refuses(obstacles: readonly Obstacle[]): boolean {
  return obstacles.some((obstacle) => obstacle.refuses);
}

/** Why work would not start, each with a step that does work. `instead` does the work with no service. */
export function Obstacles({ obstacles, instead }: { obstacles: Obstacle[]; instead?: string }): JSX.Element {
  // With a service, the work would still be refused, so that comes first and alone.
  const shown = refuses(obstacles) ? obstacles.filter((obstacle) => obstacle.refuses) : obstacles;
  return (
    <>
      {shown.map(({ kind, message, commands, refuses }) => {
        const all = kind === "no_service" && instead ? [instead] : commands;
        const isOtherWay = kind === "no_service" || kind === "process_gone";
        return (
          <div key={message} class={`notice obstacle ${refuses ? "bad" : "waiting"}`} role="status">
            <p>
              <strong>{LEADS[kind]}</strong> <WithCode text={message} />
              {all.length > 0 && (isOtherWay ? " Or do it in a terminal:" : " In a terminal:")}
            </p>
            <Commands commands={all} />
          </div>
        );
      })}
    </>
  );
}

/** Whole command lines, given the words that follow the command's name. */
export function Commands({ commands }: { commands: readonly string[] }): JSX.Element {
  const name = useContext(TeamContext)?.command;
  return (
    <>
      {commands.map((words) => (
        <code class="command" key={words}>
          {name} {words}
        </code>
      ))}
    </>
  );
}

/** The team's own messages put commands and settings in backticks. */
function WithCode({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}</>;
}
