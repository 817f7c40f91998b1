import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";

/** Subjects whose stores have what `breakage` gives in place of their own. It gets an object that they share. */
function altered(makeSubject, breakage) {
  return (clock) => {
    const [subject, shared] = [makeSubject(clock), {}];
    const open = async () => {
      const store = await subject.open();
      return { ...store, ...breakage(store, shared) };
    };
    return { ...subject, open };
  };
}

/** Tests that the real store passes the suite, that each broken one fails, and that a bare one is skipped. */
export function testSuite({ conformance, makeSubject, noun, optional, broken }) {
  describe(`the SQLite ${noun}`, () => {
    for (const { name, run } of conformance(makeSubject)) {
      test(name, async () => expect(await run()).toEqual({ status: "passed" }));
    }
  });

  test(`a ${noun} with no optional method skips those cases, with reasons, and passes the rest`, async () => {
    const bare = altered(makeSubject, () => Object.fromEntries(optional.map((name) => [name, undefined])));
    const results = await Promise.all(conformance(bare).map(({ run }) => run()));
    const reasons = results.flatMap(({ reason }) => reason ?? []);
    expect(reasons).not.toEqual([]);
    expect(optional.map((name) => `the ${noun} has no ${name}()`)).toEqual(expect.arrayContaining(reasons));
  });

  test.each(broken)(`a ${noun} that %s fails`, async (_flaw, words, breakage) => {
    const found = conformance(altered(makeSubject, breakage)).filter(({ name }) => name.includes(words));
    expect(found).toHaveLength(1);
    await expect(found[0].run()).rejects.toBeInstanceOf(assert.AssertionError);
  });

  test(`every case is shown to catch a broken ${noun}`, () => {
    const unproven = conformance(makeSubject).filter(
      ({ name }) => !broken.some(([, words]) => name.includes(words)),
    );
    expect(unproven).toEqual([]);
  });
}
