import type * as acp from "@agentclientprotocol/sdk/unstable";
import { type Connection, Declined } from "./connection.js";

const CHOICES_SHOWN = 20;

/** What a session is set to, in the agent's own words. */
export interface Choices {
  mode?: string | null;
  model?: string | null;
  effort?: string | null;
}

export interface Session {
  id: string;
  choices: Choices;
  warnings: string[];
}

/** Before config options, agents listed their models so. Hermes and Gemini CLI still do. */
interface OlderModels {
  models?: { currentModelId: string; availableModels: { modelId: string; name: string }[] } | null;
}

type Offer = acp.LoadSessionResponse & OlderModels;

/** One thing that can be chosen, whichever way the agent offers it. */
interface Picker {
  current: string;
  options: { value: string; name: string }[];
  /** It also takes values that it does not list, and says so if it cannot. */
  isOpen?: boolean;
  /** Gives the options anew, if the agent does. */
  choose(value: string): Promise<Offer | null>;
}

const CATEGORIES = { mode: "mode", model: "model", effort: "thought_level" } as const;

export async function newSession(connection: Connection, cwd: string, wanted: Choices): Promise<Session> {
  const offer = await connection.ask((agent) => agent.request("session/new", { cwd, mcpServers: [] }));
  if (typeof offer?.sessionId !== "string") throw new Error(`${connection.name} opened no session.`);
  return configure(connection, offer.sessionId, offer, wanted);
}

/** Rejects with `Declined` if the agent no longer has it, or cannot set it as it was. */
export async function loadSession(
  connection: Connection,
  cwd: string,
  sessionId: string,
  wanted: Choices,
): Promise<Session> {
  if (!connection.hello?.agentCapabilities?.loadSession) throw new Declined("It no longer loads sessions.");
  const offer = await connection.ask((agent) =>
    agent.request("session/load", { sessionId, cwd, mcpServers: [] }),
  );
  // Some agents are still replaying its history, which must not pass for the next turn.
  await connection.settle();
  return configure(connection, sessionId, offer ?? {}, wanted);
}

/** In this order, since the efforts on offer depend on the model. */
async function configure(
  connection: Connection,
  id: string,
  first: Offer,
  wanted: Choices,
): Promise<Session> {
  const session: Session = { id, choices: {}, warnings: [] };
  let offer = first;
  for (const what of ["mode", "model", "effort"] as const) {
    const picker = pickerOf(connection, id, offer, what);
    const asked = wanted[what];
    session.choices[what] = picker?.current ?? null;
    if (!asked || asked === picker?.current) continue;
    const value = picker && (match(picker, asked) ?? (picker.isOpen ? asked : undefined));
    if (picker && value) {
      if (value !== picker.current) offer = { ...offer, ...(await picker.choose(value)) };
      session.choices[what] = value;
      continue;
    }
    const why = `${connection.name} offers ${picker ? listOf(picker) : `no choice of ${what}`}`;
    if (what === "effort") session.warnings.push(`reasoning_effort "${asked}" was not applied: ${why}.`);
    else throw new Declined(`The ${what} "${asked}" cannot be set: ${why}. Change or remove it.`);
  }
  return session;
}

function pickerOf(
  connection: Connection,
  sessionId: string,
  { configOptions, modes, models }: Offer,
  what: keyof Choices,
): Picker | null {
  const option = configOptions?.find(({ category }) => category === CATEGORIES[what]);
  const ask = async (method: string, params: object): Promise<Offer | null> => {
    const reply = await connection.ask((agent) =>
      agent.request<Offer | null>(method, { sessionId, ...params }),
    );
    return reply?.configOptions?.length ? { configOptions: reply.configOptions } : null;
  };
  if (option?.type === "select")
    return {
      current: option.currentValue,
      options: option.options.flatMap((entry) => ("group" in entry ? entry.options : [entry])),
      choose: (value) => ask("session/set_config_option", { configId: option.id, value }),
    };
  if (what === "mode" && modes)
    return {
      current: modes.currentModeId,
      options: modes.availableModes.map(({ id, name }) => ({ value: id, name })),
      choose: (modeId) => ask("session/set_mode", { modeId }),
    };
  if (what === "model" && models)
    return {
      current: models.currentModelId,
      options: models.availableModels.map(({ modelId, name }) => ({ value: modelId, name })),
      isOpen: true,
      choose: (modelId) => ask("session/set_model", { modelId }),
    };
  return null;
}

/** By its id, or else by its name or its id without the provider, if only one fits. */
function match({ options }: Picker, asked: string): string | undefined {
  if (options.some(({ value }) => value === asked)) return asked;
  const fitting = options.filter(
    ({ value, name }) =>
      name.toLowerCase() === asked.toLowerCase() ||
      value.endsWith(`/${asked}`) ||
      value.endsWith(`:${asked}`),
  );
  return fitting.length === 1 ? fitting[0]?.value : undefined;
}

function listOf({ options }: Picker): string {
  const more = options.length > CHOICES_SHOWN ? [`and ${options.length - CHOICES_SHOWN} more`] : [];
  return [...options.slice(0, CHOICES_SHOWN).map(({ value }) => value), ...more].join(", ");
}
