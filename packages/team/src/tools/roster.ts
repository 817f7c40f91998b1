import { STATUSES } from "@hermes-teammates/ledger";
import * as v from "valibot";
import { followBoard } from "../cards/follow.js";
import { namedBoard } from "../cards/lane-access.js";
import { viewLane } from "../cards/lane-view.js";
import { boardArgument, flagArgument, integerIn, textUpTo } from "../commands/shared-arguments.js";
import { findTeammate } from "../config.js";
import type { Capabilities } from "../host.js";
import { overriding } from "../overriding.js";
import { readinessOf } from "../readiness.js";
import { matchesOf } from "../replies/matches.js";
import { rosterReply } from "../replies/roster.js";
import { defineTool } from "./define.js";

const code = "invalid_roster";

export const rosterTool = defineTool({
  name: "teammates_roster",
  hint: "List the teammates, this chat's runs and the lane's cards.",
  details: "Filters apply to the runs.",
  example: {},
  repeatable: true,
  arguments: {
    include_runs: flagArgument(code, true),
    teammate: {
      schema: v.optional(v.string()),
      code,
      rule: "a teammate's name",
      description: "Also shows its definition",
    },
    board: boardArgument,
    status: { schema: v.optional(v.picklist(STATUSES)), code, rule: `one of ${STATUSES.join(", ")}` },
    search: {
      schema: v.optional(v.pipe(textUpTo(200), v.nonEmpty())),
      code,
      rule: "text of 1 to 200 characters",
      description: "In id, goal, result and error",
    },
    since: {
      schema: v.optional(v.pipe(v.number(), v.finite())),
      code,
      rule: "Unix seconds",
      description: "Unix seconds",
    },
    limit: { schema: v.optional(integerIn(1, 50), 20), code, rule: "a whole number from 1 to 50" },
    offset: { schema: v.optional(integerIn(0, 10_000)), code, rule: "a whole number from 0 to 10000" },
  },
  async run(input, { core, config, conversation }) {
    const includeRuns = input.read("include_runs");
    const name = input.read("teammate");
    const status = input.read("status");
    const search = input.read("search");
    const since = input.read("since");
    const limit = input.read("limit");
    const offset = input.read("offset");
    const board = await namedBoard(core, input.read("board"));
    const only = name === undefined ? null : findTeammate(config, name);
    const filter = { conversation, teammate: name, statuses: status && [status], search, since };
    const runs = includeRuns ? await core.ledger.list({ ...filter, limit, offset }) : [];
    const can = await core.host.capabilities();
    const host = overriding(core.host, { capabilities: async () => can });
    const readiness = (only ? [only] : config.roster.teammates).map(
      async (teammate) =>
        [teammate.name, await readinessOf(host, teammate, conversation || null, core.git, config)] as const,
    );
    const runners = new Map<string, Capabilities>();
    for (const teammate of config.roster.teammates) {
      const runner = core.host.runnerFor?.(teammate);
      if (runner) runners.set(teammate.name, await runner.capabilities());
    }
    return rosterReply({
      config,
      can,
      runners,
      readiness: new Map(await Promise.all(readiness)),
      canContinue: core.host.canContinue !== undefined,
      only: only && { teammate: only, hostSettings: (await core.host.describe?.()) ?? {} },
      lane: await viewLane(core, config, board),
      stats: await core.ledger.stats({ conversation }),
      page: includeRuns
        ? {
            runs: await Promise.all(runs.map((run) => followBoard(core, run))),
            matches: await matchesOf(core.ledger, runs, search, core.secrets.mask),
            total: await core.ledger.count(filter),
            offset: offset ?? 0,
            filtered: [status, search, since, offset].some((given) => given !== undefined),
          }
        : null,
    });
  },
});
