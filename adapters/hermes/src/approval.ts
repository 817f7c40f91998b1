import type { Config } from "@hermes-teammates/team";

/** Whether a card may wait for the chat's approval. A gate's reviewer, and `coach`, are taken to have no cards of their own. */
export function needsApproval({ roster: { teammates } }: Config, coach?: string): boolean {
  const isReviewer = (name: string): boolean =>
    name === coach || teammates.some(({ review }) => review?.by === name);
  return teammates.some(({ name, review }) => !review?.approve && (review || !isReviewer(name)));
}
