import assert from "node:assert/strict";
import type { Child, Host, Journal, LaunchRequest, Outcome } from "@hermes-teammates/team";
import { describe, expect, test } from "vitest";
import { hostConformance } from "../index.js";
import { mockSubject } from "../testing/mock-subject.js";

describe("the mock host", () => {
  for (const { name, run } of hostConformance(mockSubject)) {
    test(name, async () => expect(await run()).toEqual({ status: "passed" }));
  }
});

test("a host with no optional ability skips those cases, with reasons, and passes the rest", async () => {
  const cases = hostConformance(() => {
    const subject = mockSubject({
      steer: null,
      route: null,
      reasoningEffort: false,
      toolRules: false,
      tokenReceipts: false,
    });
    return {
      ...subject,
      host: { ...subject.host, adopt: undefined },
      deadOwner: undefined,
      keepsJournal: undefined,
    };
  });
  const results = await Promise.all(cases.map(({ run }) => run()));
  expect(new Set(results.flatMap((result) => (result.status === "skipped" ? [result.reason] : [])))).toEqual(
    new Set([
      ...["steer", "route", "reasoningEffort", "toolRules", "tokenReceipts"].map(
        (name) => `the "${name}" capability is missing`,
      ),
      "the host has no adopt()",
      "the subject has no deadOwner()",
      "the subject does not set keepsJournal",
    ]),
  );
});

type Breakage = (host: Host) => Partial<Host>;

const inRequest =
  (change: (request: LaunchRequest) => Partial<LaunchRequest>): Breakage =>
  (host) => ({
    launch: (request) => host.launch({ ...request, ...change(request) }),
  });

const inChild =
  (change: (child: Child, all: Child[]) => Partial<Child>): Breakage =>
  (host) => {
    const all: Child[] = [];
    return {
      async launch(request) {
        const child = await host.launch(request);
        all.push(child);
        return {
          provider: child.provider,
          model: child.model,
          outcome: child.outcome,
          onProgress: (listener) => child.onProgress(listener),
          steer: (message) => child.steer(message),
          cancel: (reason) => child.cancel(reason),
          release: () => child.release(),
          ...change(child, all),
        };
      },
    };
  };

const inOutcome = (change: (outcome: Outcome) => Partial<Outcome>) =>
  inChild((child) => ({ outcome: child.outcome.then((outcome) => ({ ...outcome, ...change(outcome) })) }));

const inJournal = (change: (journal: Journal) => Partial<Journal>) =>
  inChild((child) => ({ keepJournal: (journal) => child.keepJournal?.({ ...journal, ...change(journal) }) }));

const accepted = {
  accepted: true,
  alreadyTerminal: false,
  unknownHandle: false,
  unsupported: false,
  state: "",
};

const withoutReplay = inChild((child) => ({
  onProgress(listener) {
    let subscribed = false;
    child.onProgress((progress) => subscribed && listener(progress));
    subscribed = true;
  },
}));

const sharedContext: Breakage = (host) => {
  let context = "";
  return inRequest((request) => {
    context += request.context;
    return { context };
  })(host);
};

