import type { Problem } from "./problem.js";
import { closest } from "./suggest.js";
import type { ToolRules } from "./teammate.js";

export const READ = ["read_file"];
export const SEARCH = ["search_files"];
export const WRITE = ["write_file"];
export const EDIT = ["patch"];
export const SHELL = ["terminal", "process"];
export const WEB_SEARCH = ["web_search"];
export const WEB_FETCH = ["web_extract"];
export const DELEGATE = ["delegate_task"];
export const SKILLS = ["skill*"];
export const TASK_LIST = ["todo*"];
export const QUESTION = ["clarify"];
/** Without `skill_manage`, which writes files. */
export const USE_SKILLS = ["skills_list", "skill_view"];
export const USE_TASK_LIST = ["todo", "todo_list"];
export const LIST_RESOURCES = ["mcp__*__list_resources"];
export const READ_RESOURCE = ["mcp__*__read_resource"];

export const READING = [...READ, ...SEARCH];
export const WRITING = [...WRITE, ...EDIT];
export const WEB = [...WEB_SEARCH, ...WEB_FETCH];

/** Runs code that can call other tools, out of the rules' sight. */
export const CODE_TOOL = "execute_code";

/** The host's tools that the names in role files stand for. */
export const HOST_TOOLS = [...READING, ...WRITING, ...SHELL, ...WEB, CODE_TOOL];

export const MAIN_CLAUDE_TOOLS = new Map([
  ["Read", READ],
  ["Grep", SEARCH],
  ["Glob", SEARCH],
  ["Write", WRITE],
  ["Edit", EDIT],
  ["Bash", SHELL],
  ["WebSearch", WEB_SEARCH],
  ["WebFetch", WEB_FETCH],
]);

export const CLAUDE_TASK_TOOLS = ["TodoWrite", "TodoRead", "TaskCreate", "TaskUpdate", "TaskList", "TaskGet"];

/** The Claude Code tools that have an equal here. */
export const CLAUDE_TOOLS = new Map([
  ...MAIN_CLAUDE_TOOLS,
  ["MultiEdit", EDIT],
  ["LS", SEARCH],
  ["PowerShell", SHELL],
  ["Skill", USE_SKILLS],
  ...CLAUDE_TASK_TOOLS.map((name): [string, string[]] => [name, USE_TASK_LIST]),
]);

/** `deny: [Write]` would match no tool, and so deny nothing. */
export function foreignDenials(deny: string[]): Problem[] {
  return deny.flatMap((name, index) => {
    const meant = CLAUDE_TOOLS.get(name)?.join(", ");
    const message = `tools.deny does not take Claude Code's names: write ${meant} in place of ${name}`;
    return meant ? [{ path: ["tools", "deny", index], message }] : [];
  });
}

/** Only a warning, because the host may well have a tool of that name. */
export function misspeltTools(rules: ToolRules | null): Problem[] {
  return (["allow", "deny"] as const).flatMap((list) =>
    (rules?.[list] ?? []).flatMap((name, index) => {
      if (HOST_TOOLS.includes(name) || /[*?]/.test(name)) return [];
      const meant = CLAUDE_TOOLS.get(name)?.join(", ") ?? closest(name, HOST_TOOLS);
      const message = `tools.${list} names "${name}"; did you mean "${meant}"?`;
      return meant ? [{ path: ["tools", list, index], message }] : [];
    }),
  );
}
