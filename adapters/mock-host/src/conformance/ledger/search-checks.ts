import assert from "node:assert/strict";
import { assertIds } from "../store-assertions.js";
import { change, draft, finish, type LedgerCheck } from "./fixtures.js";

/** A text, the searches that find it, and those that do not. */
const FOLDS: [string, string[], string[]][] = [
  ["Straße", ["STRASSE", "straẞe", "ß"], ["strase"]],
  ["STRAẞE", ["straße"], []],
  ["ΟΔΟΣΤΡΩΜΑ", ["οδος"], []],
  ["Привет", ["пРИВ"], []],
  ["ﬁle", ["FILE"], []],
  ["100% a_b", ["% A_", "%", "_"], ["1%b"]],
  ["100 axb", ["0 a"], ["%", "a_b", "a.b", "a*"]],
  ['C:\\temp "it\'s" (x', ["\\", ":\\t", '"it\'s"', "(x"], ["\\\\"]],
  ["café 🙂", ["CAFÉ", "🙂"], ["cafe", "🙃"]],
];

export const searchChecks: LedgerCheck[] = [
  {
    name: "a search folds case, and takes every character literally",
    async verify(ledger) {
      for (const [index, [text, hits, misses]] of FOLDS.entries()) {
        const fields = { teammate: `t${index}`, goal: "-" };
        await ledger.create([draft(`goal${index}`, { ...fields, goal: text })]);
        await finish(ledger, `result${index}`, { result: text }, fields);
        await finish(ledger, `error${index}`, { error: text }, fields);
        for (const search of [...hits, ...misses]) {
          const found = await ledger.count({ search, teammate: fields.teammate });
          assert.equal(found, hits.includes(search) ? 3 : 0, `${search} found ${found} of 3 with ${text}`);
        }
      }
    },
  },
  {
    name: "a search reads the whole result, and never across two fields",
    async verify(ledger) {
      const result = `Start ${"filler ".repeat(3000)}The Zeppelin landed. Finish`;
      await ledger.create([draft("long", { goal: "Alpha", state: "hidden", documents: { d: "hidden" } })]);
      await change(ledger, "long", { ending: { status: "failed", result, error: "Omega" } });
      const short = await finish(ledger, "short", { result: "Middle", error: "Omega" }, { goal: "Alpha" });
      for (const search of ["zeppelin", "  Zeppelin landed.\n", "z", "ze", "alpha"])
        for (const narrow of [{}, { limit: 5 }, { conversation: "chat" }])
          await assertIds(
            ledger.list({ search, ...narrow }),
            search === "alpha" ? ["short", "long"] : ["long"],
          );
      const parts = ["alpha", "middle", "omega"];
      const pairs = parts.flatMap((first) => parts.map((second) => [first, second]));
      for (const pair of [...pairs, ["alpha", "start"], ["finish", "omega"], ["omega", "start"]])
        for (const search of ["", " ", "\n", "\u001f", "\0"].map((between) => pair.join(between)))
          assert.equal(await ledger.count({ search }), 0, `${JSON.stringify(search)} was found.`);
      for (const search of ["zeppelin  landed", "hidden", "scout"])
        await assertIds(ledger.list({ search }), []);
      assert.equal(await ledger.count({ search: "  " }), 2);
      await ledger.restore({ ...short, id: "restored" });
      await assertIds(ledger.list({ search: "middle" }), ["restored", "short"]);
    },
  },
  {
    name: "a search finds an id or a telling part of one, beside the runs that mention it",
    async verify(ledger) {
      await finish(ledger, "tm_4f09c2d1e7ab");
      await finish(ledger, "mention", {}, { goal: "Review tm_4f09c2d1e7ab" });
      await ledger.create([draft("tm_000000000009"), draft("other7"), draft("tmx4f0")]);
      for (const search of [" tm_4f09c2d1e7ab ", "tm_4f0", "4F09C2", "c2d1e7ab"])
        for (const narrow of [{}, { limit: 2 }, { conversation: "chat" }])
          await assertIds(ledger.list({ search, ...narrow }), ["mention", "tm_4f09c2d1e7ab"]);
      await assertIds(ledger.list({ search: "other7" }), ["other7"]);
      await assertIds(ledger.list({ search: "000009" }), ["tm_000000000009"]);
      for (const search of ["00009", "other"]) await assertIds(ledger.list({ search }), []);
      assert.equal(await ledger.count({ search: "tm_000000000009", teammate: "nobody" }), 0);
    },
  },
];
