import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { createConfigReader, type TeamConfig } from "@hermes-teammates/team";
import { problemsOf } from "../exit.js";
import { DATABASE_SETTING } from "./database.js";
import { mayChangeMoney } from "./money-faults.js";
import { type Project, placed, readProject } from "./project.js";

/** Gives the team's settings as its file now has them. */
export interface FollowedProject {
  (): Project;
  /** How what is in use differs from the file, for whoever shows the settings. */
  notes(): string[];
}

/**
 * Gives a function that gives the team's settings as its file now has them. An edit that brings a new problem is
 * not taken: a bad value would fall back to its default, and a bad teammate would stall its chains.
 */
export function followProject(first: Project, log: (message: string) => void): FollowedProject {
  const { path, home } = first;
  const [readKept, readEdited] = [createConfigReader(home), createConfigReader(home)];
  let [kept, stamp, said] = [first, "", ""];
  let [isJudged, isHeld] = [false, false];
  /** It stays a candidate, since its fault may be in a file that it names. */
  let edited: Project | null = null;

  let notes: string[] = [];

  function refuse(problems: string[]): void {
    if (said === problems.join()) return;
    said = problems.join();
    const note = `${path} has a fault, so its last good version stays in use.`;
    notes = [[note, ...problems].join("\n")];
    log(note);
    for (const problem of problems) log(`  ${problem}`);
  }

  /** Older settings may lack a budget that the faulty file sets, so then they start no run. */
  function inUse(): Project {
    if (!said) {
      isHeld = false;
      return kept;
    }
    if (!isJudged) {
      const wasHeld = isHeld;
      [isHeld, isJudged] = [mayChangeMoney(kept), true];
      if (isHeld && !wasHeld) log("No run starts until that is mended, since the edit may touch a budget.");
    }
    if (!isHeld) return kept;
    const budget = new Error(`${path} has a fault, and its budgets or prices may have changed.`);
    return { ...kept, settings: { ...kept.settings, budget } };
  }

  function readAgain(): Project | null {
    try {
      const project = readProject(path);
      const isSame = isDeepStrictEqual(contentOf(project), contentOf(kept));
      return isSame && !said ? null : project;
    } catch (error) {
      refuse(problemsOf(error));
      return null;
    }
  }

  function take(project: Project): void {
    const late = needsRestart(first, project);
    notes = late.length > 0 ? [`Restart to apply the change to ${late.join(" and ")}.`] : [];
    log([`Read ${path} again.`, ...notes].join(" "));
    // Only a variable that was private from the start has been kept from every child.
    const notify = late.includes("notify") ? kept.settings.notify : project.settings.notify;
    [kept, edited, said] = [{ ...project, settings: { ...project.settings, notify } }, null, ""];
  }

  const current = (): Project => {
    const now = stampOf(path);
    if (now !== stamp) [stamp, edited, isJudged] = [now, readAgain(), false];
    if (!edited) return inUse();
    const known = faultsOf(readKept(kept.settings));
    const project = edited;
    const faults = faultsOf(readEdited(project.settings)).filter((fault) => !known.includes(fault));
    if (faults.length > 0) refuse(faults.map((fault) => placed(project, fault)));
    else take(project);
    return inUse();
  };
  return Object.assign(current, { notes: () => notes });
}

/** For a control panel, which shows the notes among the settings' problems. */
export function noted(config: TeamConfig, project: (() => Project) & Partial<FollowedProject>): TeamConfig {
  return { ...config, errors: [...config.errors, ...(project.notes?.() ?? [])] };
}

function contentOf({ endpoint, providers, servers, databaseVariable, settings }: Project): unknown[] {
  return [endpoint, providers, servers, databaseVariable, { ...settings, notify: settings.notify }];
}

function faultsOf({ errors, roster }: TeamConfig): string[] {
  const ofTeammates = roster.invalid.flatMap(({ name, errors }) =>
    errors.map((error) => `teammate ${name}: ${error}`),
  );
  return [...errors, ...ofTeammates];
}

function needsRestart(first: Project, now: Project): string[] {
  return [
    !isDeepStrictEqual(first.endpoint, now.endpoint) && "endpoint",
    !isDeepStrictEqual(first.providers, now.providers) && "providers",
    !isDeepStrictEqual(first.servers, now.servers) && "mcp_servers",
    first.databaseVariable !== now.databaseVariable && DATABASE_SETTING,
    now.secretVariable && now.secretVariable !== first.secretVariable && "notify",
  ].filter((key) => typeof key === "string");
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    // Reading it will say why.
    return "unreadable";
  }
}