/** The flaw, words from the name of the case that must catch it, and the flaw itself. */
const broken: [string, string, Breakage][] = [
  ["cuts the context", "whole context", inRequest(({ context }) => ({ context: context.slice(0, 8000) }))],
  ["inherits too little", "inherit", inRequest(() => ({ toolsets: ["file"] }))],
  ["ignores toolsets", "toolsets narrow", inRequest(() => ({ toolsets: null }))],
  [
    "lets allow beat deny",
    "denied tool",
    inRequest(({ tools }) => ({ tools: tools && { ...tools, deny: [] } })),
  ],
  ["ignores rules", "deny pattern", inRequest(() => ({ tools: null }))],
  [
    "takes an empty allow list for none",
    "empty allow",
    inRequest(({ tools }) => ({ tools: tools?.allow?.length ? tools : null })),
  ],
  ["ignores the model", "requested model", inRequest(() => ({ model: null }))],
  ["keeps one route for all", "requested route", inRequest(() => ({ route: "elsewhere" }))],
  ["ignores the effort", "requested reasoningEffort", inRequest(() => ({ reasoningEffort: null }))],
  ["cuts the answer", "whole answer", inOutcome(({ text }) => ({ text: text?.slice(0, 32_000) }))],
  ["rejects on failure", "failure", inOutcome(({ error }) => assert.fail(error ?? ""))],
  ["hides the cause", "failure", inOutcome(() => ({ error: "failed" }))],
  ["reports no progress", "progress names", inChild(() => ({ onProgress() {} }))],
  ["tells a late listener nothing", "progress names", withoutReplay],
  ["counts no calls", "counts model calls", inOutcome(() => ({ usage: {} }))],
  [
    "reports the last call's tokens",
    "totals",
    inOutcome(() => ({ usage: { tokensInput: 100, tokensOutput: 7 } })),
  ],
  ["never forgets a child", "adopt", inChild(() => ({ release() {} }))],
  ["takes strangers for dead", "in doubt", (host) => ({ isAlive: async (owner) => owner === host.owner })],
  ["takes the dead for alive", "has ended", () => ({ isAlive: async () => true })],
  ["takes doubt for proof", "isProvenAlive", (host) => ({ isProvenAlive: host.isAlive })],
  [
    "vouches for the dead",
    "isProvenAlive",
    () => ({ isProvenAlive: async (owner) => owner.startsWith("mock") }),
  ],
  ["drops steering", "next step", inChild(() => ({ steer: async () => ({ accepted: true }) }))],
  [
    "steers every child",
    "next step",
    inChild((_child, all) => ({
      steer: (message) =>
        Promise.all(all.map((each) => each.steer(message))).then(() => ({ accepted: true })),
    })),
  ],
  ["accepts late steering", "steering after", inChild(() => ({ steer: async () => ({ accepted: true }) }))],
  ["drops a cancel", "cancel ends", inChild(() => ({ cancel: async () => accepted }))],
  [
    "cancels every child",
    "cancel ends",
    inChild((_child, all) => ({
      cancel: (reason) => Promise.all(all.map((each) => each.cancel(reason))).then(() => accepted),
    })),
  ],
  ["accepts a late cancel", "cancel after", inChild(() => ({ cancel: async () => accepted }))],
  ["keeps no journal after all", "every step", inChild(() => ({}))],
  [
    "gives all steps one index",
    "every step",
    inJournal(({ add }) => ({ add: (step) => add({ ...step, index: 0 }) })),
  ],
  [
    "tells no tokens",
    "own tokens",
    inJournal(({ add }) => ({
      add: (step) => add(step.type === "model" ? { ...step, tokens: null } : step),
    })),
  ],
  [
    "tells of no steer",
    "hears once",
    inJournal(({ add }) => ({ add: (step) => step.type === "steer_read" || add(step) })),
  ],
  ["never asks", "capped child", inJournal(() => ({ beforeCall: async () => null }))],
  ["shares context", "concurrent", sharedContext],
];

test.each(broken)("a host that %s fails", async (_flaw, words, breakage) => {
  const makeSubject = () => {
    const subject = mockSubject();
    return { ...subject, host: { ...subject.host, ...breakage(subject.host) } };
  };
  const found = hostConformance(makeSubject, { timeoutSeconds: 0.05 }).find(({ name }) =>
    name.includes(words),
  );
  assert(found);
  const error = await found.run().catch((error) => error);
  expect(error).toSatisfy(
    () => error instanceof assert.AssertionError || /^Still waiting/.test(error.message),
  );
});

test("every case is shown to catch a broken host", () => {
  const unproven = hostConformance(mockSubject).filter(
    ({ name }) => !broken.some(([, words]) => name.includes(words)),
  );
  expect(unproven).toEqual([]);
});
