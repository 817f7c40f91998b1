import type { KeyPath } from "../problem.js";
import { closest } from "../suggest.js";
import * as host from "../tool-names.js";
import { isMap, shown } from "../values.js";
import { mcpGlob, mcpNote } from "./mcp-names.js";
import { didYouMean, isTextList, type KeyReader, type Translation } from "./translation.js";

/** What denying a name takes away. Only the first eight can also be granted. */
const DENIALS = new Map<string, string[]>([
  ...host.CLAUDE_TOOLS,
  ...host.HOST_TOOLS.map((tool): [string, string[]] => [tool, [tool]]),
  ...Object.entries({
    "*": ["*"],
    MultiEdit: host.EDIT,
    LS: host.SEARCH,
    PowerShell: host.SHELL,
    BashOutput: ["process"],
    KillShell: ["process"],
    KillBash: ["process"],
    Agent: host.DELEGATE,
    Task: host.DELEGATE,
    Skill: host.SKILLS,
    SlashCommand: host.SKILLS,
    TodoWrite: host.TASK_LIST,
    TaskCreate: host.TASK_LIST,
    TaskUpdate: host.TASK_LIST,
    TaskList: host.TASK_LIST,
    TaskGet: host.TASK_LIST,
    AskUserQuestion: host.QUESTION,
    SendMessage: ["send_message"],
    NotebookEdit: [],
    NotebookRead: [],
    EnterPlanMode: [],
    ExitPlanMode: [],
    TeamCreate: [],
    TeamDelete: [],
  }),
]);

/** A rule about paths, such as `Read(.env)`, binds every tool that could reach them. */
const PATTERN_DENIALS = new Map([
  ["Read", host.READING],
  ["Edit", host.WRITING],
  ["Write", host.WRITING],
]);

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
  const granted = ({ name, partial }: Rule): string[] => (partial ? [] : (host.CLAUDE_TOOLS.get(name) ?? []));
  role.keepOnly(rules.flatMap(granted));
  for (const rule of rules.filter((each) => granted(each).length === 0)) {
    role.warn(path, `tools: dropped ${shown(rule.text)}, ${whyDropped(rule)}`);
  }
};

function whyDropped({ name }: Rule): string {
  if (host.CLAUDE_TOOLS.has(name)) return "because a tool can only be allowed whole";
  if (name.includes("_")) return "because the host's own tool names go under tools: {allow: [...]}";
  return `which has no equal here${didYouMean(closest(name, [...host.CLAUDE_TOOLS.keys()]))}`;
}

const disallowedTools: KeyReader = (value, path, role) => {
  if (value === null) return;
  for (const rule of readRules(value, path, role)) denyRule(rule, path, role);
};

function denyRule({ text, name, partial }: Rule, path: KeyPath, role: Translation): void {
  const subject = `${path[0]}: ${shown(text)}`;
  const tools = (partial && PATTERN_DENIALS.get(name)) || DENIALS.get(name);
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
    const meant = closest(name, [...DENIALS.keys()]);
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
  role.keepReading(path, `isolation ${shown(value)} cannot be provided`, [...host.READING, ...host.WEB]);
};

export const CLAUDE_KEYS: Record<string, KeyReader> = { permissionMode, isolation, disallowedTools, hooks };
