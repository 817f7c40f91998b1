import type { Problem } from "../problem.js";
import * as host from "../tool-names.js";
import { type Fields, isMap, shown } from "../values.js";
import { mcpGlob, mcpNote } from "./mcp-names.js";
import type { KeyReader } from "./translation.js";

const HOST_DECIDES = ["on-request", "on-failure", "never"];

const sandboxMode: KeyReader = (mode, path, role) => {
  if (mode === "read-only") {
    role.keepReading(path, "sandbox_mode is read-only, and commands have no sandbox here");
  } else if (mode === "workspace-write") {
    role.keepReading(path, "writes and commands cannot be held to the workspace here");
    role.warn(path, "to let it write anywhere that the parent can, replace sandbox_mode with tools.allow");
  } else if (mode !== "danger-full-access") {
    role.refuse(
      path,
      `sandbox_mode must be read-only, workspace-write or danger-full-access, not ${shown(mode)}`,
    );
  }
};

const approvalPolicy: KeyReader = (policy, path, role) => {
  if (typeof policy === "string" && HOST_DECIDES.includes(policy)) {
    role.warn(path, `approval_policy ${policy} is ignored: the host's approval settings apply`);
  } else {
    role.keepReading(path, `approval_policy is ${shown(policy)}, but a background run cannot ask`);
  }
};

const webSearch: KeyReader = (mode, path, role) => {
  if (mode === "live") return;
  role.deny(host.WEB);
  if (mode !== "disabled")
    role.warn(path, `web_search ${shown(mode)} is not offered; dropped ${host.WEB.join(", ")}`);
};

const mcpServers: KeyReader = (servers, path, role) => {
  role.warn(path, "mcp_servers are not started: a teammate has only the host's servers");
  for (const [name, server] of Object.entries(isMap(servers) ? servers : {})) {
    if (!isMap(server)) continue;
    if (server.enabled === false || Object.keys(server).some((key) => key.includes("tools"))) {
      const glob = mcpGlob(`${name}__*`);
      role.deny([glob]);
      role.warn(path, `mcp_servers: the limit on ${shown(name)} ${mcpNote(glob)}`);
    }
  }
};

/** Claude Code lists skills to preload. Codex has a table, which can switch some off. */
const skills: KeyReader = (value, path, role) => {
  if (!isMap(value)) return;
  role.deny(host.SKILLS);
  role.warn(path, "skills cannot be chosen here; dropped the skill tools");
};

const modelProviders: KeyReader = (_providers, path, role) => {
  role.warn(path, "model_providers is ignored: model_provider names a provider that the host has configured");
};

export const CODEX_KEYS: Record<string, KeyReader> = {
  sandbox_mode: sandboxMode,
  approval_policy: approvalPolicy,
  web_search: webSearch,
  mcp_servers: mcpServers,
  model_providers: modelProviders,
  skills,
};

const TOP_LEVEL_KEYS = ["sandbox_mode", "approval_policy", "developer_instructions", "model_provider"];

/** In TOML, a key that is written below a table's header belongs to that table, where it means nothing. */
export function keysInTables(fields: Fields): Problem[] {
  const pending = Object.values(fields);
  const problems: Problem[] = [];
  for (const value of pending) {
    if (!isMap(value) && !Array.isArray(value)) continue;
    for (const [key, inner] of Object.entries(value)) {
      pending.push(inner);
      if (!TOP_LEVEL_KEYS.includes(key)) continue;
      problems.push({ path: [key], message: `${key} is inside a table; move it above all tables` });
    }
  }
  return problems;
}
