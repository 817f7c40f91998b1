import type { Inbox, Work } from "@hermes-teammates/team";
import { cut } from "@hermes-teammates/text";
import { LIMITS } from "./limits.js";
import type { Panel } from "./panel.js";
import type { Snapshot } from "./wire.js";

/** In the order in which the page lists them. */
const OPEN_MERGES: Work["merge"][] = ["queued", "held", "needs_person", "waiting"];
const NO_INBOX: Inbox = { items: [], problems: ["This control panel has no inbox."] };

export async function readSnapshot(panel: Panel, command: string): Promise<Snapshot> {
  const overview = await panel.overview();
  const worktrees = (await panel.worktrees?.()) ?? [];
  const merges = OPEN_MERGES.flatMap((state) =>
    worktrees.filter(({ work, status }) => work?.merge === state && status === "succeeded"),
  );
  return {
    ...overview,
    command,
    merges,
    heldUp: worktrees.filter(({ work }) => work?.merge === "held" || work?.merge === "needs_person"),
    recent: await panel.runs({ limit: LIMITS.timelineRuns }, { short: true }),
    // Live work can be watched and stopped even while the inbox cannot be read.
    inbox: await readInbox(panel).catch((error) => ({ items: [], total: 0, problems: [error.message] })),
    service: (await panel.service?.()) ?? null,
  };
}

async function readInbox(panel: Panel): Promise<Snapshot["inbox"]> {
  const { items, problems } = (await panel.inbox?.()) ?? NO_INBOX;
  const shown = items.slice(0, LIMITS.inboxItems);
  // A board that is down would only be waited for again.
  const runIds = problems.length > 0 ? [] : shown.flatMap(({ run_id }) => run_id ?? []);
  const prospects = (await panel.prospects?.(runIds)) ?? [];
  return {
    items: shown.map((item) => ({
      ...item,
      text: cut(item.text, LIMITS.inboxTextChars),
      prospect: prospects.find(({ run }) => run.run_id === item.run_id),
    })),
    total: items.length,
    problems,
  };
}
