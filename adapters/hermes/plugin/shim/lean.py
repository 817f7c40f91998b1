"""Makes a child's requests to its model cheap: no tool that it may not call, and what varies comes last."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

# A provider refuses these in a request that has no tools.
TOOL_FIELDS = ("tools", "tool_choice", "parallel_tool_calls")
# In a context, the teammate's instructions come first. All that belongs to one run is in such tags.
FIRST_SECTION = "\n\n<tm:"


def with_usable_tools(request: Mapping[str, Any], agent: Any, permits: Callable[[str], bool]) -> Any:
    """A tool that Hermes has renamed for the provider is left in. The rules judge each call anyway."""
    # Only a chat can direct teammates.
    unusable = {
        name
        for name in getattr(agent, "valid_tool_names", None) or ()
        if not permits(name) or _toolset_of(name) == "teammates"
    }
    tools = request.get("tools")
    if not (unusable and isinstance(tools, list)):
        return request
    if kept := [tool for tool in tools if _name_of(tool) not in unusable]:
        return {**request, "tools": kept}
    return {field: value for field, value in request.items() if field not in TOOL_FIELDS}


def put_run_last(agent: Any, context: str | None) -> None:
    """Hermes puts the project's rules and its own after the run's text, where no provider can cache them."""
    prompt = getattr(agent, "ephemeral_system_prompt", None)
    _, opening, sections = (context or "").partition(FIRST_SECTION)
    if isinstance(prompt, str) and (run := opening + sections) in prompt:
        agent.ephemeral_system_prompt = prompt.replace(run, "", 1) + run


def _toolset_of(name: str) -> Any:
    from tools.registry import registry

    return getattr(registry.get_entry(name), "toolset", None)


def _name_of(tool: object) -> object:
    """Chat completions nest the name. The Responses and Messages formats do not."""
    named = tool.get("function", tool) if isinstance(tool, Mapping) else None
    return named.get("name") if isinstance(named, Mapping) else None
