import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startEndpoint } from "../../adapters/cli/src/testing/endpoint.js";
import { matches, withRealIds } from "./compare.js";
import { modelFor } from "./model.js";
import { stepsOf } from "./steps.js";
import { Terminal } from "./terminal.js";

const GUIDES = join(import.meta.dirname, "../../docs/guides");
const PATIENCE = { timeout: 20_000, interval: 300 };
/** 3 says that something waits for the reader. */
const FINE = [0, 3];

async function startWebhook() {
  const server = createServer((_request, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function follow(guide, steps) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "guide-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const { url } = await startEndpoint(modelFor(guide));
  const terminal = new Terminal(home, { endpoint: url, webhook: await startWebhook() });
  const ids = new Map();

  const start = ({ command }) => {
    const started = terminal.start(withRealIds(command, ids));
    onTestFinished(started.stop);
    return started;
  };
  const expectShown = ({ command, shown }, printed) => {
    if (shown !== null && !matches(shown, printed, ids))
      expect.fail(`$ ${command}\nThe guide shows:\n${shown}\nIt printed:\n${printed}`);
  };
  const run = async (step) => {
    const { ended, printed } = start(step);
    const code = await ended;
    expectShown(step, printed());
    expect(step.kind === "fails" ? [1] : FINE, `$ ${step.command}\n${printed()}`).toContain(code);
  };

  for (const step of steps) {
    if (step.kind === "save as") terminal.save(step.path, step.text);
    else if (step.kind === "merge into") terminal.merge(step.path, step.text);
    else if (step.kind === "eventually") await vi.waitFor(() => run(step), PATIENCE);
    else if (step.kind === "keeps running") {
      const { printed } = start(step);
      await vi.waitFor(() => expectShown(step, printed()), PATIENCE);
    } else await run(step);
  }
}

describe.each(readdirSync(GUIDES).filter((name) => name.endsWith(".md")))("%s", (guide) => {
  const all = stepsOf(readFileSync(join(GUIDES, guide), "utf8"));
  const steps = all.filter(({ kind }) => kind !== "not run");
  for (const { command, why } of all.filter(({ kind }) => kind === "not run")) {
    process.stderr.write(`NOT RUN in ${guide} (${why}): ${command}\n`);
    test.skip(`NOT RUN (${why}): ${command}`);
  }
  if (steps.length > 0) test("its commands print what it shows", () => follow(guide, steps));
});

test("output that differs in more than ids and times is noticed", () => {
  const [a, b, c] = ["a", "b", "c"].map((digit) => `tm_${digit.repeat(12)}`);
  const ids = new Map();
  expect(matches(`…\n${a} took 2s`, `Starting\n${b} took 11s`, ids)).toBe(true);
  expect(matches(`${a} took 2s`, `${c} took 2s`, ids)).toBe(false);
  expect(matches(`${a} took 2s`, `${b} failed`, ids)).toBe(false);
  expect(matches(`${a} took 2s`, `${b} took 2s\nWarning`, ids)).toBe(false);
});
