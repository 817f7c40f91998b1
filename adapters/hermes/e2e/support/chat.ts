import type { Config } from "./config.js";
import { type Gateway, startGateway } from "./gateway.js";
import { createHome, type Home } from "./home.js";
import type { Json, ModelRequest } from "./model-request.js";
import { addPlugin, settings } from "./plugin.js";
import { call, type Gate, gate, type Script, type ToolCall, type Turn } from "./script.js";
import type { Terminal } from "./terminal.js";

/** A parent's side of one turn: each `yield` of a call gives its result. */
type Steps<Result> = (request: ModelRequest) => AsyncGenerator<ToolCall | ToolCall[], Result, Json>;

export interface Chat {
  /** One turn in which the parent makes one call; gives the tool's result. */
  call(tool: string, args?: object): Promise<Json>;
  /** One turn; gives what `steps` returns. */
  turn<Result>(steps: Steps<Result>): Promise<Result>;
}

/** Scripts, each with a piece of the message that begins its turn. The newest that fits is used. */
type Cues = [piece: string, script: Script][];

const cues = new WeakMap<Home, { parent: Cues; child: Cues }>();
let turns = 0;

function cuesOf(home: Home): { parent: Cues; child: Cues } {
  const known = cues.get(home) ?? { parent: [], child: [] };
  const find = (list: Cues, { user }: ModelRequest): Script | undefined =>
    list.findLast(([piece]) => user.includes(piece))?.[1];
  cues.set(home, known);
  home.model.parent = (request) => find(known.parent, request)?.(request) ?? "Noted.";
  home.model.child = (request) => find(known.child, request)?.(request) ?? `Did: ${request.user}`;
  return known;
}

/** Scripts the children whose goal holds `piece`. Any other child answers "Did: GOAL". */
export function onGoal(home: Home, piece: string, script: Script): void {
  cuesOf(home).child.push([piece, script]);
}

/** Holds back the answer of the children whose goal holds `piece`. */
export function hold(home: Home, piece: string, answer = "Finished"): Gate {
  const held = gate();
  onGoal(home, piece, () => held.pass().then(() => answer));
  return held;
}

/** A home with the plugin and these teammates. */
export async function teamHome(teammates: Config, ...overrides: Config[]): Promise<Home> {
  const home = await createHome(settings({ teammates }), ...overrides);
  await addPlugin(home);
  return home;
}

/** The same with a gateway running, and a conversation on it. */
export async function startTeam(
  teammates: Config,
  ...overrides: Config[]
): Promise<{ home: Home; gateway: Gateway; chat: Chat }> {
  const home = await teamHome(teammates, ...overrides);
  const gateway = await startGateway(home);
  return { home, gateway, chat: chatOn(home, gateway, "first") };
}

export function chatOn(home: Home, gateway: Gateway, sessionId: string): Chat {
  return chatThrough(home, (message) => gateway.chat(sessionId, message));
}

/** Each turn is a process of its own. */
export function oneShotChat(home: Home, args: string[] = []): Chat {
  return chatThrough(home, (message) => home.oneShot(message, args));
}

export function terminalChat(home: Home, terminal: Terminal): Chat {
  return chatThrough(home, async (message, answer) => {
    await terminal.type(message);
    await terminal.waitFor(answer);
  });
}

function chatThrough(home: Home, send: (message: string, answer: string) => Promise<unknown>): Chat {
  async function turn<Result>(steps: Steps<Result>): Promise<Result> {
    turns += 1;
    const [message, answer] = [`Request-${turns}.`, `Answer-${turns}.`];
    const results: Result[] = [];
    async function* script(request: ModelRequest): Turn {
      results.push(yield* steps(request));
      return answer;
    }
    cuesOf(home).parent.push([message, script]);
    const said = await send(message, answer);
    if (results.length === 0) throw new Error(`The turn ended before its script did: ${said}`);
    return results[0] as Result;
  }
  return {
    turn,
    call: (tool, args) =>
      turn(async function* () {
        return yield call(tool, args);
      }),
  };
}
