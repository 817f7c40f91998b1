import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Chat,
  call,
  chatOn,
  type Home,
  onGoal,
  pluginFolder,
  startGateway,
  stepsOf,
  teamHome,
} from "../../adapters/hermes/e2e/support/index.js";
import { type Arm, alternate, compare, type Row } from "../measuring/index.js";

const CALLS = 50;
const LATENCY_MS = 100;
/** Each call but the last asks for a tool, which makes two more steps. */
const STEPS = 3 * CALLS - 2;

/** Added to the baseline's copy of the shim, which then only counts tokens. Its sidecar gets nothing to record. */
const WITHOUT_RECORDING = `
def _only_count(self, event, request, call):
    response = call(request)
    tokens = usage.tokens_of(response, event["provider"], event["api_mode"])
    self.child.note_progress(lambda turn: turn.count_call(tokens))
    return response

Recorder.call_model = _only_count
Recorder.call_tool = lambda self, event, call: call()
Recorder.catch_up = lambda self: None
`;

/** What keeping steps, charges and the transcript adds to a long run in a warm gateway. */
export async function recording(rounds: number): Promise<Row[]> {
  const arms = { baseline: await start("baseline"), ours: await start("ours") };
  let round = 0;

  // The first round fills caches, and is dropped.
  const { baseline, ours } = await alternate(rounds + 1, async (arm) => {
    const { home, chatNamed } = arms[arm];
    const { ms, runId } = await timeRun(chatNamed(`round-${++round}`));
    assert.equal((await stepsOf(home, runId)).length, arm === "ours" ? STEPS : 0);
    home.model.requests.length = 0;
    return ms;
  });
  const name = `A run of ${CALLS} model calls, recorded`;
  return [
    compare(
      { name, against: "no recording", unit: "ms", target: { times: 1.05 }, gate: false },
      { baseline: baseline.slice(1), ours: ours.slice(1) },
    ),
  ];
}

async function start(arm: Arm): Promise<{ home: Home; chatNamed: (name: string) => Chat }> {
  const home = await teamHome({ reader: { toolsets: ["file"] } });
  // The harness lists all processes at each request, which would be timed too.
  home.model.onRequest = () => {};
  const recorder = `${pluginFolder(home)}/shim/recorder.py`;
  if (arm === "baseline") home.write(recorder, home.read(recorder) + WITHOUT_RECORDING);
  const paths = Array.from({ length: CALLS - 1 }, (_, note) =>
    home.write(`../work/note-${note}.txt`, `This is a line of note ${note}.\n`.repeat(60)),
  );
  onGoal(home, "Read the notes", async ({ results }) => {
    await sleep(LATENCY_MS);
    const path = paths[results.length];
    return path ? { text: "On to the next.", calls: [call("read_file", { path })] } : "I have read them all.";
  });
  const gateway = await startGateway(home);
  return { home, chatNamed: (name) => chatOn(home, gateway, name) };
}

/** From the parent's call to its getting the result. */
function timeRun(chat: Chat): Promise<{ ms: number; runId: string }> {
  return chat.turn(async function* () {
    const began = performance.now();
    const run = yield call("teammate_assign", {
      teammate: "reader",
      goal: "Read the notes",
      wait_seconds: 120,
    });
    const ms = performance.now() - began;
    assert.deepEqual([run.status, run.api_calls], ["succeeded", CALLS]);
    return { ms, runId: run.run_id };
  });
}
