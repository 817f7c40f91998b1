import type { Board } from "@hermes-teammates/lane";
import type { Ledger, RunChange } from "@hermes-teammates/ledger";
import { printableText } from "@hermes-teammates/text";
import { overriding } from "../overriding.js";
import type { Mask } from "./mask.js";

// All text leaves the team through these, a reply or the log, and each is masked as a whole. Ids and names
// are left as they are, since they must still match.

/** The ledger, with known secrets masked in whatever is written to it. */
export function maskedLedger<State, Effect>(
  ledger: Ledger<State, Effect>,
  mask: Mask,
): Ledger<State, Effect> {
  const maskChange = (change: RunChange<State, Effect> | null): typeof change =>
    change && { ...mask(change), ...(change.details && { details: maskText(change.details, mask) }) };
  const updateEntry = ledger.updateEntry?.bind(ledger);
  return overriding(ledger, {
    create: (runs, options) =>
      ledger.create(
        runs.map((run) => maskText(run, mask)),
        options,
      ),
    update: (id, decide, ...options) => ledger.update(id, (run) => maskChange(decide(run)), ...options),
    saveChain: (chain, ...options) => ledger.saveChain({ ...chain, plan: mask(chain.plan) }, ...options),
    ...(updateEntry && {
      updateEntry: (kind, key, decide, options) =>
        updateEntry(kind, key, (entry) => mask(decide(entry)), options),
    }),
    addLesson: (lesson, ...options) => ledger.addLesson({ ...lesson, text: mask(lesson.text) }, ...options),
    postAction: (action) => ledger.postAction({ ...action, request: mask(action.request) }),
    answerAction: (id, answer) => ledger.answerAction(id, mask(answer)),
  });
}

/** The board, with text masked and made inert: other programs print a card as it is. */
export function maskedBoard(board: Board, mask: Mask): Board {
  const safe = (text: string): string => printableText(mask(text));
  return overriding(board, {
    createCard: (card) => board.createCard({ ...card, title: safe(card.title), body: safe(card.body) }),
    requestReview: (card, claim, handOff) =>
      board.requestReview(card, claim, { ...handOff, summary: safe(handOff.summary) }),
    block: (card, claim, reason) => board.block(card, claim, safe(reason)),
    approve: (card, attempt, note) => board.approve(card, attempt, safe(note)),
    comment: (card, comment) => board.comment(card, { ...comment, body: safe(comment.body) }),
  });
}

const TEXT_FIELDS = ["goal", "documents", "progress", "state"];

function maskText<Fields extends object>(fields: Fields, mask: Mask): Fields {
  const masked = Object.entries(fields).map(([key, value]) => [
    key,
    TEXT_FIELDS.includes(key) ? mask(value) : value,
  ]);
  return Object.fromEntries(masked);
}
