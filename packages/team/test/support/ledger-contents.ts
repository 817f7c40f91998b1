const DOCUMENTS = ["brief", "launch", "approval"];
const ENTRIES = ["schedule", "cursor", "first_service", "rights"];

/**
 * All that a ledger and its board hold, as read through their interfaces, one record an entry.
 * What a later format adds goes under new keys of these records, so that an older fixture still matches.
 */
export async function contentsOf(ledger, board) {
  const runs = await ledger.list({ order: "oldest" });
  const distinct = (pick) => [...new Set(runs.flatMap((run) => pick(run) ?? []))];
  const all = (values, read) => Promise.all(values.map(read));
  const cards = distinct((run) => (run.board ? run.cardId : null));
  return [
    ...(await all(runs, async (run) => ({
      run,
      result: await ledger.result(run.id),
      documents: await all(DOCUMENTS, (name) => ledger.document(run.id, name)),
      changes: await ledger.document(run.id, "changes"),
      steps: await ledger.steps(run.id),
      effects: await ledger.pendingEffects(run.id),
    }))),
    ...(await all(cards, async (id) => ({ card: await board.getCard({ board: "default", id }) }))),
    { openCards: await board.listOpenCards("default", "teammates") },
    {
      chains: await all(
        distinct((run) => run.state?.chainId),
        (id) => ledger.chain(id),
      ),
    },
    { actions: await all(["answered", "open"], (id) => ledger.action(id)) },
    { lessons: await ledger.lessons() },
    {
      stats: await ledger.stats(),
      spending: await ledger.spending(),
      entries: await all(ENTRIES, (kind) => ledger.openEntries(kind)),
      pinned: (await ledger.pinned()).map(({ id }) => id),
    },
    { events: await ledger.events(0) },
  ];
}
