import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Ledger } from "@hermes-teammates/ledger";
import type { Capabilities, Child, Host, LaunchRequest, RunStore } from "@hermes-teammates/team";
import { adviceFor } from "./advice.js";
import { HermesChild } from "./hermes-child.js";
import type { HermesSecrets } from "./hermes-secrets.js";
import type { Inspections } from "./inspect.js";
import { hermesLiveness } from "./owners.js";
import type { Entry } from "./record/entries.js";
import { freshStart, resumedStart, type Start } from "./record/resume.js";
import { loadTranscript, saveOpening } from "./record/transcript.js";
import { sendMessage } from "./send-message.js";
import type { ChildSnapshot, Shim } from "./shim.js";
import { planTools } from "./tool-plan.js";
import { tuningFindings } from "./tuning.js";
import { planUnattended } from "./unattended.js";

const IDLE_LOOK_MS = 250;

/** Hermes as a Host. `owner` names the Hermes process, in which the children live. */
export function createHermesHost(
  shim: Shim,
  owner: string,
  inspections: Inspections,
  secrets: HermesSecrets,
  home: string,
  openLedger: () => Promise<Ledger>,
): Host {
  const { call } = shim;
  const children = new Map<string, HermesChild>();
  shim.handle("child.changed", (snapshot: ChildSnapshot) => childOf(snapshot.key).update(snapshot));
  shim.handle("child.logged", ({ key, entry }: { key: string; entry: Entry }) =>
    childOf(key).record.add(entry),
  );
  shim.handle("child.before_call", ({ key }: { key: string }) => childOf(key).beforeCall());

  function childOf(key: string): HermesChild {
    const child = children.get(key) ?? new HermesChild(shim, key, secrets, () => children.delete(key));
    children.set(key, child);
    return child;
  }

  function updated(snapshot: ChildSnapshot): HermesChild {
    const child = childOf(snapshot.key);
    child.update(snapshot);
    return child;
  }

  async function startOf(request: LaunchRequest): Promise<Start | null> {
    if (!request.continues) return freshStart(request);
    const transcript = await loadTranscript(await openLedger(), request.continues.runId);
    return transcript && resumedStart(request, transcript);
  }

  async function launch(request: LaunchRequest, store?: RunStore): Promise<Child> {
    const start = await startOf(request);
    if (!start) throw new Error(`The transcript of run ${request.continues?.runId} is gone.`);
    // Without it the run goes on, and later work starts from a digest.
    if (store) await saveOpening(store, request.key, secrets.mask(start.opening)).catch(() => {});
    const child = updated(await launchInHermes(request, start));
    // The child may use a key that the chat does not, and its steps are about to be stored.
    await secrets.read();
    return child;
  }

  async function launchInHermes(request: LaunchRequest, start: Start): Promise<ChildSnapshot> {
    const { key, conversation, model, route, reasoningEffort, folder = null } = request;
    const fields = {
      goal: start.goal,
      context: start.opening.context,
      model,
      ...(route && { provider: route }),
    };
    const launch = {
      conversation,
      key,
      fields,
      folder,
      in_worktree: request.inWorktree === true,
      capped: request.capped === true,
      earlier: start.earlier,
      tuning: {
        effort: reasoningEffort,
        skills: request.skills ?? [],
        requires_skills: request.requiresSkills === true,
        has_fallback: Boolean(request.fallback?.length),
      },
    };
    if (request.unattended) {
      const offer = await call("unattended.tools", { limit: request.unattended.toolsets });
      return call("unattended.launch", { ...launch, ...planUnattended(request, offer) });
    }
    const { toolsets, rules } = request.tools
      ? planTools(request, await call("conversation.tools", { conversation }))
      : { toolsets: request.toolsets, rules: null };
    return call("child.launch", { ...launch, fields: { ...fields, allowed_toolsets: toolsets }, rules });
  }

  async function capabilities(): Promise<Capabilities> {
    const { launchFields, lifecycleSteers, delegateActions, mayInject, setsEffort } = await call(
      "hermes.features",
      {},
    );
    return {
      steer: lifecycleSteers ? "lifecycle" : delegateActions.includes("steer") ? "delegate_task" : null,
      route: launchFields.includes("provider") ? "provider" : null,
      reasoningEffort: setsEffort,
      skills: true,
      toolRules: true,
      tokenReceipts: true,
      notices: mayInject,
      folders: (await call("hermes.folder_problem", {})) === null,
    };
  }

  return {
    owner,
    launch,
    capabilities,
    canContinue: async (request) => (await startOf(request)) !== null,
    async adopt() {
      // One by one, since several long results together could pass the limit of a frame.
      const keys = await call("child.list", {});
      const snapshots = await Promise.all(keys.map((key) => call("child.snapshot", { key })));
      const adopted = new Map(snapshots.map((snapshot) => [snapshot.key, updated(snapshot)]));
      for (const child of adopted.values()) await child.catchUp();
      return adopted;
    },
    workingFolder: (conversation) => call("conversation.folder", { conversation }),
    ownFiles: async () => ["config.yaml", ".env"].map((name) => join(home, name)),
    secrets: () => secrets.read(),
    inspect: (teammate, conversation) => inspections.inspect(teammate, conversation),
    describe: () => inspections.describe(),
    async notify(conversation, line) {
      for (;;) {
        const answer = await call("conversation.inject", { conversation, line });
        if (answer !== "busy") return answer;
        await sleep(IDLE_LOOK_MS);
      }
    },
    sendMessage: (to, text) => sendMessage(shim, to, text),
    ...hermesLiveness(shim),
    async refusal(conversation) {
      const { open, subagent, paused } = await call("conversation.state", { conversation });
      if (!open) return "conversation_closed";
      if (paused) return "spawn_paused";
      return subagent ? "nested_teammate" : null;
    },
    unattendedRefusal: async () => ((await call("unattended.is_paused", {})) ? "spawn_paused" : null),
    async advise(conversation, work) {
      if (
        !work.needsApproval &&
        work.teammates.every(({ toolsets, tools, route, skills }) => !toolsets && !tools && !route && !skills)
      )
        return [];
      // Work that has no chat is checked at its launch.
      if (!(await call("conversation.state", { conversation })).open) return [];
      const routes = await Promise.all(work.teammates.map((one) => inspections.route(one, conversation)));
      const tunings = await Promise.all(work.teammates.map((one) => tuningFindings(shim, one, conversation)));
      return [
        ...[...routes, ...tunings].flatMap(({ problems }) => problems),
        ...adviceFor(await inspections.offer(conversation), work),
      ];
    },
  };
}
