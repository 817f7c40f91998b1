import type { Teammate } from "@hermes-teammates/roster";
import type { Inspection } from "@hermes-teammates/team";
import { toolFindings } from "./advice.js";
import type { Offer, Shim } from "./shim.js";
import { toolsOf } from "./tool-plan.js";
import { fallbackFindings, tuningFindings } from "./tuning.js";

/** A roster or a page asks about each teammate in turn, and Hermes takes a moment to list its tools. */
const KEPT_MS = 2000;

/** Hermes' settings that shape every child. Its code has defaults that its default config leaves out. */
const DELEGATION = {
  inherit_mcp_toolsets: true,
  worktree_isolation: false,
  child_timeout_seconds: 0,
  model: "",
  max_iterations: null,
};

/** Says what Hermes would do with a teammate, and starts nothing. */
export class Inspections {
  readonly #shim: Pick<Shim, "call">;
  readonly #cannotLaunch: string | null;
  #byPlatform: { at: number; offers: Promise<Offer[]> } | null = null;

  constructor(shim: Pick<Shim, "call">, cannotLaunch: string | null) {
    this.#shim = shim;
    this.#cannotLaunch = cannotLaunch;
  }

  async inspect(teammate: Teammate, conversation: string | null): Promise<Inspection> {
    if (this.#cannotLaunch) return { problems: [this.#cannotLaunch], warnings: [], tools: null, model: null };
    const [offer, route, delegation, tuning, fallback] = await Promise.all([
      this.offer(conversation),
      this.route(teammate, conversation),
      this.#delegation(),
      tuningFindings(this.#shim, teammate, conversation),
      fallbackFindings(this.#shim, teammate, conversation),
    ]);
    const { problems, warnings, notes } = toolFindings(offer, teammate);
    problems.push(...(await this.#folderProblems(teammate)), ...tuning.problems);
    const canLaunch = problems.length + route.problems.length === 0;
    return {
      problems: [...problems, ...route.problems],
      warnings: [
        ...warnings,
        ...notes,
        ...route.warnings,
        ...tuning.warnings,
        ...fallback.problems,
        ...fallback.warnings,
      ],
      tools: canLaunch ? toolsOf(teammate, offer, delegation.inherit_mcp_toolsets?.value !== false) : [],
      model: route.model,
      endpoint: route.endpoint,
    };
  }

  /** With no conversation, the CLI's, unless only another platform has the team. */
  async offer(conversation: string | null): Promise<Offer> {
    if (conversation) return this.#shim.call("conversation.tools", { conversation });
    const offers = await this.offersByPlatform();
    return offers.find(({ tools }) => tools.includes("teammate_assign")) ?? (offers[0] as Offer);
  }

  offersByPlatform(): Promise<Offer[]> {
    if (!this.#byPlatform || Date.now() - this.#byPlatform.at > KEPT_MS)
      this.#byPlatform = { at: Date.now(), offers: this.#shim.call("hermes.tools_by_platform", {}) };
    return this.#byPlatform.offers;
  }

  async route(
    { name, route, model }: Teammate,
    conversation: string | null,
  ): Promise<Omit<Inspection, "tools">> {
    const routes = (await this.#shim.call("hermes.features", {})).launchFields.includes("provider");
    const found = await this.#shim.call("hermes.route", { conversation, routes, provider: route, model });
    const subject = route
      ? `Route ${route} of teammate ${name}`
      : `The delegation.provider that ${name} runs on`;
    return {
      problems: found.problem
        ? [`${subject} cannot be used, so Hermes refuses the launch. ${found.problem}`]
        : [],
      warnings:
        route && !routes
          ? [`${subject} is ignored: this Hermes runs every teammate on the chat's provider.`]
          : [],
      model: found.problem ? null : model || found.model || found.parentModel || null,
      endpoint: found.endpoint || (route && routes ? null : found.parentEndpoint),
    };
  }

  /** The `delegation` settings as teammates get them, and where each comes from. */
  async describe(): Promise<Record<string, unknown>> {
    const read = await this.#delegation().catch(() => null);
    const column = (name: "value" | "source"): Record<string, unknown> =>
      Object.fromEntries(Object.keys(DELEGATION).map((key) => [key, read ? read[key]?.[name] : "unknown"]));
    return { delegation: column("value"), delegation_sources: column("source") };
  }

  async #folderProblems({ name, workspace, folder }: Teammate): Promise<string[]> {
    const problem = (workspace || folder) && (await this.#shim.call("hermes.folder_problem", {}));
    return problem ? [`Teammate ${name} cannot have a folder of its own. ${problem}`] : [];
  }

  async #delegation(): Promise<Record<string, { value: unknown; source: string }>> {
    const [read, { launchFields, maxSteps }] = await Promise.all([
      this.#shim.call("hermes.delegation", { defaults: DELEGATION }),
      this.#shim.call("hermes.features", {}),
    ]);
    const fixed = (key: string, value: unknown): { value: unknown; source: string } => ({
      value,
      source:
        read[key]?.source === "default" ? "fixed" : `fixed; Hermes ignores delegation.${key} for teammates`,
    });
    return {
      ...read,
      ...(!launchFields.includes("provider") && { model: fixed("model", "") }),
      max_iterations: fixed("max_iterations", maxSteps),
    };
  }
}
