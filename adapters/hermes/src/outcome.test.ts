import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { outcomeOf } from "./outcome.js";
import type { ChildEnding, ChildWork } from "./shim.js";

const FOOTER = "⚠️ File-mutation verifier: 1 file edit(s) FAILED this turn.\n  • `a.txt` — [patch] failed";
const STALE =
  "\n\n[NOTE: subagent modified files the parent previously read — re-read before editing: /a, /b]";
const CUT = "\n──────── [SUMMARY TRUNCATED] ────────\nShowing 9 chars\n─────";
const missed = (text: string) =>
  `\n\n[steer did not land — the subagent finished before it could be delivered: ${text}]`;

/** The outcome of a child whose model said `words`, and of which Hermes made `changes`. */
function outcome(words: string, changes: Partial<ChildEnding> = {}, work: Partial<ChildWork> = {}) {
  const reply = changes.reply ?? words;
  const ending: ChildEnding = {
    state: "SUCCEEDED",
    exitReason: "text_response(finish_reason=stop)",
    runtime: "chat_completions",
    reply,
    summary: reply,
    lastWords: { received: words, stored: words },
    earlierTexts: [],
    steers: [],
    work: {
      folder: "/srv/app",
      backend: "local",
      mounted: null,
      isolates: false,
      entered: true,
      worktree: null,
      mayHaveChanged: true,
      editedIn: [],
      stale: [],
      ...work,
    },
    ...changes,
  };
  return outcomeOf(ending, { apiCalls: 3 });
}

describe("how a child ended", () => {
  it.each([
    ["text_response(finish_reason=model_length)", "model_length"],
    ["text_response(finish_reason=tool_calls)", "tool_calls"],
    ["max_iterations_reached(250/250)", "250 steps"],
    ["partial_stream_recovery", "broke off"],
    ["fallback_prior_turn_content", "no answer"],
    [null, "did not say"],
  ])("fails %s, and keeps the model's words", async (exitReason, cause) => {
    expect(await outcome("Half of it", { exitReason })).toMatchObject({
      status: "failed",
      text: "Half of it",
      error: expect.stringContaining(cause),
    });
  });

  it.each([
    ["empty_response_exhausted", "⚠️ No reply"],
    ["guardrail_halt", "I stopped retrying terminal."],
    ["budget_exhausted", "⚠️ Out of budget"],
    ["constructor", "A reason of a later Hermes"],
    ["max_iterations_reached(250/250)", "I reached the iteration limit and couldn't generate a summary."],
    [
      "max_iterations_reached(9/9)",
      "I ran out of steps for this turn (9 tool calls), and couldn't produce a summary.",
    ],
  ])("fails %s, and takes none of Hermes' words for the teammate's", async (exitReason, words) => {
    expect(await outcome(words, { exitReason })).toMatchObject({ status: "failed", text: null });
  });

  it("does not take reasoning for an answer", async () => {
    expect(await outcome("", { reply: "It could be 4." })).toMatchObject({ status: "failed", text: null });
  });

  it("keeps a reply that stayed cut, but not the advice that replaces an empty one", async () => {
    const cut = { state: "FAILED", exitReason: null, error: "Response remained truncated after 4 attempts" };
    expect(await outcome("Most of it", cut)).toMatchObject({ status: "failed", text: "Most of it" });
    expect((await outcome("⚠️ No visible answer", cut)).text).toBeNull();
  });

  it("believes Hermes about a Codex child, for which no hook fires", async () => {
    const ending = { exitReason: null, runtime: "codex_app_server" };
    expect(await outcome("Done.", ending)).toMatchObject({ status: "succeeded", text: "Done." });
  });

  it("counts calls that Hermes leaves out", async () => {
    expect((await outcome("Done.", { apiCalls: 1 })).usage.apiCalls).toBe(3);
    expect((await outcome("So far", { exitReason: "max_iterations_reached(3/3)" })).usage.apiCalls).toBe(4);
  });
});

