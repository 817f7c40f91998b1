import { closest } from "../suggest.js";
import * as host from "../tool-names.js";

/** Claude Code tools whose work no teammate can do, or does only with a tool that has its own name there. */
const WITHOUT_EQUAL = `
  Artifact Config CronCreate CronDelete CronList EndConversation EnterPlanMode EnterWorktree ExitPlanMode
  ExitWorktree ListAgents LSP Monitor NotebookEdit NotebookRead PushNotification RemoteTrigger ReportFindings
  ScheduleWakeup SendFeedback SendUserFile SendUserMessage ShareOnboardingGuide Sleep StructuredOutput
  SubagentHandback TaskOutput TaskStop TeamCreate TeamDelete ToolSearch MCPSearch WaitForMcpServers Workflow`;

function each(names: string[], tools: string[]): [string, string[]][] {
  return names.map((name) => [name, tools]);
}

/** What denying a name takes away, which can be more than allowing it gives. */
export const DENIALS = new Map<string, string[]>([
  ...host.CLAUDE_TOOLS,
  ...host.HOST_TOOLS.map((tool): [string, string[]] => [tool, [tool]]),
  ["*", ["*"]],
  ...each(["BashOutput", "KillShell", "KillBash"], ["process"]),
  ...each(["Agent", "Task"], host.DELEGATE),
  ...each(["Skill", "SlashCommand"], host.SKILLS),
  ...each(host.CLAUDE_TASK_TOOLS, host.TASK_LIST),
  ["AskUserQuestion", host.QUESTION],
  ["SendMessage", ["send_message"]],
  ...each(WITHOUT_EQUAL.trim().split(/\s+/), []),
]);

/** One tool in Claude Code, and one for each MCP server here. */
export const RESOURCE_DENIALS = new Map([
  ["ListMcpResourcesTool", host.LIST_RESOURCES],
  ["ReadMcpResourceTool", host.READ_RESOURCE],
]);

/** A rule about paths, such as `Read(.env)`, binds every tool that could reach them. */
export const PATTERN_DENIALS = new Map([
  ["Read", host.READING],
  ["Edit", host.WRITING],
  ["Write", host.WRITING],
]);

const OUR_POWERS =
  /read|writ|edit|patch|file|delet|grep|glob|search|bash|shell|term|command|exec|run|code|git|web|net|fetch|brows|mcp|skill|image|all|every/i;

export function meantDenial(name: string): string | undefined {
  return closest(name, [...DENIALS.keys()]);
}

/** Claude Code gains tools often. A name in its style that suggests nothing of ours is taken for a new one. */
export function isForeignTool(name: string): boolean {
  return /^([A-Z][a-z]+){2,}$/.test(name) && !OUR_POWERS.test(name) && !meantDenial(name);
}
