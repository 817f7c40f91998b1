"""Tells Hermes about the tools, hooks, commands, skills and prompt section."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from . import facts
from .calls import slash_handler, tool_handler
from .command import command_handler, declare_arguments
from .hooks import hooks_of, middleware_of
from .introduction import introduction
from .node import PLUGIN_FOLDER
from .runtime import Runtime

TOOLSET = "teammates"
PROMPT_SECTION = "hermes-teammates.kanban-lane"
PROMPT_SECTION_CHARS = 2000
SKILLS = {
    "teammates-workflow": "How to hand work to teammates, and how to review and rework their cards.",
    "teammates-report-problem": "How to diagnose a fault in the teammates plugin and draft a report.",
}


def register(ctx: Any) -> None:
    runtime = Runtime.of_profile(ctx)
    introduced = introduction(runtime.home)
    names, routines = introduced["names"], introduced["routines"]
    shown_as = "listed" if facts.are_tools_listed() else "hidden"
    for tool in json.loads((PLUGIN_FOLDER / "dist" / "tools.json").read_bytes()):
        if tool.get("approves") and not introduced.get("parentApproves"):
            continue
        schema = {
            "name": tool["name"],
            "description": tool["descriptions"][shown_as],
            "parameters": tool["parameters"],
        }
        if names and tool["listsNames"]:
            schema["description"] += f" Teammates: {names}."
        if routines and tool["withRoutines"]:
            schema["parameters"] = tool["withRoutines"]
            schema["description"] += f" Routines: {routines}."
        handler = tool_handler(runtime, schema["name"], tool["repeatable"])
        ctx.register_tool(schema["name"], TOOLSET, schema, handler, description=schema["description"])
        _leave_arguments_to_the_team(schema)
    for hook in hooks_of(runtime):
        ctx.register_hook(hook.__name__, hook)
    # An isolated plugin has no children, and every call of the profile would detour through its process.
    for middleware in [] if facts.is_isolated() else middleware_of(runtime):
        ctx.register_middleware(middleware.__name__, middleware)
    for name, description in SKILLS.items():
        ctx.register_skill(name, PLUGIN_FOLDER / "skills" / name / "SKILL.md", description=description)

    def prompt_section(session: Mapping[str, Any]) -> str:
        if session.get("platform") == "subagent" or facts.is_isolated():
            return ""
        return str(introduction(runtime.home)["prompt"])

    ctx.register_system_prompt_section(PROMPT_SECTION, prompt_section, max_chars=PROMPT_SECTION_CHARS)
    ctx.register_command(
        "teammates",
        slash_handler(runtime),
        description="Show the team and its inbox, ask a teammate, or approve a result",
        args_hint="[inbox, ask, approve, help]",
    )
    ctx.register_cli_command(
        "teammates", "Set up, check and look after the team", declare_arguments, command_handler(runtime)
    )
    ctx.on_unload(runtime.on_unload)
    runtime.is_loaded = True


def _leave_arguments_to_the_team(schema: dict[str, Any]) -> None:
    """Hermes would refuse slips that the team can read, such as `board: null`, and turn `""` into `[""]`.

    It holds arguments to a tool's fixed schema, and shows the model the dynamic one.
    """
    from tools.registry import registry

    entry = registry.get_entry(schema["name"])
    if hasattr(entry, "dynamic_schema_overrides") and entry.toolset == TOOLSET:
        entry.dynamic_schema_overrides = lambda: {"parameters": schema["parameters"]}
        entry.schema = {**schema, "parameters": {"type": "object", "properties": {}}}