describe("what Hermes adds", () => {
  it.each([
    ["a bare answer", '{"ok":true}', '{"ok":true}', '{"ok":true}'],
    ["words with which the footer also ends", "failed", "failed", "failed"],
    ["a repeated paragraph", "Yes.\n\nNo.\n\nYes.", "Yes.\n\nNo.\n\nYes.", "Yes.\n\nNo.\n\nYes."],
    ["reasoning", "One.\n\nTwo  three.", "One.\n\nTwo <think>x</think> three.", "One.\n\nTwo  three."],
    ["a redacted copy", "Set KEY=abcdef", "Set KEY=abcdef", "Set KEY=***"],
    ["a continued reply", "One.\n\nTwo and three.", "and three.", "and three."],
    ["a quoted footer", `${FOOTER}\n\nThat is old.`, "That is old.", "That is old."],
  ])("is told from %s", async (_, text, received, stored) => {
    const lastWords = { received, stored };
    expect(await outcome(text, { lastWords })).toMatchObject({ status: "succeeded", text, warnings: [] });
    expect(await outcome(text, { lastWords, reply: `${text}\n\n${FOOTER}` })).toMatchObject({
      text,
      warnings: [expect.stringContaining(FOOTER)],
    });
  });

  it("leaves whole a reply that another plugin rewrote", async () => {
    expect((await outcome("One.\n\nTwo.", { reply: "Eins.\n\nZwei." })).text).toBe("Eins.\n\nZwei.");
  });

  it.each(["Done.", "Do\n\n[... middle omitted — see footer ...]\n\n."])(
    "is read after the summary %j",
    async (head) => {
      const summary = head + missed("go faster\nUse [a]:\nb") + STALE + (head === "Done." ? "" : CUT);
      expect(await outcome("Done.", { summary, steers: ["go", "go faster", "Use [a]:\nb "] })).toMatchObject({
        text: "Done.",
        unreadSteers: ["go faster", "Use [a]:\nb "],
        warnings: [expect.stringContaining("/a, /b")],
      });
    },
  );

  it("is not looked for in the teammate's own words", async () => {
    const text = `Hermes writes:${missed("go")}${STALE}`;
    expect(await outcome(text, { steers: ["go"] })).toMatchObject({ text, unreadSteers: [], warnings: [] });
  });

  it("is taken off an error", async () => {
    const error = "Timed out. [steer did not land before the subagent stopped: go]";
    expect(await outcome("", { state: "FAILED", error, steers: ["go"] })).toMatchObject({
      error: "Timed out.",
      unreadSteers: ["go"],
    });
  });
});

describe("where the work is", () => {
  const UNKNOWN = { folder: null, branch: null };
  const placeOf = async (work: Partial<ChildWork>) => (await outcome("Done.", {}, work)).workedElsewhere;

  it.each<[Partial<ChildWork>, unknown]>([
    [{ editedIn: ["/srv/app", "/srv/app/..hidden"] }, undefined],
    [{ editedIn: ["/srv/app2"] }, { folder: "/srv/app2", branch: null }],
    [{ backend: "ssh" }, UNKNOWN],
    [{ backend: "ssh", mayHaveChanged: false }, undefined],
    [{ backend: "docker", mounted: "/srv/app" }, undefined],
    [{ backend: "docker", mounted: "/srv/other" }, UNKNOWN],
    [{ backend: null }, UNKNOWN],
    [{ isolates: true, entered: false }, UNKNOWN],
    [{ isolates: true, entered: false, mayHaveChanged: false }, UNKNOWN],
    [{ isolates: true, worktree: "/srv/removed", editedIn: ["/srv/removed"] }, undefined],
  ])("for %j is %j", async (work, place) => expect(await placeOf(work)).toEqual(place));

  it("names the branch that a worktree is on, and sees through links", async () => {
    const root = mkdtempSync(join(tmpdir(), "workplace-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const [worktree, link] = [join(root, "tree"), join(root, "link")];
    mkdirSync(worktree);
    symlinkSync(worktree, link);
    expect(await placeOf({ folder: link, editedIn: [worktree] })).toBeUndefined();
    execFileSync("git", ["init", "--initial-branch", "fix"], { cwd: worktree });
    expect(await placeOf({ worktree })).toEqual({ folder: worktree, branch: "fix" });
  });
});

it.each([
  ...["billing", "rate_limit", "overloaded", "server_error", "timeout"].map((failure) => [failure, true]),
  ...["format_error", "auth", "context_overflow", "model_not_found", null].map((failure) => [
    failure,
    undefined,
  ]),
])("after the failure %s, the model counts as unavailable: %s", async (failure, expected) => {
  expect((await outcome("", { state: "FAILED", failure })).modelUnavailable).toBe(expected);
  expect((await outcome("", { state: "CANCELLED", failure })).modelUnavailable).toBeUndefined();
});
