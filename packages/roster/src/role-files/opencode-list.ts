import * as v from "valibot";
import type { KeyPath } from "../problem.js";
import type { Fields } from "../values.js";
import type { Translation } from "./translation.js";

const ListedRule = v.strictObject({
  action: v.string(),
  resource: v.string(),
  effect: v.picklist(["allow", "ask", "deny"]),
});

/** OpenCode 2's list of rules, as the entries of OpenCode 1's `permission` map. In both, the last match wins. */
export function settingsOf(rules: unknown[], path: KeyPath, role: Translation): [string, Fields][] {
  const byAction = new Map<string, Map<string, string>>();
  for (const [index, rule] of rules.entries()) {
    if (!v.is(ListedRule, rule)) {
      const shape = "an action, a resource and an effect of allow, ask or deny, and nothing else";
      role.refuse([...path, index], `${path[0]}: rule ${index + 1} must have ${shape}`);
      continue;
    }
    const { action, resource, effect } = rule;
    const effects = (resource !== "*" && byAction.get(action)) || new Map<string, string>();
    // An action moves below the others only with a rule that overrides them or restricts it.
    if (resource === "*" || effect !== "allow") byAction.delete(action);
    byAction.set(action, effects.set(resource, effect));
  }
  return [...byAction].map(([action, effects]) => [action, Object.fromEntries(effects)]);
}
