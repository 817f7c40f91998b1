// Checked by `pnpm typecheck`, and never run.
import { createTeam, defineSettings, type Settings, type TeamOptions } from "@hermes-teammates/team";
import { expectTypeOf } from "vitest";

declare const ports: Omit<TeamOptions, "settings">;

const settings = defineSettings({
  max_live_runs: 2,
  roles_dir: "roles",
  teammates: {
    fixer: {
      tools: { allow: ["read_file"] },
      review: { check: ["npm", "test"], by: "critic", approve: true, approve_up_to: "nit" },
      limits: { seconds: 60 },
      workspace: { merge: true },
      output_schema: { type: "object", anything: true },
    },
  },
});
createTeam({ ...ports, settings });
expectTypeOf<Settings["max_live_runs"]>().toEqualTypeOf<number>();

// @ts-expect-error A misspelt setting
defineSettings({ lane: "team", max_live_run: 2 });
// @ts-expect-error A misspelt field
defineSettings({ teammates: { scout: { lessons: true, instruction: "Look" } } });
// @ts-expect-error In tools
defineSettings({ teammates: { scout: { tools: { allow: [], denied: [] } } } });
// @ts-expect-error In review
defineSettings({ teammates: { scout: { review: { by: "critic", aprove: true } } } });
// @ts-expect-error In limits
defineSettings({ teammates: { scout: { limits: { seconds: 1, token: 1 } } } });
// @ts-expect-error In workspace
defineSettings({ teammates: { scout: { workspace: { merge: true, protects: [] } } } });
// @ts-expect-error A value of the wrong type
defineSettings({ notify_on_completion: "yes" });
// @ts-expect-error A value that is not on the list
defineSettings({ teammates: { scout: { review: { approve_up_to: "blocker" } } } });
