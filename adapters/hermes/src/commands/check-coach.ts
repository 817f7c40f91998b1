import type { TeamConfig } from "@hermes-teammates/team";
import type { Profile } from "../sidecar/profile.js";
import type { Finding } from "./finding.js";

const RESTART = "A Hermes that was started before coach was set has none of its hooks: restart it.";

/** The roster's check names a setting that cannot be read, and a coach that cannot launch. */
export async function checkCoach(
  { shim, inspections }: Profile,
  { settings, roster }: TeamConfig,
): Promise<Finding> {
  const { teammate: name, review, advise, every = 1 } = settings.coach;
  const coach = roster.teammates.find((teammate) => teammate.name === name);
  if (!coach || coach.agent) return { summary: "none", problems: [] };
  const when = advise === "both" ? "before and after" : advise;
  const jobs = [
    review && "reviews edits",
    when && `advises ${when} ${every === 1 ? "each turn" : `one turn in ${every}`}`,
  ];
  const asked = { conversation: null, routes: false, provider: null, model: null };
  const [{ parentModel }, { model }] = await Promise.all([
    shim.call("hermes.route", asked),
    inspections.inspect(coach, null),
  ]);
  const isSame = model === null || bare(model) === bare(parentModel ?? "");
  const same = `Warning: ${name} has the main agent's model${parentModel ? `, ${parentModel},` : ","} and so shares its blind spots. Give it another model.`;
  return {
    summary: `${name} ${jobs.filter(Boolean).join(", and ") || "neither reviews nor advises"}`,
    problems: [],
    details: [...(isSame ? [same] : []), RESTART],
  };
}

/** A router puts the maker's name before the model's. */
function bare(model: string): string {
  return model.slice(model.lastIndexOf("/") + 1).toLowerCase();
}
