import type { LaunchRequest } from "@hermes-teammates/team";

/** It starts with words of ours, since agents take a prompt that starts with "/" for a command. */
export function promptFor(
  request: LaunchRequest,
  folder: string,
  { isLoaded }: { isLoaded: boolean },
): string {
  const { teammate, goal, context, freshContext, continues } = request;
  const opening = isLoaded
    ? "Go on from your earlier work in this session."
    : `You are ${teammate}, a member of a team. Work in ${folder}. Nobody reads along, and only your last message is passed on, so put your whole answer there.`;
  const heading = isLoaded && continues?.sameTask ? "Your task is still" : "Your task";
  const told = isLoaded ? context : (freshContext ?? context);
  return [opening, told, `${heading}:\n${goal}`].filter(Boolean).join("\n\n");
}
