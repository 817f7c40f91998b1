import type { LaunchRequest } from "@hermes-teammates/team";
import type { Offer } from "./shim.js";
import { planTools, type ToolPlan } from "./tool-plan.js";

/** A child with no chat gets the toolsets that it names or that its rules need, if `offer` has them, and no other. */
export function planUnattended(
  request: Pick<LaunchRequest, "teammate" | "toolsets" | "tools" | "unattended">,
  offer: Offer,
): ToolPlan & { toolsets: string[] } {
  const { toolsets, rules } = planTools(request, offer);
  const beyond = (toolsets ?? []).filter((name) => !Object.hasOwn(offer.toolsets, name));
  if (beyond.length === 0) return { toolsets: toolsets ?? [], rules };
  const subject = `Teammate ${request.teammate} needs the toolset ${beyond.join(", ")}`;
  throw new Error(
    request.unattended?.toolsets
      ? `${subject}, which the chat that asked for this work does not have.`
      : `${subject}, which is misspelt or not enabled for the CLI. For the fix, run: hermes teammates doctor`,
  );
}
