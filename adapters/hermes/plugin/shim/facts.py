"""What this Hermes is like: its settings, features and tools. Features are detected, never versioned."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Mapping
from typing import Any

from . import internals

PLUGIN_NAME = "hermes-teammates"


def _at(root: object, *keys: str) -> Any:
    for key in keys:
        root = root.get(key) if isinstance(root, Mapping) else None
    return root


def setting(*keys: str) -> Any:
    """A part of Hermes' config, defaults included."""
    from hermes_cli.config import load_config_readonly

    return _at(load_config_readonly(), *keys)


def stamp(path: str | os.PathLike[str]) -> tuple[int, int] | None:
    """Changes whenever the file does."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ctime_ns, status.st_size


def settings() -> Any:
    """All of them, since `get_config` could not show a misspelt key. Hermes also reads an older subtree."""
    entry = setting("plugins", "entries", PLUGIN_NAME)
    current, older = _at(entry, "settings"), _at(entry, "config")
    if isinstance(current, Mapping) and isinstance(older, Mapping):
        return {**older, **current}
    return older if current is None else current


def are_tools_listed() -> bool:
    """False unless tool search is plainly off. YAML reads a bare `off` as false."""
    return setting("tools", "tool_search", "enabled") in ("off", False)


def is_isolated() -> bool:
    return os.environ.get("HERMES_PLUGIN_HOST_PROCESS") == "1"


def is_one_shot() -> bool:
    from gateway.session_context import get_session_env

    return bool(get_session_env("HERMES_SINGLE_QUERY_SESSION", "") == "1")


def is_gateway(plugin: Any) -> bool:
    """True in doubt, since text is then defused as for a chat."""
    return bool(getattr(getattr(plugin, "_manager", None), "has_gateway_message_injector", True))


def classic_cli(plugin: Any) -> Any:
    """Hermes' own terminal, if that is this process. It has one conversation at a time."""
    return getattr(getattr(plugin, "_manager", None), "_cli_ref", None)


def features(plugin: Any) -> dict[str, Any]:
    from agent.subagent_lifecycle import SubagentLaunchRequest, SubagentLifecycleService

    hermes = internals.delegation.require()
    return {
        "launchFields": [field.name for field in dataclasses.fields(SubagentLaunchRequest)],
        "lifecycleSteers": hasattr(SubagentLifecycleService, "steer"),
        "delegateActions": _at(hermes.schema, "parameters", "properties", "action", "enum") or [],
        "setsEffort": internals.effort.find() is not None,
        "maxSteps": hermes.max_steps,
        "mayInject": hasattr(plugin, "inject_message")
        and setting("plugins", "entries", PLUGIN_NAME, "allow_gateway_injection") is True,
    }


def delegation(defaults: dict[str, Any]) -> dict[str, Any]:
    from hermes_cli.config import read_raw_config

    managed = internals.managed.find()
    effective, written = setting("delegation"), _at(read_raw_config(), "delegation")

    def source(key: str) -> str:
        if managed and managed.is_managed(f"delegation.{key}"):
            return "managed"
        return "default" if _at(written, key) is None else "config"

    values = {**defaults, **(effective if isinstance(effective, Mapping) else {})}
    return {key: {"value": values[key], "source": source(key)} for key in defaults}


def route(provider: str | None, model: str | None, parent: Any) -> dict[str, Any]:
    """What a launch would make of a route, or of `delegation` without one, on a Hermes that routes."""
    asked = {"provider": provider, "model": model or ""} if provider else setting("delegation") or {}
    try:
        found = internals.routes.require().resolve(asked, parent)
        return {"model": found["model"], "endpoint": found.get("base_url"), "problem": None}
    except ValueError as error:
        return {"model": None, "problem": str(error)}


def default_model() -> Any:
    model = setting("model")
    return _at(model, "default") if isinstance(model, Mapping) else model


def tools_offered(
    platform: str, enabled: list[str] | None, disabled: list[str] | None, is_chat: bool = False
) -> dict[str, Any]:
    """The tools that an agent with these toolsets really gets, hidden behind tool search or not."""
    from agent.subagent_lifecycle import SubagentLifecycleService

    hermes = internals.tools.require()
    model_tools, toolsets = hermes.model_tools, hermes.toolsets
    definitions = model_tools.get_tool_definitions(
        enabled, disabled, quiet_mode=True, skip_tool_search_assembly=True
    )
    names = list(toolsets.get_all_toolsets()) if enabled is None else enabled
    # Plugin and MCP toolsets became launchable in the same change that brought steering.
    any_launches = hasattr(SubagentLifecycleService, "steer")
    return {
        "platform": platform,
        "isChat": is_chat,
        "config": toolset_config(platform),
        "tools": [definition["function"]["name"] for definition in definitions],
        "toolsets": {name: toolsets.resolve_toolset(name) for name in names},
        "launchable": [
            name
            for name in names
            if name in toolsets.TOOLSETS or (any_launches and toolsets.validate_toolset(name))
        ],
        "withheld": [*hermes.blocked, *toolsets.resolve_toolset("kanban")],
        "aliases": getattr(model_tools, "_LEGACY_TOOL_ALIASES", {}),
        "mcpServers": list(setting("mcp_servers") or ()),
    }


def toolset_config(platform: str) -> dict[str, Any]:
    from hermes_cli.config import read_raw_config

    hermes, config = internals.tools.require(), setting()
    saved = _at(config, "platform_toolsets", platform)
    return {
        "enabled": sorted(hermes.enabled_on(config, platform)),
        "disabled": hermes.read_list(_at(config, "agent", "disabled_toolsets")),
        "saved": None if saved is None else hermes.read_list(saved),
        "topLevel": hermes.read_list(_at(read_raw_config(), "toolsets")),
    }


def tools_by_platform() -> list[dict[str, Any]]:
    """What a new chat would be offered, on the CLI and on each platform that the config names."""
    platforms = dict.fromkeys(["cli", *(setting("platform_toolsets") or ())])
    configs = {name: toolset_config(name) for name in platforms}
    return [tools_offered(name, config["enabled"], config["disabled"]) for name, config in configs.items()]


def tools_unattended(limit: list[str] | None) -> dict[str, Any]:
    """What work with no chat may choose from: the toolsets of the chat that asked, or else the CLI's."""
    config = toolset_config("cli")
    offer = tools_offered("cli", config["enabled"] if limit is None else limit, config["disabled"], True)
    # An idle parent hands them down, so the launch need not name them.
    return {**offer, "launchable": list(offer["toolsets"])}


def toolsets_of(agent: Any) -> list[str]:
    """An agent's, less any that holds a tool which this agent alone has had taken away."""
    toolsets = internals.tools.require().toolsets
    enabled = toolsets.get_all_toolsets() if agent.enabled_toolsets is None else agent.enabled_toolsets
    everywhere = internals.tools.require().read_list(setting("agent", "disabled_toolsets"))
    here = set(getattr(agent, "disabled_toolsets", None) or ()).difference(everywhere)
    taken = {tool for name in here for tool in toolsets.resolve_toolset(name)}
    return sorted(
        name for name in enabled if not (taken and taken.intersection(toolsets.resolve_toolset(name)))
    )
