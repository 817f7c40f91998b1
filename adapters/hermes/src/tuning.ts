import type { Teammate } from "@hermes-teammates/roster";
import type { Inspection } from "@hermes-teammates/team";
import type { Shim } from "./shim.js";

type Findings = Pick<Inspection, "problems" | "warnings">;

/** What `plugin/shim/tuning.py` would make of a teammate's effort and skills at its launch. */
export async function tuningFindings(
  { call }: Pick<Shim, "call">,
  { name, reasoningEffort: effort, skills: names, requiresSkills }: Teammate,
  conversation: string | null,
): Promise<Findings> {
  const about = (problem: string | null | undefined): string[] =>
    problem ? [`Teammate ${name}: ${problem}`] : [];
  const setsEffort = effort && (await call("hermes.features", {})).setsEffort;
  const ofEffort = about(setsEffort ? await call("hermes.effort_problem", { effort }) : null);
  const ofSkills = about(names && (await call("hermes.skills_problem", { conversation, names })));
  return requiresSkills
    ? { problems: ofSkills, warnings: ofEffort }
    : { problems: [], warnings: [...ofEffort, ...ofSkills] };
}

/** Its problems show only once the fallback is needed, so none of them stops a launch. */
export async function fallbackFindings(
  { call }: Pick<Shim, "call">,
  { name, fallback = [] }: Teammate,
  conversation: string | null,
): Promise<Findings> {
  const found: Findings = { problems: [], warnings: [] };
  for (const { model, route: provider } of fallback.filter(({ route }) => route)) {
    const subject = `Fallback ${model} of teammate ${name}`;
    if (!(await call("hermes.features", {})).launchFields.includes("provider")) {
      found.warnings.push(`${subject} is skipped: it has a route, and this Hermes has none for teammates.`);
      continue;
    }
    const { problem } = await call("hermes.route", { conversation, routes: true, provider, model });
    if (problem) found.problems.push(`${subject} cannot use its route, ${provider}. ${problem}`);
  }
  return found;
}
