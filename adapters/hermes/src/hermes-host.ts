import type { Capabilities, Child, Host, LaunchRequest } from "@hermes-teammates/team";
import { adviceFor } from "./advice.js";
import { HermesChild } from "./hermes-child.js";
import type { ChildSnapshot, Shim } from "./shim.js";
import { planTools } from "./tool-plan.js";

/** Hermes' settings that shape every child. Its code has defaults that its default config leaves out. */
const DELEGATION = { inherit_mcp_toolsets: true, worktree_isolation: false, child_timeout_seconds: 0 };

/** Hermes as a Host. `owner` names the Hermes process, in which the children live. */
export function createHermesHost(shim: Shim, owner: string): Host {
  const { call } = shim;
  const children = new Map<string, HermesChild>();
  shim.handle("child.changed", (snapshot: ChildSnapshot) => childOf(snapshot.key).update(snapshot));

  function childOf(key: string): HermesChild {
    const child = children.get(key) ?? new HermesChild(shim, key, () => children.delete(key));
    children.set(key, child);
    return child;
  }

  function updated(snapshot: ChildSnapshot): Child {
    const child = childOf(snapshot.key);
    child.update(snapshot);
    return child;
  }

  async function launch(request: LaunchRequest): Promise<Child> {
    const { key, conversation, goal, context, model, route, reasoningEffort } = request;
    const { toolsets, rules } = request.tools
      ? planTools(request, await call("conversation.tools", { conversation }))
      : { toolsets: request.toolsets, rules: null };
    const fields = {
      goal,
      context,
      model,
      allowed_toolsets: toolsets,
      ...(route && { provider: route }),
      ...(reasoningEffort && { reasoning_effort: reasoningEffort }),
    };
    return updated(await call("child.launch", { conversation, key, fields, rules }));
  }

  async function capabilities(): Promise<Capabilities> {
    const { launchFields, lifecycleSteers, delegateActions, mayInject } = await call("hermes.features", {});
    return {
      steer: lifecycleSteers ? "lifecycle" : delegateActions.includes("steer") ? "delegate_task" : null,
      route: launchFields.includes("provider") ? "provider" : null,
      reasoningEffort: launchFields.includes("reasoning_effort"),
      toolRules: true,
      tokenReceipts: true,
      notices: mayInject,
    };
  }

  return {
    owner,
    launch,
    capabilities,
    async adopt() {
      // One by one, since several long results together could pass the limit of a frame.
      const keys = await call("child.list", {});
      const snapshots = await Promise.all(keys.map((key) => call("child.snapshot", { key })));
      return new Map(snapshots.map((snapshot) => [snapshot.key, updated(snapshot)]));
    },
    workingFolder: (conversation) => call("conversation.folder", { conversation }),
    notify: (conversation, line) => call("conversation.inject", { conversation, line }),
    async isAlive(other) {
      const [pid, started] = other.split(":");
      if (!/^\d+$/.test(pid ?? "")) return true;
      const current = await call("hermes.process_name", { pid: Number(pid) });
      // Without both start times, a reused pid cannot be told from the owner.
      return current !== null && (current === other || !started || current.endsWith(":"));
    },
    async refusal(conversation) {
      const { open, subagent, paused } = await call("conversation.state", { conversation });
      if (!open) return "conversation_closed";
      if (paused) return "spawn_paused";
      return subagent ? "nested_teammate" : null;
    },
    async advise(conversation, work) {
      if (!work.needsApproval && work.teammates.every(({ toolsets, tools }) => !toolsets && !tools))
        return [];
      return adviceFor(await call("conversation.tools", { conversation }), work);
    },
    async describe() {
      const read = await call("hermes.delegation", { defaults: DELEGATION }).catch(() => null);
      const column = (name: "value" | "source"): Record<string, unknown> =>
        Object.fromEntries(Object.keys(DELEGATION).map((key) => [key, read ? read[key]?.[name] : "unknown"]));
      return { delegation: column("value"), delegation_sources: column("source") };
    },
  };
}
