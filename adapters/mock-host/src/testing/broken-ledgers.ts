// Each row has a flaw, words from the name of the case that must catch it, and the methods that have the flaw.

const without = (method, option) => (ledger) => ({
  [method]: (first, options) => ledger[method](first, { ...options, [option]: undefined }),
});
const inQuery = (change) => (ledger) => ({
  list: (query = {}) => ledger.list({ ...query, ...change(query) }),
  count: (query = {}) => ledger.count({ ...query, ...change(query) }),
});
const inChange = (alter) => (ledger) => ({
  update: (id, decide, options) =>
    ledger.update(
      id,
      (run) => {
        const change = decide(run);
        return change && { ...change, ...alter(change) };
      },
      options,
    ),
});
const inAnswer = (method, alter) => (ledger) => ({
  [method]: async (...given) => alter(await ledger[method](...given)),
});
const reversed = (method) => inAnswer(method, (list) => list.toReversed());
const inCharge = (alter) =>
  inChange(({ steps }) => ({ steps: steps?.map((step) => ({ ...step, charge: alter(step.charge) })) }));
const sortedKeys = (value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

export const brokenLedgers = [
  [
    "rounds times",
    "its defaults",
    inAnswer("get", (run) => run && { ...run, createdAt: Math.round(run.createdAt) }),
  ],
  [
    "creates one by one",
    "all or none",
    (ledger) => ({
      create: async (runs) => (await Promise.all(runs.map((run) => ledger.create([run])))).flat(),
    }),
  ],
  ["ignores onlyIf", "a taken key", without("create", "onlyIf")],
  ["starts past the cap", "maxRunning cancels", without("start", "maxRunning")],
  [
    "restores without the hash",
    "restored as given",
    (ledger) => ({ restore: (run) => ledger.restore({ ...run, resultHash: null }) }),
  ],
  ["reads once closed", "a closed ledger", (ledger) => ({ get: (id) => ledger.get(id).catch(() => null) })],
  [
    "wraps what decide throws",
    "only what it names",
    (ledger) => ({
      update: (...given) =>
        ledger.update(...given).catch((cause) => Promise.reject(new Error("Failed", { cause }))),
    }),
  ],
  [
    "always ends now",
    "ends once",
    inChange(({ ending }) => ({ ending: ending && { ...ending, completedAt: undefined } })),
  ],
  [
    "replaces a receipt",
    "receipt is merged",
    inChange(({ receipt }) => ({ receipt: { tokensInput: null, ...receipt } })),
  ],
  ["reverses effects", "effects keep", reversed("pendingEffects")],
  [
    "cuts by code units",
    "cut by code points",
    inAnswer("result", (whole) => ({ ...whole, text: whole.text.slice(0, 262_144) })),
  ],
  [
    "drops NUL",
    "lone surrogates",
    inChange(({ ending }) => ({ ending: ending && { ...ending, error: ending.error.replace("\0", "") } })),
  ],
  ["sorts keys", "keys in order", inAnswer("document", sortedKeys)],
  [
    "takes an empty field for none",
    "every field",
    inQuery(({ cardId }) => ({ cardId: cardId || undefined })),
  ],
  ["forgets an old name", "withoutNextRun", inQuery(() => ({ withoutSequel: undefined }))],
  ["includes until", "spans of time", inQuery(({ until }) => ({ until: until && until + 0.001 }))],
  [
    "sorts by the clock",
    "clock goes back",
    inAnswer("list", (runs) => runs.toSorted((a, b) => a.createdAt - b.createdAt)),
  ],
  [
    "ends a list at a pruned run",
    "after a pruned run",
    (ledger) => ({ list: async (query) => ((await ledger.get(query.after.id)) ? ledger.list(query) : []) }),
  ],
  ["takes % for anything", "folds case", inQuery(({ search }) => ({ search: search.replace(/^%$/, "") }))],
  [
    "searches summaries",
    "whole result",
    inChange(({ ending }) => ({ ending: { ...ending, result: ending.result.slice(0, 8000) } })),
  ],
  [
    "finds no part of an id",
    "telling part",
    inQuery(({ search }) => ({ search: search.replace(/^\w{6}$/, "$&!") })),
  ],
  [
    "takes unknown for zero",
    "median",
    inChange(({ receipt }) => ({ receipt: { ...receipt, durationSeconds: receipt.durationSeconds ?? 0 } })),
  ],
  ["ignores a page's start", "count from 1", without("steps", "after")],
  ["takes no price for free", "never free", inCharge((charge) => ({ ...charge, usd: charge.usd ?? 0 }))],
  ["rounds a charge's time", "grouped by", inCharge((charge) => ({ ...charge, at: Math.round(charge.at) }))],
  [
    "restores for free",
    "outlives",
    (ledger) => ({ restore: (run) => ledger.restore({ ...run, receipt: {} }) }),
  ],
  [
    "repeats an event",
    "events tell",
    (ledger) => ({ events: (after, limit) => ledger.events(after - 1, limit) }),
  ],
  ["reverses actions", "posted once", reversed("openActions")],
  [
    "never stops a listener",
    "a listener",
    (ledger) => ({ onAction: (listener) => ledger.onAction(listener) && (() => {}) }),
  ],
  [
    "never closes a chain",
    "replaced whole",
    (ledger) => ({ saveChain: (chain) => ledger.saveChain({ ...chain, closed: false }) }),
  ],
  ["reverses chains", "updated in part", reversed("openChains")],
  ["reverses entries", "kind and key", reversed("openEntries")],
  ["reverses lessons", "lessons come", reversed("lessons")],
  ["revokes a lease that runs", "keeps its epoch", without("revokeLease", "onlyIfExpired")],
  ["does not renew", "every write renews", without("addLesson", "lease")],
  ["does not fence", "revoked lease writes", without("saveChain", "lease")],
  ["keeps all leases", "old leases", () => ({ prune: async () => 0 })],
  ["prunes in a dry run", "all that is theirs", without("prune", "dryRun")],
  ["never unpins", "a pin moves", inChange(() => ({ unpin: false }))],
  [
    "prunes up to and at the time",
    "closed entries",
    (ledger) => ({ prune: (before, options) => ledger.prune(before + 1, options) }),
  ],
  ["prunes steps in a dry run", "pruneSteps", without("pruneSteps", "dryRun")],
];
