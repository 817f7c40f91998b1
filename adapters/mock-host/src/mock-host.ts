import type { Capabilities, Child, Clock, Host, LaunchRefusal, LaunchRequest } from "@hermes-teammates/team";
import { type FaultPlan, withFaults } from "./faults.js";
import { type MockChild, RunningScript } from "./mock-child.js";
import type { Script } from "./script.js";

/** How a mock host behaves. */
export interface MockHostOptions {
  clock: Clock;
  /** By teammate name. Read at each launch; a teammate without one does not start. */
  scripts: Record<string, Script>;
  /** It has every capability that is not switched off here. */
  capabilities?: Partial<Capabilities>;
  /** Tool names by toolset. By default `file`, `web` and `terminal`. An unknown toolset yields no tool. */
  toolsets?: Record<string, string[]>;
  owner?: string;
  /** Like Hermes, it has only the conversations that `setConversation` has named, and can work unattended. */
  hasChats?: boolean;
  /** Applies to each child's `steer` and `cancel`. */
  childFaults?: FaultPlan;
}

/** What a mock host says about one conversation. */
export interface ConversationFacts {
  refusal?: LaunchRefusal | null;
  workingFolder?: string | null;
}

/** A host whose teammates follow scripts. It stands for one process. */
export interface MockHost extends Host {
  adopt(): Promise<Map<string, Child>>;
  workingFolder(conversation: string): Promise<string | null>;
  notify(conversation: string, line: string): Promise<boolean>;
  /** The requests that started a child, oldest first. */
  readonly launches: readonly LaunchRequest[];
  /** In the order of `launches`. */
  readonly children: readonly MockChild[];
  readonly notices: readonly { conversation: string; line: string }[];
  /** What `sendMessage` was given. */
  readonly messages?: readonly { to: string; text: string }[];
  /** Changes the facts given, and keeps the others. */
  setConversation(conversation: string, facts: ConversationFacts): void;
  /** Another process, with these options unless overridden. Peers know of each other's deaths. */
  spawnPeer(overrides?: Partial<MockHostOptions>): MockHost;
  /** Its children die without an outcome, and `isAlive(owner)` turns false. */
  kill(): void;
}

const ALL_CAPABILITIES: Capabilities = {
  steer: "mock",
  route: "mock",
  reasoningEffort: true,
  toolRules: true,
  tokenReceipts: true,
  notices: true,
  folders: true,
};

const DEFAULT_TOOLSETS: Record<string, string[]> = {
  file: ["read_file", "search_files", "write_file", "patch"],
  web: ["web_search", "web_extract"],
  terminal: ["terminal"],
};

let unnamedHosts = 0;

/** A `Host` with scripted teammates. */
export function createMockHost(options: MockHostOptions): MockHost {
  return startProcess(options, options.owner ?? `mock-${++unnamedHosts}`, new Map());
}

function startProcess(options: MockHostOptions, owner: string, alive: Map<string, boolean>): MockHost {
  if (alive.has(owner)) throw new Error(`The owner "${owner}" already names a process.`);
  alive.set(owner, true);
  const { clock, scripts, childFaults, toolsets = DEFAULT_TOOLSETS } = options;
  const capabilities = { ...ALL_CAPABILITIES, ...options.capabilities };
  const conversations = new Map<string, ConversationFacts>();
  const launches: LaunchRequest[] = [];
  const children: RunningScript[] = [];
  const notices: { conversation: string; line: string }[] = [];
  const messages: { to: string; text: string }[] = [];

  const handOut = (child: Child): Child =>
    childFaults ? withFaults(child, childFaults, ["steer", "cancel"]) : child;

  function whyNotLaunch(request: LaunchRequest): string | null {
    if (!alive.get(owner)) return "its process was killed";
    if (launches.some(({ key }) => key === request.key)) return `the key "${request.key}" was used before`;
    if (!request.unattended) return refusalOf(request.conversation) ?? breachOfPort(request, capabilities);
    const beyond = request.toolsets?.find((name) => request.unattended?.toolsets?.includes(name) === false);
    return beyond ? `its chat does not have the toolset "${beyond}"` : breachOfPort(request, capabilities);
  }

  function refusalOf(conversation: string): LaunchRefusal | null {
    const facts = conversations.get(conversation);
    return facts?.refusal ?? (options.hasChats && !facts ? "conversation_closed" : null);
  }

  return {
    owner,
    launches,
    children,
    notices,
    isAlive: async (other) => alive.get(other) ?? true,
    isProvenAlive: async (other) => alive.get(other) === true,
    capabilities: async () => ({ ...capabilities }),
    refusal: async (conversation) => refusalOf(conversation),
    ...(options.hasChats && { unattendedRefusal: async () => null }),
    messages,
    async sendMessage(to, text) {
      messages.push({ to, text });
      return null;
    },
    workingFolder: async (conversation) => conversations.get(conversation)?.workingFolder ?? null,
    async launch(request) {
      const script = Object.hasOwn(scripts, request.teammate) ? scripts[request.teammate] : undefined;
      const obstacle = whyNotLaunch(request);
      if (obstacle || script === undefined) {
        throw new Error(`Cannot launch "${request.teammate}": ${obstacle ?? "it has no script"}.`);
      }
      const child = new RunningScript(request, {
        clock,
        capabilities,
        tools: offeredTools(toolsets, request),
      });
      launches.push(request);
      children.push(child);
      child.start(script);
      return handOut(child);
    },
    async adopt() {
      const kept = alive.get(owner) ? children.filter((child) => !child.released) : [];
      return new Map(kept.map((child) => [child.request.key, handOut(child)]));
    },
    async notify(conversation, line) {
      const isClosed = refusalOf(conversation) === "conversation_closed";
      if (!capabilities.notices || !alive.get(owner) || isClosed) return false;
      notices.push({ conversation, line });
      return true;
    },
    setConversation(conversation, facts) {
      conversations.set(conversation, { ...conversations.get(conversation), ...facts });
    },
    spawnPeer: (overrides = {}) =>
      startProcess({ ...options, ...overrides }, overrides.owner ?? `${owner}-peer-${alive.size}`, alive),
    kill() {
      alive.set(owner, false);
      for (const child of children) child.kill();
    },
  };
}

/** A real host might ignore these mistakes; a test should hear of them. */
function breachOfPort(request: LaunchRequest, capabilities: Capabilities): string | null {
  if (request.toolsets?.length === 0) return "toolsets is empty";
  if (request.tools && !capabilities.toolRules) return "per-tool rules are not supported";
  if (request.route && !capabilities.route) return "a route is not supported";
  if (request.reasoningEffort && !capabilities.reasoningEffort) return "a reasoning effort is not supported";
  return null;
}

function offeredTools(toolsets: Record<string, string[]>, request: LaunchRequest): string[] {
  const granted = Object.entries(toolsets).filter(([name]) => request.toolsets?.includes(name) ?? true);
  return [...new Set(granted.flatMap(([, tools]) => tools))];
}
