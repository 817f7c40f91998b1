import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock, scriptedFaults, withFaults } from "@hermes-teammates/mock-host";
import { createTeam } from "@hermes-teammates/team";
import { expect, onTestFinished } from "vitest";

export const CHAT = "s1";

/** A script that works until the test finishes its child. */
export const forever = () => new Promise(() => {});

/** A script that gives one answer per launch, and repeats the last. */
export function inTurn(...answers) {
  let launches = 0;
  return async (child) => {
    const answer = answers[Math.min(launches++, answers.length - 1)];
    await child.sleep(1);
    return typeof answer === "function" ? answer(child) : answer;
  };
}

export const verdict = (severity, ...findings) => JSON.stringify({ severity, findings });
export const failure = (error, more = {}) => ({ ok: false, error, message: expect.any(String), ...more });
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "team-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * A team on the mock host, with a real ledger and board. `scout` and `writer` answer after a second, and
 * `slow` never does. `board` and `ledger` are the test's own way in, and bypass `faults`.
 */
export async function world(options = {}) {
  const clock = createVirtualClock();
  const faults = {
    board: scriptedFaults(clock),
    ledger: scriptedFaults(clock),
    child: scriptedFaults(clock),
  };
  const scripts = { scout: "Found it.", writer: "Wrote it.", slow: forever, ...options.scripts };
  const settings = {
    teammates: { scout: {}, writer: {}, slow: {}, ...options.teammates },
    ...options.settings,
  };
  const ledger = await openLedger(options.ledgerPath ?? ":memory:", { now: clock.now });
  const board = await openBoard(":memory:", { now: clock.now });
  const teams = [];
  const logs = [];
  onTestFinished(async () => {
    for (const plan of Object.values(faults)) plan.clear();
    for (const team of teams) await clock.run(team.close());
    await ledger.close();
    await board.close();
  });

  function teamOn(host) {
    let isDead = false;
    const whileAlive = (plan) => ({
      clock,
      decide: (...call) => (isDead ? { kind: "hang" } : plan.decide(...call)),
    });
    const team = createTeam({
      host,
      clock: { now: clock.now, after: (seconds, fire) => clock.after(seconds, () => isDead || fire()) },
      settings: () => settings,
      ledger: withFaults(ledger, whileAlive(faults.ledger)),
      board: options.noBoard ? undefined : withFaults(board, whileAlive(faults.board)),
      home: options.home,
      git: options.git,
      runCheck: options.runCheck,
      log: (line) => logs.push(line),
    });
    teams.push(team);
    /** Starts a call without moving the clock. */
    const begin = (tool, args, caller) => team.call(tool, args, { conversation: CHAT, ...caller });
    const call = (tool, args, caller) => clock.run(begin(tool, args, caller));
    const assign = (teammate, args, caller) =>
      call("teammate_assign", { teammate, goal: "Look", ...args }, caller);
    return {
      host,
      team,
      begin,
      call,
      assign,
      /** Assigns and waits for the ending. */
      run: (teammate, args, caller) => assign(teammate, { wait_seconds: 300, ...args }, caller),
      check: (run, args, caller) => call("teammate_check", { run_id: run.run_id, ...args }, caller),
      roster: (args, caller) => call("teammates_roster", args, caller),
      /** As SIGKILL would. */
      kill() {
        isDead = true;
        host.kill();
        teams.splice(teams.indexOf(team), 1);
      },
      /** Only the team dies, as a sidecar can. A new one finds the host and its children. */
      restart() {
        isDead = true;
        teams.splice(teams.indexOf(team), 1);
        return teamOn(host);
      },
      /** Another process on the same ledger and board. */
      peer: () => teamOn(host.spawnPeer()),
    };
  }

  const ref = (id, name = "default") => ({ board: name, id });
  const card = (id, name) => board.getCard(ref(id, name));
  const { capabilities, hasChats } = options;
  const firstHost = createMockHost({ clock, scripts, capabilities, hasChats, childFaults: faults.child });
  firstHost.setConversation(CHAT, {});
  return {
    ...teamOn(firstHost),
    clock,
    faults,
    scripts,
    settings,
    ledger,
    board,
    logs,
    ref,
    card,
    addCard: (fields) =>
      board.createCard({
        board: "default",
        title: "Fix the parser",
        body: "It drops commas.",
        assignee: "teammates",
        parents: [],
        ...fields,
      }),
    comments: async (id) => (await card(id)).comments.map(({ body }) => body).join("\n"),
    /** Approves as a person would. */
    async approve(id, name) {
      const attempt = (await card(id, name)).attempts.at(-1).id;
      expect(await board.approve(ref(id, name), attempt, "Approval note.")).toBe(true);
    },
  };
}
