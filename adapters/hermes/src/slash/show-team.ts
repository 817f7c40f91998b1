import { printable } from "@hermes-teammates/cli";
import type { CardSummary } from "@hermes-teammates/lane";
import type { TeammateStats } from "@hermes-teammates/ledger";
import {
  createControlPanel,
  dollars,
  type Readiness,
  readinessOf,
  type SpendRow,
} from "@hermes-teammates/team";
import { callTool } from "../sidecar/call-tool.js";
import type { Profile } from "../sidecar/profile.js";

const SHOWN_CARDS = 10;
const SHOWN_TOOLS = 8;

/** The parts of a `teammates_roster` reply that are shown. */
interface RosterReply {
  roster_file?: string;
  teammates: { name: string; description: string; toolsets: string[] | null; unsupported: string[] }[];
  teammates_omitted?: number;
  invalid_teammates: { name: string; errors: string[] }[];
  config_errors: string[];
  lane: {
    name: string;
    available: boolean;
    is_profile: boolean;
    open_tasks: CardSummary[];
    cards_omitted?: number;
    cards_waiting?: number;
  };
  features: {
    steer: string;
    route: string | null;
    reasoning_effort: boolean;
    push_completion: { status: string };
  };
}

/** The roster, the profile's stats, the lane and any problems. It shows no run. */
export async function showTeam(profile: Profile, conversation: string | null): Promise<string> {
  const reply = await callTool(profile, "teammates_roster", { include_runs: false }, { conversation: null });
  if (!reply.ok) return String(reply.message);
  const roster = reply as unknown as RosterReply;
  const { ledger } = await profile.open();
  const stats = await ledger.stats();
  const spending = await createControlPanel({ ledger, host: profile.host }).spending({ by: ["teammate"] });
  const { steer, route, reasoning_effort, push_completion } = roster.features;
  const readiness = await readinessByName(profile, conversation);
  const problems = [
    ...roster.config_errors,
    ...roster.invalid_teammates.map(({ name, errors }) => `${name} is invalid: ${errors.join(" ")}`),
    ...new Set(
      [...readiness.values()].flatMap((one) => one.problems.map((text) => text.replace(/\n\s*/g, " "))),
    ),
  ];
  const sections = [
    teammateLines(roster, stats, spending, readiness),
    laneLines(roster.lane),
    [
      `Steering: ${steer}. Route: ${yesNo(route)}. Effort: ${yesNo(reasoning_effort)}. Notices: ${push_completion.status}.`,
    ],
    problems.length > 0 ? ["Problems", ...problems.map((problem) => `- ${problem}`)] : [],
  ];
  return sections.flatMap((lines) => lines.map(printable).join("\n") || []).join("\n\n");
}

/** For the asking chat if it has used the team, and otherwise for a new one. */
async function readinessByName(profile: Profile, asking: string | null): Promise<Map<string, Readiness>> {
  const { host } = profile;
  const conversation = asking && (await host.refusal(asking)) !== "conversation_closed" ? asking : null;
  const config = await profile.config();
  const entries = config.roster.teammates.map(
    async (one) => [one.name, await readinessOf(host, one, conversation, {}, config)] as const,
  );
  return new Map(await Promise.all(entries));
}

function teammateLines(
  { teammates, teammates_omitted, roster_file }: RosterReply,
  stats: TeammateStats[],
  spending: SpendRow[],
  readiness: Map<string, Readiness>,
): string[] {
  const lines = teammates.map(({ name, description, toolsets, unsupported }) => {
    const record = stats.find(({ teammate }) => teammate === name);
    const spent = spending.find(({ teammate }) => teammate === name);
    const { can_launch, tools, model } = readiness.get(name) ?? {};
    const facts = [
      can_launch === false && "cannot launch",
      `toolsets: ${toolsets?.join(", ") ?? "inherited"}`,
      unsupported.length > 0 && `unsupported here: ${unsupported.join(", ")}`,
      record &&
        `runs: ${record.runs}, ${record.succeeded} succeeded, ${record.failed} failed, ${record.cancelled} cancelled`,
      spent && `cost: ${costOf(spent)}`,
      can_launch && model && `model: ${model}`,
      can_launch &&
        tools &&
        `tools: ${tools.length > SHOWN_TOOLS ? tools.length : tools.join(", ") || "none"}`,
    ];
    return `- ${name}${description && `: ${description}`} (${facts.filter(Boolean).join("; ")})`;
  });
  return [
    roster_file ? `Teammates, from ${roster_file}` : "Teammates",
    ...(lines.length > 0 ? lines : ["None yet. For a start, run: hermes teammates doctor"]),
    ...(teammates_omitted ? [`${teammates_omitted} more: run hermes teammates check`] : []),
  ];
}

function costOf({ cost_usd, unpriced_calls, estimated_calls }: SpendRow): string {
  if (cost_usd === null) return "unknown";
  return `${unpriced_calls > 0 ? "at least " : estimated_calls > 0 ? "about " : ""}${dollars(cost_usd)}`;
}

function laneLines({
  name,
  available,
  is_profile,
  open_tasks,
  cards_omitted = 0,
  cards_waiting,
}: RosterReply["lane"]): string[] {
  if (!available) return [`Lane "${name}": the board cannot be read.`];
  const total = open_tasks.length + cards_omitted;
  const shown = open_tasks.slice(0, SHOWN_CARDS);
  return [
    `Lane "${name}": ${total} open${cards_waiting ? `, ${cards_waiting} waiting on other cards` : ""}`,
    ...(is_profile ? ["This name is also a profile's. Set lane to another."] : []),
    ...shown.map(({ id, status, title }) => `- ${id} [${status}] ${title}`),
    ...(total > shown.length ? [`${total - shown.length} more: run hermes kanban list`] : []),
  ];
}

function yesNo(value: unknown): string {
  return value ? "yes" : "no";
}
