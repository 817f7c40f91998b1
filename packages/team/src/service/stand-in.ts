import type { Ledger } from "@hermes-teammates/ledger";
import type { Teammate } from "@hermes-teammates/roster";
import { Refusal } from "../errors.js";
import type { Host, LaunchRequest } from "../host.js";
import { overriding } from "../overriding.js";
import { type Duty, isOwnConversation } from "./duty.js";
import { entriesOf, type Rights } from "./entries.js";

type Ports = { ledger: Ledger };

const RUNS_TO_LEARN_FROM = 50;

/** The host, with closed conversations open for as long as this process stands in for them. */
export function standingIn(host: Host, duty: Duty, ports: Ports): Host {
  if (!host.unattendedRefusal) return host;
  return overriding(host, {
    async refusal(conversation) {
      const refusal = await host.refusal(conversation);
      return refusal === "conversation_closed" && duty.standsIn
        ? ((await host.unattendedRefusal?.()) ?? null)
        : refusal;
    },
    async workingFolder(conversation) {
      const rights = (await duty.isUnattended(conversation)) ? await rightsOf(ports, conversation) : null;
      return rights?.folder ?? (await host.workingFolder?.(conversation)) ?? null;
    },
  });
}

/** What a launch request gains if its conversation is closed. Rejects if the teammate may not work then. */
export async function unattendedFields(
  ports: Ports & { duty: Duty },
  teammate: Teammate,
  conversation: string,
): Promise<Pick<LaunchRequest, "unattended" | "folder">> {
  const isUnattended = await ports.duty.isUnattended(conversation);
  const isAlone = isUnattended || (teammate.agent && (await ports.duty.isServiceWork(conversation)));
  const problem = isAlone && unattendedProblem(teammate);
  if (problem) throw new Refusal("not_unattended", problem);
  if (!isUnattended) return {};
  const { toolsets, folder } = await rightsOf(ports, conversation);
  return { unattended: { toolsets }, ...(folder && { folder }) };
}

/** With no parent there is nothing to inherit, and a teammate must not get whatever the host happens to have. */
export function unattendedProblem({
  name,
  toolsets,
  tools,
  agent,
  limits,
}: Pick<Teammate, "name" | "toolsets" | "tools"> & Partial<Pick<Teammate, "agent" | "limits">>):
  | string
  | null {
  if (agent && !limits?.seconds)
    return `Teammate ${name} is an outside agent, which no budget can stop in mid-turn. To work unattended it needs limits.seconds.`;
  return agent || toolsets || tools?.allow
    ? null
    : `Teammate ${name} cannot work with no chat to inherit tools from. Give it toolsets or tools.allow.`;
}

/** Keeps what a caller has, for when its work goes on without it. The operator does not lift a chat's limit. */
export async function noteRights(
  ports: Ports,
  conversation: string,
  { toolsets, folder = null }: Rights,
): Promise<void> {
  const rights = entriesOf(ports, "rights");
  const decide = (known: Rights | null): Rights | null => {
    const isSame = JSON.stringify(known) === JSON.stringify({ toolsets, folder });
    return isSame || (known?.toolsets && !toolsets) ? null : { toolsets, folder };
  };
  if (decide(await rights.read(conversation))) await rights.change(conversation, decide);
}

export async function requireKnownRights(ports: Ports, conversation: string): Promise<void> {
  if (await entriesOf(ports, "rights").read(conversation)) return;
  throw new Refusal(
    "not_unattended",
    "A chat made this card, and which toolsets that chat has is not known. Have the chat assign it, or add it yourself.",
  );
}

async function rightsOf(ports: Ports, conversation: string): Promise<Rights> {
  if (isOwnConversation(conversation)) return { toolsets: null };
  return (await entriesOf(ports, "rights").read(conversation)) ?? provenRights(ports, conversation);
}

/** A chat whose rights were never kept is known to have had only what its teammates really worked with. */
async function provenRights({ ledger }: Ports, conversation: string): Promise<Rights> {
  const runs = await ledger.list({
    conversation,
    statuses: ["succeeded", "needs_input"],
    limit: RUNS_TO_LEARN_FROM,
  });
  const launches = await Promise.all(runs.map(({ id }) => ledger.document(id, "launch")));
  const used = (launches as ({ request: LaunchRequest } | null)[]).flatMap(
    (launch) => launch?.request.toolsets ?? [],
  );
  return { toolsets: [...new Set(used)] };
}
