import type { Entry } from "./entry.js";
import { located } from "./problem.js";
import type { InvalidTeammate, Roster } from "./teammate.js";
import { shown } from "./values.js";

/** What one file or setting adds to the roster. */
export interface Part {
  entries: Entry[];
  errors: string[];
  /** Names that a broken inline roster seems to define. No role file may stand in for them. */
  claimed?: string[];
  /** Why a file defines no teammate, when that is no fault. */
  skipped?: string;
  /** True for a role file whose teammate is named after it. */
  unnamed?: boolean;
}

/** Joins the inline roster and the role files, then checks what only the whole can show. */
export function assemble(inline: Part, roleFiles: Part[] = []): Roster {
  const errors = [inline, ...roleFiles].flatMap((part) => part.errors);
  const byName = new Map(inline.entries.map((entry) => [identity(entry).name, entry]));
  const inlineNames = new Set(byName.keys());
  const claimed = new Set(inline.claimed);

  for (const entry of roleFiles.flatMap((part) => part.entries)) {
    const { name, source } = identity(entry);
    const holder = byName.get(name);
    if (!holder && claimed.has(name)) {
      const message = `the inline roster seems to define ${shown(name)} too, and must be fixed first`;
      byName.set(name, { name, source, errors: [located(source, null, message)] });
    } else if (!holder) {
      byName.set(name, entry);
    } else if (inlineNames.has(name)) {
      // Even a broken inline teammate keeps its name: the role file might allow more than it does.
      errors.push(`${source}: ignored, because ${shown(name)} is also defined in ${identity(holder).source}`);
    } else {
      byName.set(name, clash(holder, entry));
    }
  }

  refuseBadReviewers(byName);
  const entries = [...byName.values()];
  return {
    teammates: entries.flatMap((entry) => ("teammate" in entry ? [entry.teammate] : [])),
    invalid: entries.flatMap((entry) => ("teammate" in entry ? [] : [entry])),
    errors,
  };
}

export function identity(entry: Entry): { name: string; source: string } {
  return "teammate" in entry ? entry.teammate : entry;
}

/** Nothing says which of two role files is meant, so a name that they define differently is refused. */
function clash(first: Entry, second: Entry): Entry {
  const { name, source } = identity(first);
  const message = `${identity(second).source}: ${shown(name)} is also defined in ${source}`;
  if ("teammate" in first && "teammate" in second && first.teammate.roleHash === second.teammate.roleHash) {
    const warnings = [...first.teammate.warnings, `${message}, in the same way`];
    return { ...first, teammate: { ...first.teammate, warnings } };
  }
  const earlier = [first, second].flatMap((entry) => ("errors" in entry ? entry.errors : []));
  return { name, source, errors: [...earlier, `${message}; rename or remove one`] };
}

/** Repeats, since refusing a teammate leaves those that it reviews without a reviewer. */
function refuseBadReviewers(byName: Map<string, Entry>): void {
  for (let changed = true; changed; ) {
    changed = false;
    for (const [name, entry] of byName) {
      const refused = reviewerFault(entry, byName);
      if (!refused) continue;
      byName.set(name, refused);
      changed = true;
    }
  }
}

function whyNoReviewer(reviewer: Entry | undefined, reviewed: Entry): string | null {
  if (!reviewer) return "is not in the roster";
  if (reviewer === reviewed) return "cannot review itself";
  if (!("teammate" in reviewer)) return "is invalid";
  return reviewer.teammate.decide
    ? "has decide; a review gives a verdict, to which no threshold applies"
    : null;
}

function reviewerFault(entry: Entry, byName: Map<string, Entry>): InvalidTeammate | null {
  if (!("teammate" in entry)) return null;
  const { name, source, review } = entry.teammate;
  if (review?.by == null) return null;
  const reviewer = byName.get(review.by);
  const fault = whyNoReviewer(reviewer, entry);
  if (!fault) return null;
  const message = `review.by names ${shown(review.by)}, who ${fault}`;
  return { name, source, errors: [located(source, entry.lineOf(["review", "by"]), message)] };
}
