import { createControlPanel, type TeamConfig, unattendedProblem } from "@hermes-teammates/team";
import { isAboutSetting } from "../setting-errors.js";
import type { Profile } from "../sidecar/profile.js";
import type { Finding } from "./finding.js";

const NOT_RUNNING =
  "unattended is true, but no service is running. It runs inside this profile's gateway, so start that: hermes gateway start\n" +
  "If the gateway is running, look for “teammates” in its log.";

export async function checkService(
  profile: Profile,
  { settings, roster, routines }: TeamConfig,
): Promise<Finding> {
  const { ledger } = await profile.open();
  const { running, paused } = await createControlPanel({ ledger, host: profile.host }).service();
  const since = running.map(({ started_at }) => new Date(started_at * 1000).toISOString()).join(" and ");
  const scheduled = routines.valid.filter(({ schedule }) => schedule).map(({ name }) => name);
  const isUsed = settings.unattended || running.length > 0;
  const details = [
    paused && `It is paused. ${paused} To go on, run: hermes teammates resume`,
    !isUsed && scheduled.length > 0 && `Without it, no schedule fires: ${scheduled.join(", ")}`,
    ...(isUsed ? roster.teammates.map(unattendedProblem) : []),
  ];
  return {
    summary: since ? `running since ${since}` : "not running, since unattended is false",
    problems: settings.unattended && !since ? [profile.start.cannotLaunch ?? NOT_RUNNING] : [],
    details: details.filter((detail) => typeof detail === "string"),
  };
}

export function checkRoutines({ routines: { valid, errors } }: TeamConfig): Finding {
  return { summary: valid.map(({ name }) => name).join(", ") || "none", problems: errors };
}

export async function checkNotify({ shim }: Profile, { settings, errors }: TeamConfig): Promise<Finding> {
  const { to, webhook } = settings.notify;
  const problem = to && (await shim.call("hermes.target_problem", { to }));
  const places = [to, webhook && "a webhook"].filter(Boolean).join(" and ");
  return {
    summary: places ? `${places}. To try it, run: hermes teammates notify --test` : "off",
    problems: [
      ...errors.filter((error) => isAboutSetting(error, "notify")),
      ...(problem ? [`Messages cannot reach ${to}. ${problem}`] : []),
    ],
  };
}
