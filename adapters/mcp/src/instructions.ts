import { listNames, type Reply } from "@hermes-teammates/team";
import { cut, length } from "@hermes-teammates/text";

/** Clients cut long instructions, so the calls come first and the roster is bounded. */
const MAX_ROSTER_CHARS = 1200;
const MAX_DESCRIPTION_CHARS = 120;

interface Entry {
  name: string;
  description?: string | null;
}

/** What a client shows its model before any tool is called. */
export function instructionsFor(roster: Reply, toolNames: string[]): string {
  const routines = routinesIn(roster);
  const approval = toolNames.includes("teammate_approve")
    ? "Approve a card in Review with teammate_approve {run_id}, or send it back"
    : "A person approves a card in Review. Send it back";
  return [
    "You have teammates, which work in the background and see only what you pass them.",
    "teammate_assign {teammate, goal, context?, wait_seconds: 50}; in parallel: {tasks: [{teammate, goal}], wait_seconds}",
    "teammate_wait {run_ids, wait_seconds} while a run is still working. Cancelling a wait does not stop it; teammate_stop does.",
    "teammate_chain {steps: [{title, teammate, body}], advance: true, wait_seconds} for dependent steps.",
    `${approval} with teammate_request_changes {kanban_task, feedback}. Then teammate_wait {chain_id, wait_seconds}.`,
    ...(routines.length > 0
      ? [
          `teammate_chain {routine, inputs, wait_seconds} starts a saved chain. Routines: ${listNames(routines)}.`,
        ]
      : []),
    describeTeam(roster),
  ].join("\n");
}

export function routinesIn(roster: Reply): Entry[] {
  return (roster.routines ?? []) as Entry[];
}

function describeTeam(roster: Reply): string {
  if (!roster.ok) return `The roster could not be read (${roster.error}). Try teammates_roster.`;
  const teammates = roster.teammates as Entry[];
  if (teammates.length === 0) return "There are no teammates yet. teammates_roster shows what is wrong.";
  const described = teammates.map(({ name, description }) => {
    const gist = cut((description ?? "").replace(/\s+/g, " ").trim(), MAX_DESCRIPTION_CHARS);
    return gist ? `- ${name}: ${gist}` : `- ${name}`;
  });
  const whole = ["Teammates:", ...described].join("\n");
  if (!roster.teammates_omitted && length(whole) <= MAX_ROSTER_CHARS) return whole;
  const names = teammates.map(({ name }) => name);
  while (length(names.join(", ")) > MAX_ROSTER_CHARS) names.pop();
  return `Teammates include ${names.join(", ")}. teammates_roster says more.`;
}
