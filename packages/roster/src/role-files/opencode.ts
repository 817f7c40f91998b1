import { GLOB_CHARS } from "../limits.js";
import type { KeyPath } from "../problem.js";
import { closest } from "../suggest.js";
import * as host from "../tool-names.js";
import { permits } from "../tool-rules.js";
import { type Fields, isMap, shown, unquotedFlag } from "../values.js";
import { mcpGlob, mcpGrant, mcpNote } from "./mcp-names.js";
import { settingsOf } from "./opencode-list.js";
import { didYouMean, type KeyReader, type Translation } from "./translation.js";

const ACTIONS = ["allow", "ask", "deny"];

const GRANTS = new Map(
  Object.entries({
    read: host.READ,
    grep: host.SEARCH,
    glob: host.SEARCH,
    write: host.WRITE,
    edit: host.WRITING,
    patch: host.EDIT,
    bash: host.SHELL,
    shell: host.SHELL,
    skill: host.USE_SKILLS,
    todowrite: host.USE_TASK_LIST,
    todoread: host.USE_TASK_LIST,
    websearch: host.WEB_SEARCH,
    webfetch: host.WEB_FETCH,
  }),
);

const DENIALS = new Map<string, string[]>([
  ...host.HOST_TOOLS.map((tool): [string, string[]] => [tool, [tool]]),
  ...GRANTS,
  ...Object.entries({
    // OpenCode has one permission for all the ways to change a file.
    write: host.WRITING,
    patch: host.WRITING,
    multiedit: host.WRITING,
    apply_patch: host.WRITING,
    list: host.SEARCH,
    task: host.DELEGATE,
    subagent: host.DELEGATE,
    execute: [host.CODE_TOOL],
    browser: ["browser*"],
    opencode_list_mcp_resources: host.LIST_RESOURCES,
    opencode_read_mcp_resource: host.READ_RESOURCE,
    skill: host.SKILLS,
    todowrite: host.TASK_LIST,
    todoread: host.TASK_LIST,
    question: host.QUESTION,
    // No tool here can be held to one folder.
    external_directory: [...host.READING, ...host.WRITING, ...host.SHELL],
    codesearch: [],
    lsp: [],
    doom_loop: [],
  }),
]);

interface Rule {
  name: string;
  allowed: boolean;
  path: KeyPath;
  /** The host's tools, where they are not those of the name. */
  tools?: string[];
}

/** `tools` as a map of booleans. Whatever it does not switch off stays on. */
export function switchTools(given: Fields, path: KeyPath, role: Translation): void {
  const switches = Object.fromEntries(Object.entries(given).map(([name, on]) => [name, unquotedFlag(on)]));
  const rules = Object.entries(switches).map(([name, on]): Rule => {
    if (typeof on !== "boolean") {
      role.refuse([...path, name], `tools: ${shown(name)} must be true or false, not ${shown(on)}`);
    }
    // A file that sets write and edit differently means the two apart.
    const apart = switches.write === !switches.edit && typeof switches.edit === "boolean";
    const own = name === "write" ? host.WRITE : name === "edit" || name === "patch" ? host.EDIT : undefined;
    return { name, allowed: on !== false, path: [...path, name], tools: apart ? own : undefined };
  });
  if (rules.every((rule) => rule.allowed)) {
    role.warn(
      path,
      'tools switches nothing off; start it with "*": false to allow only the tools that it lists',
    );
  }
  apply(rules, role);
}

const permission: KeyReader = (value, path, role) => {
  const settings = Array.isArray(value)
    ? settingsOf(value, path, role)
    : Object.entries(isMap(value) ? value : { "*": value });
  const rules = settings.flatMap(([name, setting]): Rule[] => {
    const at = [...path, name];
    const patterns = isMap(setting) ? setting : { "*": setting };
    const actions = Object.values(patterns);
    const wrong = actions.filter((action) => typeof action !== "string" || !ACTIONS.includes(action));
    if (wrong.length > 0) {
      role.refuse(at, `${path[0]}: ${shown(name)} must be allow, ask or deny, not ${shown(wrong[0])}`);
      return [];
    }
    if (actions.every((action) => action === "allow")) {
      return "*" in patterns ? [{ name, allowed: true, path: at }] : [];
    }
    const partial = Object.keys(patterns).some((pattern) => pattern !== "*");
    const tools = partial && name === "read" ? host.READING : DENIALS.get(name);
    const dropped = `dropped ${tools?.join(", ") ?? "what it covers"}`;
    if (tools?.length !== 0) {
      if (partial || name === "external_directory") {
        role.warn(at, `${path[0]}: ${shown(name)} cannot be limited to some paths or commands; ${dropped}`);
      } else if (actions.includes("ask")) {
        role.warn(at, `${path[0]}: ${shown(name)} is "ask", but a background run cannot ask; ${dropped}`);
      }
    }
    return [{ name, allowed: false, path: at, tools }];
  });
  apply(rules, role);
};

const permissions: KeyReader = (value, path, role) => {
  if (Array.isArray(value)) permission(value, path, role);
  else
    role.refuse(path, `permissions must be a list of {action, resource, effect}${didYouMean("permission")}`);
};

/** In OpenCode the last matching rule wins. Here a named tool that is denied stays denied. */
function apply(rules: Rule[], role: Translation): void {
  const closing = rules.findIndex(({ name, allowed }) => name === "*" && !allowed);
  if (closing >= 0) {
    role.keepOnly(rules.flatMap((rule, index) => (rule.allowed ? grant(rule, index > closing, role) : [])));
  }
  for (const rule of rules) if (!rule.allowed && rule.name !== "*") deny(rule, role);
}

function grant(
  { name, path, tools = GRANTS.get(name) ?? mcpTools(name) }: Rule,
  inForce: boolean,
  role: Translation,
): string[] {
  if (tools && inForce) return tools;
  const reason = tools ? 'because the "*" rule below overrides it' : "which has no equal here";
  role.warn(path, `${path[0]}: dropped ${shown(name)}, ${reason}`);
  return [];
}

/** `a_b_c` is the tool `b_c` of the server `a`, or `c` of `a_b`. OpenCode allows both. */
function mcpTools(name: string): string[] | undefined {
  if (DENIALS.has(name) || name.length > GLOB_CHARS) return undefined;
  const tools = [...name.matchAll(/_(?=.)/g)].flatMap(({ index }) =>
    mcpGrant(name.slice(0, index), name.slice(index + 1)),
  );
  return tools.length > 0 ? tools : undefined;
}

function deny({ name, path, tools = DENIALS.get(name) }: Rule, role: Translation): void {
  const subject = `${path[0]}: ${shown(name)}`;
  const meant = /[*?]/.test(name) ? undefined : closest(name, [...DENIALS.keys()]);
  if (tools) {
    role.deny(tools);
    if (tools.length === 0) role.warn(path, `${subject} has no equal here, and is ignored`);
  } else if (meant || !/^[\w.:-]*[_*?][\w.:*?-]*$/.test(name)) {
    role.refuse(path, `${subject} is not a known tool, so it cannot be denied${didYouMean(meant)}`);
  } else {
    // MCP tools are called server_tool there, which does not show where the server's name ends.
    const glob = mcpGlob(`${name.split(/[_*?]/)[0]}*`);
    const builtIn = [...DENIALS].filter(([known]) => permits({ allow: [name], deny: [] }, known));
    role.deny([...builtIn.flatMap(([, covered]) => covered), name, glob]);
    role.warn(path, `${subject} ${mcpNote(glob)}`);
  }
}

export const OPENCODE_KEYS: Record<string, KeyReader> = { permission, permissions };
