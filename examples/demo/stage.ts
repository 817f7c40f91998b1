import { openBoard } from "@hermes-teammates/board";
import { openLedger } from "@hermes-teammates/ledger";
import { createMockHost, createVirtualClock } from "@hermes-teammates/mock-host";
import { type Clock, createTeam, type Team, type TeamOptions } from "@hermes-teammates/team";
import { scripts } from "./cast.js";

/** A team to watch. Nothing is kept on disk. */
export interface Stage extends Required<Pick<TeamOptions, "ledger" | "board" | "clock">> {
  team: Team;
  /** Says what is real. */
  about: string;
  /** Waits for work, moving the clock if it is virtual. */
  run<T>(work: Promise<T>): Promise<T>;
}

const realClock: Clock = {
  now: () => Date.now() / 1000,
  after(seconds, callback) {
    const timer = setTimeout(callback, seconds * 1000);
    return () => clearTimeout(timer);
  },
};

export async function scriptedStage(
  settings: Record<string, unknown>,
  { realTime }: { realTime: boolean },
): Promise<Stage> {
  const virtual = realTime ? null : createVirtualClock();
  const clock = virtual ?? realClock;
  const ledger = await openLedger(":memory:", { now: clock.now });
  const board = await openBoard(":memory:", { now: clock.now });
  return {
    team: createTeam({ host: createMockHost({ clock, scripts }), ledger, board, settings, clock }),
    ledger,
    board,
    clock,
    about: `The team, ledger and board are real. The model is scripted${virtual ? ", and the clock is virtual" : ""}.`,
    run: (work) => virtual?.run(work) ?? work,
  };
}

export async function realStage(
  settings: Record<string, unknown>,
  { baseUrl, model }: { baseUrl: string; model: string },
): Promise<Stage> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const { createAiTeam } = await import("@hermes-teammates/ai-sdk");
  const { MODEL_API_KEY: apiKey } = process.env;
  const models = createOpenAICompatible({ name: "endpoint", baseURL: baseUrl, apiKey, includeUsage: true });
  return {
    ...(await createAiTeam({ model: models(model), settings, folder: ":memory:" })),
    clock: realClock,
    about: `This run is real: each answer comes from ${model}, through the AI SDK host.`,
    run: (work) => work,
  };
}
