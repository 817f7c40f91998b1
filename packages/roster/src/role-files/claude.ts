import type { KeyPath } from "../problem.js";
import { WORKTREE } from "../schema.js";
import { closest } from "../suggest.js";
import * as host from "../tool-names.js";
import { isMap, shown } from "../values.js";
import { DENIALS, isForeignTool, meantDenial, PATTERN_DENIALS, RESOURCE_DENIALS } from "./claude-names.js";
import { mcpGlob, mcpGrant, mcpNote } from "./mcp-names.js";
import { didYouMean, isTextList, type KeyReader, type Translation } from "./translation.js";

const HOST_DECIDES = ["default", "manual", "acceptEdits", "auto", "bypassPermissions"];
const GUARD_HOOKS = ["PreToolUse", "PermissionRequest"];

interface Rule {
  text: string;
  name: string;
  /** True for `Bash(git:*)`, false for `Bash` and `Bash(*)`. */
  partial: boolean;
}

export const allowTools: KeyReader = (value, path, role) => {
  const rules = readRules(value, path, role);
  if (rules.some(({ text }) => text === "*")) return;
  // The order is part of the role hash, and `LS` before `Grep` must not change it.
  const main = rules.filter(({ name }) => host.MAIN_CLAUDE_TOOLS.has(name));
  role.keepOnly([...main, ...rules].flatMap(granted));
  for (const rule of rules.filter((each) => granted(each).length === 0)) {
    role.warn(path, `tools: dropped ${shown(rule.text)}, ${whyDropped(rule)}`);
  }
};

function granted({ name, partial }: Rule): string[] {
  if (partial) return [];
  const [prefix, server = "", ...tool] = name.split("__");
  if (prefix === "mcp") return mcpGrant(server, tool.join("__") || "*");
  if (host.HOST_TOOLS.includes(name) && name !== host.CODE_TOOL) return [name];
  return host.CLAUDE_TOOLS.get(name) ?? [];
}

function whyDropped(rule: Rule): string {
  const { name } = rule;
  if (granted({ ...rule, partial: false }).length > 0) return "because a tool can only be allowed whole";
  if (name.startsWith("mcp__")) return "because it does not name one MCP server or its tools";
  if (name.includes("_")) return "because the host's own tool names go under tools: {allow: [...]}";
  return `which has no equal here${didYouMean(closest(name, [...host.CLAUDE_TOOLS.keys()]))}`;
}

const disallowedTools: KeyReader = (value, path, role) => {
  if (value === null) return;
  for (const rule of readRules(value, path, role)) denyRule(rule, path, role);
};

function denyRule({ text, name, partial }: Rule, path: KeyPath, role: Translation): void {
  const subject = `${path[0]}: ${shown(text)}`;
  const tools =
    (partial && PATTERN_DENIALS.get(name)) ||
    (!role.closed && RESOURCE_DENIALS.get(name)) ||
    (isForeignTool(name) ? [] : DENIALS.get(name));
  if (tools) {
    role.deny(tools);
    if (tools.length === 0) role.warn(path, `${subject} has no equal here, so there is nothing to deny`);
    else if (partial) role.warn(path, `${subject} cannot be denied in part; dropped ${tools.join(", ")}`);
  } else if (name.startsWith("mcp__")) {
    const rest = name.slice("mcp__".length);
    const glob = mcpGlob(rest.includes("__") ? rest.replace(/__$/, "__*") : `${rest}__*`);
    role.deny([glob]);
    role.warn(path, `${subject} ${mcpNote(glob)}`);
  } else {
    const meant = meantDenial(name);
    if (role.closed && !meant)
      role.warn(path, `${subject} is not a known tool, and not an allowed one either`);
    else role.refuse(path, `${subject} is not a known tool, so it cannot be denied${didYouMean(meant)}`);
  }
}

/** Splits at commas and spaces, except within brackets. */
function readRules(value: unknown, path: KeyPath, role: Translation): Rule[] {
  if (typeof value !== "string" && !isTextList(value)) {
    role.refuse(
      path,
      `${path[0]} must be tool names, such as "Read, Grep", or [] for none, not ${shown(value)}`,
    );
    return [];
  }
  const words = [""];
  let depth = 0;
  for (const character of [value].flat().join(",").replace(/ \(/g, "(")) {
    if (character === "(") depth++;
    if (character === ")" && --depth < 0) break;
    if (depth === 0 && /[\s,]/.test(character)) words.push("");
    else words[words.length - 1] += character;
  }
  if (depth !== 0) role.refuse(path, `${path[0]} has a bracket without its partner`);
  return [...new Set(words)]
    .filter((text) => text !== "")
    .map((text) => {
      const name = text.split("(")[0] ?? "";
      return { text, name, partial: text !== name && text !== `${name}(*)` };
    });
}

const permissionMode: KeyReader = (mode, path, role) => {
  if (mode === "plan") {
    role.keepReading(path, "permissionMode plan changes nothing", [...host.READING, ...host.WEB]);
  } else if (mode === "dontAsk") {
    role.keepReading(path, "permissionMode dontAsk needs approvals that are not known here");
  } else if (HOST_DECIDES.includes(String(mode))) {
    role.warn(path, `permissionMode ${mode} is ignored: the host's approval settings apply`);
  } else {
    role.refuse(path, `permissionMode must be plan, dontAsk, ${HOST_DECIDES.join(", ")}, not ${shown(mode)}`);
  }
};

/** Hooks do not run here, so a tool that one of them guards is dropped. */
const hooks: KeyReader = (events, path, role) => {
  if (!isMap(events)) return role.refuse(path, `hooks must be a map of events, not ${shown(events)}`);
  role.warn(path, "hooks do not run here");
  for (const [event, groups] of Object.entries(events)) {
    if (!closest(event, GUARD_HOOKS)) continue;
    for (const group of [groups].flat()) {
      const matcher = isMap(group) ? group.matcher : null;
      if (typeof matcher !== "string" || !/^[\w|-]+$/.test(matcher)) {
        role.refuse([...path, event], `hooks: a ${event} hook may guard any tool, and cannot run here`);
        continue;
      }
      role.warn([...path, event], `hooks: dropped ${shown(matcher)}, which a ${event} hook guards`);
      for (const name of matcher.split("|")) denyRule({ text: name, name, partial: false }, path, role);
    }
  }
};

const isolation: KeyReader = (value, path, role) => {
  if (value === WORKTREE && role.hasWorkspace) return;
  const lack = value === WORKTREE ? `needs "workspace: ${WORKTREE}" in this file` : "cannot be provided";
  role.keepReading(path, `isolation ${shown(value)} ${lack}`, [...host.READING, ...host.WEB]);
};

export const CLAUDE_KEYS: Record<string, KeyReader> = { permissionMode, isolation, disallowedTools, hooks };
