import { execFileSync } from "node:child_process";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Script } from "@hermes-teammates/mock-host";
import type { RunRow } from "@hermes-teammates/team";
import { type Office, openOffice } from "../src/testing/office.js";

export type Workshop = Office & {
  /** Waits until the card is in Review for a person, after this many runs of its coder. */
  inReview(runs: number): Promise<RunRow>;
};

const GATED = ["checking", "reviewing", "sending_back", "sent_back"];

interface Plan {
  files: Record<string, string>;
  coder: Script;
  critic?: Script;
  review?: object;
}

/** A coder at work on one card, in a worktree of a real repository that holds `files`. */
export async function openWorkshop({ files, coder, critic = "", review }: Plan): Promise<Workshop> {
  const home = mkdtempSync(join(tmpdir(), "page-"));
  const repo = mkdtempSync(join(home, "repo-"));
  // Worktrees are made there.
  process.env.XDG_STATE_HOME = home;
  for (const [name, text] of Object.entries(files)) writeFileSync(join(repo, name), text);
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=Ada", "-c", "user.email=ada@example.com", ...args], { cwd: repo });
  git("init", "-qb", "main");
  git("add", ".");
  git("commit", "-qm", "Start");
  const teammates = { coder: { workspace: { repo, merge: true }, ...(review && { review }) }, critic: {} };
  const office = await openOffice(teammates, { coder, critic });
  const steps = [{ teammate: "coder", title: "Make the payment webhook idempotent" }];
  void office.team.commands.startChain({ steps }, { conversation: "chat" });
  return {
    ...office,
    async inReview(runs) {
      for (let tries = 0; tries < 2000; tries++) {
        // Git takes real time, which the virtual clock must not run ahead of.
        await Promise.all([office.clock.advance(0.01), sleep(20)]);
        const all = await office.panel.runs({ teammate: "coder" });
        const [run] = all;
        if (
          all.length === runs &&
          run?.kanban_outcome === "review" &&
          !GATED.includes(run.review?.state ?? "")
        )
          return run;
      }
      throw new Error(`It never came to Review: ${JSON.stringify(await office.panel.runs())}`);
    },
    async close() {
      await office.close();
      rmSync(home, { recursive: true });
    },
  };
}

const WEBHOOK = `import { charge } from "./billing.js";

/**
 * Handles one event from the payment provider, which may send it again.
 */
export async function onEvent(db: Database, event: PaymentEvent): Promise<number> {
  const timeout = 3000;
  await charge(db, event.customer, event.amount);
  return 200;
}
`;

const REPORT = `# A retried webhook no longer charges twice

Each event id is stored **in the same transaction** as its charge, as [the provider's guide](https://docs.example.com/webhooks#retries) advises.

## What changed

1. \`webhook.ts\` inserts the event id first, and answers 200 if it is known.
2. The notes moved to \`billing.md\`.

\`\`\`sql
CREATE UNIQUE INDEX events_id ON events (id); -- safe across workers
\`\`\`

## Measured

| Case | Workers | Deliveries | Charges before | Charges now | Median time |
|---|--:|--:|--:|--:|--:|
| One delivery | 1 | 1 | 1 | 1 | 12 ms |
| A timeout and a resend | 2 | 2 | 2 | 1 | 14 ms |

## Not done

> Old event ids are never pruned.
`;

/** A change that its reviewer sent back once. Its second round has passed the check, and waits for a person. */
export async function openReworkedChange(): Promise<Workshop & { run: RunRow }> {
  const verdicts = [
    { severity: "blocker", findings: ["webhook.ts:8 lets two workers both pass the check."] },
    { severity: "nit", findings: ["The timeout deserves a name."] },
  ];
  const usage = { tokensInput: 900, tokensCacheRead: 12_000, tokensOutput: 300, costUsd: 0.021 };
  let round = 0;
  const workshop = await openWorkshop({
    files: { "webhook.ts": WEBHOOK, "notes.md": "Billing\n\nCharges are made by webhook.\n" },
    review: { by: "critic", check: [process.execPath, "-p", "'14 tests passed'"] },
    critic: () => `Here is my verdict:\n${JSON.stringify(verdicts.shift())}`,
    coder(child) {
      const path = (name: string): string => join(String(child.request.folder), name);
      const isFirst = ++round === 1;
      const guard = isFirst ? "await db.has(event.id)" : '!(await db.insertOnce("events", event.id))';
      const code = WEBHOOK.replace("3000", "5000").replace(
        "  await charge",
        `  if (${guard}) return 200;\n  await charge`,
      );
      writeFileSync(path("webhook.ts"), round > 2 ? `${code}// Round ${round}\n` : code);
      if (isFirst) {
        renameSync(path("notes.md"), path("billing.md"));
        writeFileSync(path("flow.png"), Buffer.from([0x89, 0, 0xff, 1]));
      }
      child.step({ text: "I will read the handler first.", usage });
      child.useTool("read_file", { arguments: { path: "webhook.ts" }, result: WEBHOOK });
      child.useTool("terminal", {
        arguments: { command: "npm run migrate" },
        result: 'Missing script: "migrate"',
        failed: true,
      });
      child.step({ text: REPORT, usage });
      return REPORT;
    },
  });
  return { ...workshop, run: await workshop.inReview(2) };
}
