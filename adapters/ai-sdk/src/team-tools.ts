import { describeTools, type ExtraTool, type Team } from "@hermes-teammates/team";
import { jsonSchema, type ToolSet, tool } from "ai";

/** The team's tools for an AI SDK agent. Nothing is validated here, so that a bad argument gets its own code. */
export function teamTools(
  { team, approve, names }: { team: Team; approve: ExtraTool; names: string },
  conversation: string,
): ToolSet {
  const own = describeTools().map(
    (described): ExtraTool => ({
      ...described,
      call: (args, caller) => team.call(described.name, args, caller),
    }),
  );
  const entries = [...own, approve].map(({ name, hint, details, parameters, call }) => [
    name,
    tool({
      description: [hint, details, name === "teammate_assign" && `Teammates: ${names}.`]
        .filter(Boolean)
        .join(" "),
      inputSchema: jsonSchema(parameters),
      // The call's id is no request id: some providers give every call the same one.
      execute: (args, { abortSignal }) => call(args, { conversation, signal: abortSignal }),
    }),
  ]);
  return Object.fromEntries(entries);
}
