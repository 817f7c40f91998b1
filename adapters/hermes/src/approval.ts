import type { TeamConfig } from "@hermes-teammates/team";

/** Whether a card may wait for the chat's approval. A gate's reviewer, and the coach, are taken to have no cards of their own. */
export function needsApproval({ roster: { teammates }, settings }: TeamConfig): boolean {
  const isReviewer = (name: string): boolean =>
    name === settings.coach.teammate || teammates.some(({ review }) => review?.by === name);
  return teammates.some(({ name, review }) => !review?.approve && (review || !isReviewer(name)));
}
