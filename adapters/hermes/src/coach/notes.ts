import type { FullLedger } from "@hermes-teammates/ledger";

/** What a coach keeps for a conversation between turns. Stored, so a field may be added but never changed. */
export interface Notes {
  /** How many of its turns have called tools. */
  toolTurns: number;
  forAgent: string[];
  /** What went wrong after the last reply was sent. */
  forUser: string[];
  /** Still true when a turn begins, it means that the last review died with its process. */
  isReviewing: boolean;
}

const KIND = "coach";
const NONE: Notes = { toolTurns: 0, forAgent: [], forUser: [], isReviewing: false };

/** Lays what `decide` gives over the conversation's notes, and gives them as they were. In the ledger, they outlive Hermes. */
export async function changeNotes(
  ledger: Pick<FullLedger, "updateEntry">,
  conversation: string,
  decide: (notes: Notes) => Partial<Notes>,
): Promise<Notes> {
  let before = NONE;
  await ledger.updateEntry(KIND, conversation, (entry) => {
    before = (entry?.value as Notes | undefined) ?? NONE;
    const value = { ...before, ...decide(before) };
    // Closed, so that `prune` takes the notes of a chat that nobody came back to.
    return JSON.stringify(value) === JSON.stringify(before) ? null : { value, closed: true };
  });
  return before;
}
