"""What this Hermes is like: its settings, features and tools. Features are detected, never versioned."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Mapping
from typing import Any

from .node import PLUGIN_NAME


def _at(root: object, *keys: str) -> Any:
    for key in keys:
        root = root.get(key) if isinstance(root, Mapping) else None
    return root


def _config() -> Any:
    from hermes_cli.config import load_config_readonly

    return load_config_readonly()


def settings() -> Any:
    """All of them, since `get_config` could not show a misspelt key. Hermes also reads an older subtree."""
    entry = _at(_config(), "plugins", "entries", PLUGIN_NAME)
    current, older = _at(entry, "settings"), _at(entry, "config")
    if isinstance(current, Mapping) and isinstance(older, Mapping):
        return {**older, **current}
    return older if current is None else current


def are_tools_listed() -> bool:
    """False unless tool search is plainly off. YAML reads a bare `off` as false."""
    return _at(_config(), "tools", "tool_search", "enabled") in ("off", False)


def is_isolated() -> bool:
    return os.environ.get("HERMES_PLUGIN_HOST_PROCESS") == "1"


def features(plugin: Any) -> dict[str, Any]:
    from agent.subagent_lifecycle import SubagentLaunchRequest, SubagentLifecycleService
    from tools.delegate_tool import DELEGATE_TASK_SCHEMA

    return {
        "launchFields": [field.name for field in dataclasses.fields(SubagentLaunchRequest)],
        "lifecycleSteers": hasattr(SubagentLifecycleService, "steer"),
        "delegateActions": _at(DELEGATE_TASK_SCHEMA, "parameters", "properties", "action", "enum") or [],
        "mayInject": hasattr(plugin, "inject_message")
        and _at(_config(), "plugins", "entries", PLUGIN_NAME, "allow_gateway_injection") is True,
    }


def is_spawn_paused() -> bool:
    from tools.delegate_tool_registry import is_spawn_paused as paused

    return bool(paused())


def delegation(defaults: dict[str, Any]) -> dict[str, Any]:
    from hermes_cli.config import read_raw_config
    from hermes_cli.managed_scope import is_key_managed

    effective, written = _at(_config(), "delegation"), _at(read_raw_config(), "delegation")

    def source(key: str) -> str:
        if is_key_managed(f"delegation.{key}"):
            return "managed"
        return "default" if _at(written, key) is None else "config"

    values = {**defaults, **(effective if isinstance(effective, Mapping) else {})}
    return {key: {"value": values[key], "source": source(key)} for key in defaults}


def process_name(pid: int) -> str | None:
    """A pid with its start time, which no later process shares. None if there is no such process."""
    from gateway.status import _pid_exists, get_process_start_time

    return f"{pid}:{get_process_start_time(pid) or ''}" if _pid_exists(pid) else None


def working_folder(task_id: str | None) -> str:
    from agent.runtime_cwd import resolve_agent_cwd
    from tools.terminal_tool import get_session_cwd

    return str(get_session_cwd(task_id) or resolve_agent_cwd())


def tools_offered(platform: str, enabled: list[str] | None, disabled: list[str] | None) -> dict[str, Any]:
    """The tools that an agent with these toolsets really gets, hidden behind tool search or not."""
    import model_tools
    import toolsets
    from agent.subagent_lifecycle import SubagentLifecycleService
    from tools.delegate_tool_toolsets import DELEGATE_BLOCKED_TOOLS

    definitions = model_tools.get_tool_definitions(
        enabled, disabled, quiet_mode=True, skip_tool_search_assembly=True
    )
    names = list(toolsets.get_all_toolsets()) if enabled is None else enabled
    # Plugin and MCP toolsets became launchable in the same change that brought steering.
    any_launches = hasattr(SubagentLifecycleService, "steer")
    return {
        "platform": platform,
        "config": _toolset_config(platform),
        "tools": [definition["function"]["name"] for definition in definitions],
        "toolsets": {name: toolsets.resolve_toolset(name) for name in names},
        "launchable": [
            name
            for name in names
            if name in toolsets.TOOLSETS or (any_launches and toolsets.validate_toolset(name))
        ],
        "withheld": [*DELEGATE_BLOCKED_TOOLS, *toolsets.resolve_toolset("kanban")],
        "aliases": getattr(model_tools, "_LEGACY_TOOL_ALIASES", {}),
        "mcpServers": list(_at(_config(), "mcp_servers") or ()),
    }


def _toolset_config(platform: str) -> dict[str, Any]:
    from agent.skill_utils import parse_config_string_list
    from hermes_cli.config import read_raw_config
    from hermes_cli.tools_config import _get_platform_tools

    config = _config()
    saved = _at(config, "platform_toolsets", platform)
    return {
        "enabled": sorted(_get_platform_tools(config, platform)),
        "disabled": parse_config_string_list(_at(config, "agent", "disabled_toolsets")),
        "saved": None if saved is None else parse_config_string_list(saved),
        "topLevel": parse_config_string_list(_at(read_raw_config(), "toolsets")),
    }


def tools_by_platform() -> list[dict[str, Any]]:
    """What a new chat would be offered, on the CLI and on each platform that the config names."""
    platforms = dict.fromkeys(["cli", *(_at(_config(), "platform_toolsets") or ())])
    configs = {name: _toolset_config(name) for name in platforms}
    return [tools_offered(name, config["enabled"], config["disabled"]) for name, config in configs.items()]
