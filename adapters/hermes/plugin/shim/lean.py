"""Makes a child's requests to its model cheap: no tool that it may not call, and what varies comes last."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

# A provider refuses these in a request that has no tools.
TOOL_FIELDS = ("tools", "tool_choice", "parallel_tool_calls")
# In a context, the teammate's instructions come first. All that belongs to one run is in such tags.
FIRST_SECTION = "\n\n<tm:"
MAX_LAUNCH_CONTEXT_CHARS = 32_000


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


def context_for_launch(context: str | None) -> str | None:
    """Of one that Hermes would refuse for its length, only the instructions. `put_run_last` adds the rest."""
    if context is None or len(context) <= MAX_LAUNCH_CONTEXT_CHARS:
        return context
    return f"\n\n{context}".partition(FIRST_SECTION)[0].strip() or None


def put_run_last(agent: Any, context: str | None) -> None:
    """Hermes puts the project's rules and its own after the run's text, where no provider can cache them."""
    prompt = getattr(agent, "ephemeral_system_prompt", None)
    _, opening, sections = (context or "").partition(FIRST_SECTION)
    if context and (passed := context_for_launch(context)) != context:
        agent.ephemeral_system_prompt += "\n\n" + context.removeprefix(passed or "").strip()
    elif isinstance(prompt, str) and (run := opening + sections) in prompt:
        agent.ephemeral_system_prompt = prompt.replace(run, "", 1) + run


def _toolset_of(name: str) -> Any:
    from tools.registry import registry

    return getattr(registry.get_entry(name), "toolset", None)


def _name_of(tool: object) -> object:
    """Chat completions nest the name. The Responses and Messages formats do not."""
    named = tool.get("function", tool) if isinstance(tool, Mapping) else None
    return named.get("name") if isinstance(named, Mapping) else None
