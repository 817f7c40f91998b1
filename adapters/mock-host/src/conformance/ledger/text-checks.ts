import assert from "node:assert/strict";
import {
  assertHas,
  assertIds,
  assertSameJson,
  JSON_VALUES,
  RAW_TEXT as RAW,
  SHOWN_TEXT as SHOWN,
} from "../store-assertions.js";
import { change, draft, finish, type LedgerCheck } from "./fixtures.js";

const FILTERED = ["conversation", "teammate", "owner", "kind", "previousRunId", "requestId", "cardId"];
const UNFILTERED = ["goal", "board", "roleHash", "provider", "model", "requestedRoute", "requestedEffort"];

function all(fields: string[], text: string): Record<string, string> {
  return Object.fromEntries(fields.map((field) => [field, text]));
}

/** Long text, odd text, and the caller's own JSON. */
export const textChecks: LedgerCheck[] = [
  {
    name: "results, summaries and errors are cut by code points",
    async verify(ledger) {
      for (const chars of [8000, 8001, 262_144, 262_145]) {
        const run = await finish(ledger, `r${chars}`, {
          result: "😀".repeat(chars),
          error: "😀".repeat(2001),
        });
        assertHas(run, { summary: "😀".repeat(8000), summaryChars: chars, summaryClipped: chars > 8000 });
        assert.equal(run.error, "😀".repeat(2000));
        const whole = { text: "😀".repeat(Math.min(chars, 262_144)), truncated: chars > 262_144 };
        assert.deepEqual(await ledger.result(run.id), whole);
      }
      for (const [chars, summaryNote, kept] of [
        [7950, "late", 7950],
        [7951, "late", 7950],
        [7949, "n".repeat(100), 7899],
      ] as const) {
        const run = await finish(ledger, `n${chars}`, { result: "x".repeat(chars), summaryNote });
        assertHas(run, { summary: `${"x".repeat(kept)}\n${summaryNote}`, summaryClipped: kept < chars });
        assert.deepEqual(await ledger.result(run.id), { text: "x".repeat(chars), truncated: false });
      }
      for (const [index, ending] of [{}, { result: "" }, { summaryNote: "late" }].entries())
        assert.equal(await ledger.result((await finish(ledger, `e${index}`, ending)).id), null);
      await finish(ledger, "short", { result: "x" });
      assert.deepEqual(await ledger.result("short"), { text: "x", truncated: false });
      assert.equal(await ledger.result("none"), null);
    },
  },
  {
    name: "NUL and lone surrogates are shown in text, and found by what was given",
    async verify(ledger) {
      const texts = (text: string): object => ({
        ...all([...FILTERED, ...UNFILTERED, "cardOutcome"], text),
        unsupported: [text],
        progress: { queued: false, tools: [text], latestText: text },
      });
      const fields = { ...texts(RAW), key: RAW, documents: { [RAW]: 1 } };
      assertHas(await ledger.create([draft(RAW, fields)]), [{ ...texts(SHOWN), id: SHOWN }]);
      await assertIds(ledger.unsettled(RAW, RAW), [SHOWN]);
      assert.deepEqual([await ledger.busyOwners(), await ledger.busyOwners(RAW)], [[SHOWN], []]);
      const ending = { status: "failed", result: RAW.repeat(1000), error: RAW, resultHash: RAW } as const;
      const run = await change(ledger, RAW, { ending, details: texts(RAW), conversation: RAW, effects: [1] });
      assertHas(run, { ...texts(SHOWN), error: SHOWN, resultHash: SHOWN });
      assert.deepEqual(await ledger.get(RAW), run);
      assert.equal((await ledger.result(RAW))?.text, SHOWN.repeat(1000));
      assert.equal(await ledger.document(RAW, RAW), 1);
      assertHas(await ledger.pendingEffects(RAW), [{ runId: SHOWN }]);
      assert.equal(await ledger.count({ ...all(FILTERED, RAW), search: RAW }), 1);
      assertHas(await ledger.stats({ teammate: RAW }), [{ teammate: SHOWN }]);
      await assertIds(ledger.create([draft("again", { key: RAW })]), [SHOWN]);
      await ledger.restore({ ...run, ...texts(RAW), id: "restored", summary: RAW });
      assertHas(await ledger.get("restored"), { ...texts(SHOWN), summary: SHOWN });

      await ledger.postAction({ id: RAW, runId: RAW, request: 1 });
      assert.equal(await ledger.takeAction(RAW, RAW), true);
      await ledger.answerAction(RAW, 2);
      assertHas(await ledger.action(RAW), { id: SHOWN, runId: SHOWN, takenBy: SHOWN, answer: 2 });
      await ledger.saveChain({ id: RAW, conversation: RAW, owner: RAW, plan: 1 });
      const chain = { id: SHOWN, conversation: SHOWN, owner: SHOWN, plan: 1 };
      assert.deepEqual([await ledger.chain(RAW), await ledger.chainsOf(RAW)], [chain, [chain]]);
      await ledger.addLesson({ teammate: RAW, text: RAW });
      assertHas(await ledger.lessons({ teammate: RAW }), [{ teammate: SHOWN, text: SHOWN }]);
    },
  },
  {
    name: "the caller's JSON comes back exactly, with its keys in order",
    async verify(ledger) {
      for (const [index, value] of JSON_VALUES.entries()) {
        const id = `r${index}`;
        const [created] = await ledger.create([draft(id, { state: value, documents: { first: value } })]);
        await change(ledger, id, { details: { state: "between" } });
        await change(ledger, id, {
          details: { state: value },
          documents: { later: value },
          effects: [value],
        });
        await ledger.saveChain({ id, conversation: "chat", owner: null, plan: value });
        await ledger.postAction({ id, runId: id, request: value });
        await ledger.answerAction(id, value);
        const action = await ledger.action(id);
        const found = {
          created: created?.state,
          state: (await ledger.get(id))?.state,
          first: await ledger.document(id, "first"),
          later: await ledger.document(id, "later"),
          effect: (await ledger.pendingEffects(id))[0]?.effect,
          plan: (await ledger.chain(id))?.plan,
          request: action?.request,
          answer: action?.answer,
        };
        assertSameJson(found, Object.fromEntries(Object.keys(found).map((place) => [place, value])));
      }
    },
  },
];
