import type { RunRow } from "@hermes-teammates/team";
import type { ComponentChildren, JSX } from "preact";

/** Colour has these meanings and no other, and is never the only sign of one. */
export type Tone = "working" | "waiting" | "good" | "bad" | "quiet";

export const STATUSES: Record<RunRow["status"], { label: string; tone: Tone }> = {
  running: { label: "Running", tone: "working" },
  queued: { label: "Queued", tone: "quiet" },
  waiting: { label: "Waiting to start", tone: "quiet" },
  needs_input: { label: "Asked a question", tone: "waiting" },
  succeeded: { label: "Succeeded", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  cancelled: { label: "Stopped", tone: "quiet" },
  interrupted: { label: "Interrupted", tone: "bad" },
  unknown: { label: "Outcome unknown", tone: "bad" },
};

export function Badge({ tone, children }: { tone: Tone; children: ComponentChildren }): JSX.Element {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Status({ run }: { run: RunRow }): JSX.Element {
  const { label, tone } = STATUSES[run.status];
  return <Badge tone={tone}>{label}</Badge>;
}
