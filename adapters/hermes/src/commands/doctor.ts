import { existsSync, readFileSync } from "node:fs";
import { printable, type Writer } from "@hermes-teammates/cli";
import { type Config, readinessOf, type TeamConfig } from "@hermes-teammates/team";
import { adviceFor, howToEnable, toolFindings } from "../advice.js";
import { needsApproval } from "../approval.js";
import { SET_UP_WITH } from "../install/paths.js";
import { isAboutSetting } from "../setting-errors.js";
import type { Profile } from "../sidecar/profile.js";
import { fallbackFindings, tuningFindings } from "../tuning.js";
import { checkBudgets } from "./check-budgets.js";
import { checkCoach } from "./check-coach.js";
import { checkNotify, checkRoutines, checkService } from "./check-service.js";
import type { Finding } from "./finding.js";

const STARTER_ROSTER = `plugins:
  entries:
    hermes-teammates:
      settings:
        teammates:
          scout: {description: Finds facts, instructions: Cite your sources.}`;

/** Prints each check, and says whether all passed. A sidecar that runs has proved its packages already. */
export async function doctor(profile: Profile, write: Writer): Promise<boolean> {
  const config = await profile.config();
  const checks: Record<string, () => Finding | Promise<Finding>> = {
    node: () => ({ summary: `${process.version} at ${process.execPath}`, problems: [] }),
    packages: checkPackages,
    hermes: () => checkHermes(profile),
    ledger: () => checkLedger(profile),
    roster: () => checkRoster(profile, config),
    toolsets: () => checkToolsets(profile, config),
    budgets: () => checkBudgets(profile, config),
    coach: () => checkCoach(profile, config),
    lane: () => checkLane(profile, config),
    routines: () => checkRoutines(config),
    service: () => checkService(profile, config),
    notify: () => checkNotify(profile, config),
  };
  let healthy = true;
  for (const [name, check] of Object.entries(checks)) {
    const {
      summary,
      problems,
      details = [],
    } = await Promise.resolve()
      .then(check)
      .catch((error: Error): Finding => ({ summary: "", problems: [error.message] }));
    const lines =
      problems.length === 0
        ? [`ok       ${name}: ${summary}`]
        : problems.map((problem) => `PROBLEM  ${name}: ${problem}`);
    for (const line of [...lines, ...details.map((detail) => `         - ${detail}`)])
      await write(`${line.split("\n").map(printable).join("\n           ")}\n`);
    healthy &&= problems.length === 0;
  }
  return healthy;
}

function checkPackages(): Finding {
  const setUpWith = existsSync(SET_UP_WITH) ? readFileSync(SET_UP_WITH, "utf8") : process.version;
  const changed = setUpWith.split(".")[0] !== process.version.split(".")[0];
  return {
    summary: "installed, and SQLite opens",
    problems: changed
      ? [`Node has changed from ${setUpWith} to ${process.version}. Run: hermes teammates setup`]
      : [],
  };
}

async function checkHermes({ shim }: Profile): Promise<Finding> {
  return { summary: "has every part that the plugin uses", problems: await shim.call("hermes.missing", {}) };
}

async function checkLedger(profile: Profile): Promise<Finding> {
  const { ledger, importProblem } = await profile.open();
  const damage = (await ledger.verify()).map((fault) => `${fault} Restore a backup, or move the file away.`);
  if (damage.length > 0) return { summary: "", problems: damage };
  return {
    summary: `${await ledger.count()} runs in ${profile.ledgerPath}`,
    problems: importProblem ? [importProblem] : [],
  };
}

async function checkRoster(profile: Profile, config: TeamConfig): Promise<Finding> {
  const host = { ...profile.host, runnerFor: profile.agents({ handshake: true }) };
  const { roster, routines, errors } = config;
  const found = await Promise.all(
    roster.teammates.map(async (one) => ({
      ...(await readinessOf(host, one, null, {}, config)),
      name: one.name,
    })),
  );
  const own = roster.teammates.filter(({ agent }) => !agent);
  const tunings = await Promise.all(own.map((one) => tuningFindings(profile.shim, one, null)));
  const fallbacks = await Promise.all(own.map((one) => fallbackFindings(profile.shim, one, null)));
  const problems = [
    // Other checks name the rest.
    ...errors.filter((error) => !routines.errors.includes(error) && !isAboutSetting(error, "notify")),
    ...roster.invalid.map(({ name, errors: why }) => `Teammate ${name} is invalid: ${why.join(" ")}`),
    ...[...found, ...fallbacks].flatMap((one) => one.problems),
  ];
  if (problems.length + roster.teammates.length === 0)
    problems.push(`There is no teammate. Add one to config.yaml:\n${STARTER_ROSTER}`);
  const details = found.flatMap(({ name, can_launch, model, tools, agent, warnings }) => {
    if (!can_launch) return `${name} cannot launch`;
    if (agent) return [`${name} is the outside agent ${agent}, on ${model ?? "its own model"}`, ...warnings];
    return `${name} runs on ${model ?? "the chat's model"} with ${tools ? tools.join(", ") || "no tools" : "tools that Hermes does not list"}`;
  });
  details.push(...[...tunings, ...fallbacks].flatMap(({ warnings }) => warnings));
  const summary = roster.teammates.length === 1 ? "1 teammate" : `${roster.teammates.length} teammates`;
  return { summary, problems: [...new Set(problems)], details };
}

async function checkToolsets({ inspections }: Profile, config: TeamConfig): Promise<Finding> {
  const { teammates } = config.roster;
  const offers = await inspections.offersByPlatform();
  const withTeam = offers.filter(({ tools }) => tools.includes("teammate_assign"));
  if (withTeam.length === 0) {
    const fix = offers[0] && howToEnable(offers[0], "teammates");
    return { summary: "", problems: [`No chat is offered the teammates' tools. ${fix}`] };
  }
  const work = { teammates, needsApproval: !config.settings.parent_approves && needsApproval(config) };
  // The roster's check has named these already.
  const refusals = teammates.flatMap((one) =>
    withTeam.slice(0, 1).flatMap((offer) => toolFindings(offer, one).problems),
  );
  const problems = withTeam.flatMap((offer) =>
    adviceFor(offer, work)
      .filter((advice) => !refusals.includes(advice))
      .map((advice) => `(${offer.platform}) ${advice}`),
  );
  return { summary: `checked on ${withTeam.map(({ platform }) => platform).join(", ")}`, problems };
}

async function checkLane({ board }: Profile, { settings: { lane } }: Config): Promise<Finding> {
  const name = await board.findBoard(null);
  if (!name)
    return { summary: "", problems: ["There is no current board. Run: hermes kanban boards switch default"] };
  const clash = `The lane "${lane}" is also a profile, whose worker would take its cards. Rename it in the plugin's settings:\nlane: ${lane}-lane`;
  return {
    summary: `"${lane}" on board ${name}, with ${(await board.listOpenCards(name, lane)).length} open cards`,
    problems: (await board.isDispatched(lane)) ? [clash] : [],
  };
}
