import { describeTools, type ExtraTool, listNames, type Team, type TeamConfig } from "@hermes-teammates/team";
import { jsonSchema, type ToolSet, tool } from "ai";

/** The team's tools for an AI SDK agent. Nothing is validated here, so that a bad argument gets its own code. */
export function teamTools(
  { team, approve, config }: { team: Team; approve: ExtraTool; config: TeamConfig },
  conversation: string,
): ToolSet {
  const routines = config.routines.valid;
  const names: Record<string, string | false> = {
    teammate_assign: `Teammates: ${listNames(config.roster.teammates)}.`,
    teammate_chain:
      routines.length > 0 && `Routines: ${listNames(routines)}. teammates_roster gives their inputs.`,
  };
  const own = describeTools({ withRoutines: routines.length > 0 }).map(
    (described): ExtraTool => ({
      ...described,
      call: (args, caller) => team.call(described.name, args, caller),
    }),
  );
  const entries = [...own, approve].map(({ name, hint, details, parameters, call }) => [
    name,
    tool({
      description: [hint, details, names[name]].filter(Boolean).join(" "),
      inputSchema: jsonSchema(parameters),
      // The call's id is no request id: some providers give every call the same one.
      execute: (args, { abortSignal }) => call(args, { conversation, signal: abortSignal }),
    }),
  ]);
  return Object.fromEntries(entries);
}
