import type { Config } from "@hermes-teammates/team";

/** Whether a card may wait for the chat's approval. A gate's reviewer is taken to have no cards of its own. */
export function needsApproval({ roster: { teammates } }: Config): boolean {
  const isReviewer = (name: string): boolean => teammates.some(({ review }) => review?.by === name);
  return teammates.some(({ name, review }) => !review?.approve && (review || !isReviewer(name)));
}
