import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { startEndpoint } from "../../../adapters/cli/src/testing/endpoint.js";
import { matches, withRealIds } from "../compare.js";
import { modelFor } from "../model.js";
import { Terminal } from "../terminal.js";

export const GUIDES = join(import.meta.dirname, "../../../docs/guides");
const PATIENCE = { timeout: 20_000, interval: 300 };
/** 3 says that something waits for the reader. */
const FINE = [0, 3];

async function startWebhook() {
  const server = createServer((_request, response) => response.end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Does what the guide has its reader do, and fails where it prints something else. */
export async function follow(guide, steps, env = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "guide-")));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const { url } = await startEndpoint(modelFor(guide));
  const terminal = new Terminal(home, { endpoint: url, webhook: await startWebhook() }, env);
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
