import assert from "node:assert/strict";
import type { Run } from "@hermes-teammates/ledger";
import { assertIds, assertRefused, idsOf, present } from "../store-assertions.js";
import { START, times } from "../store-trial.js";
import { change, DAY, draft, finish, type LedgerCheck, SUCCESS } from "./fixtures.js";

const FIELDS = ["conversation", "teammate", "owner", "kind", "previousRunId", "requestId", "cardId"];
const HOUR = 3600;

/** Filters, order and pages. */
export const listChecks: LedgerCheck[] = [
  {
    name: "every field of a filter must match, exactly",
    async verify(ledger) {
      for (const field of FIELDS) {
        const [live, ended, filter] = [`live ${field}`, `ended ${field}`, { [field]: "x" }];
        await ledger.create([draft(live, filter), draft(`near ${field}`, { [field]: "X" })]);
        await finish(ledger, ended, {}, filter);
        await assertIds(ledger.list(filter), [ended, live]);
        await assertIds(ledger.list({ ...filter, statuses: ["waiting", "running"] }), [live]);
        assert.equal(await ledger.count({ ...filter, statuses: ["succeeded", "failed"] }), 1);
        for (const value of ["", "%", "x "]) assert.equal(await ledger.count({ [field]: value }), 0);
      }
      assert.equal(await ledger.count({ statuses: [] }), 0);
      assert.equal(await ledger.count({ owner: "x", teammate: "x" }), 0);
      assert.equal(await ledger.count({ owner: undefined, statuses: undefined }), 3 * FIELDS.length);
    },
  },
  {
    name: "withoutNextRun finds the runs that nothing but a cancelled run follows",
    async verify(ledger) {
      for (const id of ["open", "answered", "reopened"]) await finish(ledger, id, { status: "needs_input" });
      const answer = await finish(ledger, "a", {}, { previousRunId: "answered" });
      await ledger.create([draft("b", { previousRunId: "reopened" })]);
      const questions = { statuses: ["needs_input"], withoutNextRun: true } as const;
      await assertIds(ledger.list(questions), ["open"]);
      await change(ledger, "b", { ending: { status: "cancelled" } });
      await ledger.create([draft("refused", { previousRunId: "open" })], { maxRunning: 0 });
      await assertIds(ledger.list(questions), ["reopened", "open"]);
      assert.equal(await ledger.count({ statuses: ["needs_input"], withoutSequel: true }), 2);
      assert.equal(await ledger.count({ ...questions, withoutNextRun: false }), 3);
      await ledger.restore({ ...answer, id: "early", previousRunId: "late" });
      await finish(ledger, "late", { status: "needs_input" });
      await assertIds(ledger.list(questions), ["reopened", "open"]);
    },
  },
  {
    name: "lists are in order of creation, in pages and spans of time",
    async verify(ledger, { clock }) {
      await ledger.create([draft("c"), draft("b")]);
      clock.time -= 100;
      await ledger.create([draft("a")]);
      await change(ledger, "c", { details: { model: "m" } });
      await assertIds(ledger.list(), ["a", "b", "c"]);
      await assertIds(ledger.list({ order: "newest", limit: 2 }), ["a", "b"]);
      await assertIds(ledger.list({ order: "oldest", offset: 1 }), ["b", "a"]);
      await assertIds(ledger.list({ since: START, limit: 1, offset: 1 }), ["c"]);
      await assertIds(ledger.list({ since: START - 100, until: START }), ["a"]);
      for (const empty of [{ limit: 0 }, { offset: 3 }, { since: START + 0.001 }, { until: START - 100 }])
        await assertIds(ledger.list(empty), []);
      await assertIds(ledger.unsettled("me"), ["c", "b", "a"]);
      await assertIds(ledger.unsettled("me", "chat"), ["c", "b", "a"]);
      for (const bad of [{ limit: -1 }, { limit: 0.5 }, { offset: -1 }, { offset: Number.NaN }])
        await assertRefused(ledger.list(bad), "invalid_argument");
    },
  },
  {
    name: "pages keep their order while the clock goes back, and a restored run sorts by its time",
    async verify(ledger, { clock }) {
      const created: Run[] = [];
      for (const index of times(12)) {
        created.push(await finish(ledger, `r${index}`));
        clock.time -= HOUR;
      }
      for (const filter of [{}, { search: "look" }, { conversation: "chat" }, { until: START + DAY }]) {
        for (const order of ["oldest", "newest"] as const) {
          const seen: Run[] = [];
          for (const _page of times(4))
            seen.push(...(await ledger.list({ ...filter, order, limit: 5, after: seen.at(-1) })));
          assert.deepEqual(idsOf(seen), idsOf(order === "oldest" ? created : created.toReversed()));
        }
      }
      await assertIds(ledger.list({ since: START - 5 * HOUR, until: START - 3 * HOUR }), ["r5", "r4"]);

      await ledger.restore({ ...present(created[0]), id: "late", createdAt: START + DAY });
      await ledger.restore({ ...present(created[0]), id: "early", createdAt: START - HOUR });
      await ledger.create([draft("new")]);
      await assertIds(ledger.list({ order: "oldest", limit: 2 }), ["early", "r0"]);
      await assertIds(ledger.list({ limit: 3 }), ["new", "late", "r11"]);
    },
  },
  {
    name: "a page after a pruned run skips nothing",
    async verify(ledger, { clock }) {
      // A store may give the run's neighbours again, but all that came after it must be there.
      const assertNext = async (after: Run, older: string[], newer: string[]): Promise<void> => {
        assert.deepEqual(idsOf(await ledger.list({ after })).slice(-older.length), older);
        assert.deepEqual(idsOf(await ledger.list({ after, order: "oldest" })).slice(-newer.length), newer);
      };
      await ledger.create([draft("a"), draft("tied"), draft("c")]);
      const tied = await change(ledger, "tied", { ending: SUCCESS });
      clock.time += 10;
      const apart = await finish(ledger, "apart");
      clock.time += 10;
      await ledger.create([draft("d")]);
      await assertIds(ledger.list({ after: tied }), ["a"]);
      await assertIds(ledger.list({ after: tied, order: "oldest" }), ["c", "apart", "d"]);
      assert.equal(await ledger.prune(START + DAY), 2);
      await assertNext(tied, ["a"], ["c", "d"]);
      await assertIds(ledger.list({ after: apart }), ["c", "a"]);
      await assertIds(ledger.list({ after: apart, order: "oldest" }), ["d"]);

      clock.time -= DAY;
      const behind = await finish(ledger, "behind");
      await ledger.create([draft("e")]);
      assert.equal(await ledger.prune(START + DAY), 1);
      await assertNext(behind, ["d", "c", "a"], ["e"]);
    },
  },
];
