// Rows as in broken-ledgers.ts. These look and then write in two steps, and go wrong only beside other calls.

const staleUpdate = (ledger) => ({
  async update(id, decide) {
    const change = decide(await ledger.get(id));
    return ledger.update(id, () => change);
  },
});

/** Hides the second newest event, as if its transaction were still open, while any create is under way. */
function lateCommits(ledger, shared) {
  shared.writing ??= 0;
  return {
    async create(...given) {
      shared.writing++;
      const runs = await ledger.create(...given);
      await new Promise(setImmediate);
      shared.writing--;
      return runs;
    },
    async events(...given) {
      const events = await ledger.events(...given);
      return shared.writing > 0 && events.length > 1 ? events.toSpliced(-2, 1) : events;
    },
  };
}

export const racyLedgers = [
  ["commits out of order", "a follower", lateCommits],
  [
    "counts, then creates",
    "never pass maxRunning",
    (ledger) => ({
      async create(runs, { maxRunning = Infinity, start } = {}) {
        const running = await ledger.count({ conversation: runs[0].conversation, statuses: ["running"] });
        return ledger.create(runs, { start, maxRunning: running < maxRunning ? undefined : 0 });
      },
    }),
  ],
  [
    "counts, then starts",
    "never pass maxRunning",
    (ledger) => ({
      async start(id, { maxRunning }) {
        const { conversation } = await ledger.get(id);
        const running = await ledger.count({ conversation, statuses: ["running"] });
        return running < maxRunning ? ledger.start(id) : null;
      },
    }),
  ],
  [
    "reads a status, then starts",
    "racing starts of one run",
    (ledger) => ({
      start: async (id) =>
        (await ledger.get(id)).status === "waiting" ? ((await ledger.start(id)) ?? ledger.get(id)) : null,
    }),
  ],
  [
    "checks onlyIf, then creates",
    "with onlyIf",
    (ledger) => ({
      create: async (runs, { onlyIf }) =>
        (await ledger.count(onlyIf.filter)) === onlyIf.count ? ledger.create(runs) : [],
    }),
  ],
  [
    "looks for a key, then creates",
    "one key",
    (ledger, holders) => ({
      async create(runs) {
        const held = runs.flatMap(({ key }) => holders[key] ?? []);
        if (held.length > 0) return held;
        const made = await ledger.create(runs.map((run) => ({ ...run, key: undefined })));
        for (const [index, { key }] of runs.entries()) if (key) holders[key] = made[index];
        return made;
      },
    }),
  ],
  ["reads a run, then writes", "updates of a run", staleUpdate],
  [
    "reads a status, then ends",
    "racing endings",
    (ledger) => ({
      async update(id, decide) {
        const wasLive = (await ledger.get(id)).status === "running";
        return ledger.update(id, (run) => ({
          ...decide(run),
          ...(wasLive && run.completedAt && { ending: undefined }),
        }));
      },
    }),
  ],
  [
    "cannot lock an entry that is not there",
    "updates of an entry",
    (ledger) => ({
      async updateEntry(kind, key, decide) {
        const existed = await ledger.entry(kind, key);
        return ledger.updateEntry(kind, key, (entry) => decide(existed && entry));
      },
    }),
  ],
  [
    "reads a chain, then writes",
    "updates of a chain",
    (ledger) => ({
      async updateChain(id, decide) {
        const change = decide(await ledger.chain(id));
        return ledger.updateChain(id, () => change);
      },
    }),
  ],
  [
    "reads a job's cost, then adds to it",
    "racing charges",
    (ledger, costs) => ({
      costOfJob: async (job) => costs[job] ?? 0,
      async update(id, decide) {
        const before = { ...costs };
        const run = await ledger.update(id, decide);
        for (const { charge } of decide(run).steps)
          costs[charge.job] = (before[charge.job] ?? 0) + charge.usd;
        return run;
      },
    }),
  ],
  [
    "looks for a lesson, then adds it",
    "one copy of a lesson",
    (ledger) => ({
      lessons: async (query) =>
        (await ledger.lessons(query)).map((one) => ({ ...one, text: one.text.split("#")[0] })),
      async addLesson({ teammate, text }) {
        const known = (await ledger.lessons({ teammate })).find((one) => one.text.startsWith(`${text}#`));
        return ledger.addLesson({ teammate, text: known?.text ?? `${text}#${crypto.randomUUID()}` });
      },
    }),
  ],
  [
    "reads an action, then takes it",
    "one taker wins",
    (ledger) => ({
      async takeAction(id, taker) {
        const isOpen = (await ledger.action(id)).takenBy === null;
        await ledger.takeAction(id, taker);
        return isOpen;
      },
    }),
  ],
  [
    "looks for a lease, then starts an epoch",
    "racing takers",
    (ledger, known) => ({
      async takeLease(owner) {
        // A call that saw no lease puts a new one in the place of whatever is there by now.
        const sawNone = !known[owner];
        const earlier = known.queue;
        known.queue = (async () => {
          await earlier;
          if (sawNone) await ledger.revokeLease(owner);
          known[owner] = true;
          return ledger.takeLease(owner);
        })();
        return known.queue;
      },
    }),
  ],
  [
    "checks a lease, then writes",
    "after its lease was revoked",
    (ledger) => ({
      async create(runs, options) {
        await ledger.create([], options);
        await new Promise(setImmediate);
        return ledger.create(runs);
      },
    }),
  ],
];
