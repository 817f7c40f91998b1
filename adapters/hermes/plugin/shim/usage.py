"""What a model call used and said, read from the provider's response."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from . import internals
from .transcript import text_of
from .turn import TOKEN_FIELDS

# Where the formats keep a request's prompt.
PROMPT_FIELDS = ("system", "instructions", "messages", "input", "tools", "toolConfig")


def tokens_of(response: Any, provider: str, api_mode: str) -> dict[str, Any] | None:
    given, hermes = getattr(response, "usage", None), internals.usage.find()
    if not (given and hermes):
        return None
    usage = hermes.normalize(given, provider=provider, api_mode=api_mode)
    tokens = {f"{name}_tokens": getattr(usage, f"{name}_tokens") for name in TOKEN_FIELDS}
    # Gemini and xAI bill reasoning as output, but count it only in the total. Hermes then misses it.
    total = _field(given, "total_tokens")
    unlisted = total - usage.prompt_tokens - usage.output_tokens if type(total) is int else 0
    if (
        unlisted > 0
        and usage.prompt_tokens
        and unlisted != usage.cache_read_tokens + usage.cache_write_tokens
    ):
        tokens["output_tokens"] += unlisted
        tokens["reasoning_tokens"] = max(unlisted, usage.reasoning_tokens)
    return tokens


def cost_of(response: Any) -> float | None:
    """The provider's own figure. With your own key, OpenRouter's `cost` is only its fee."""
    usage = getattr(response, "usage", None)
    parts = [_field(usage, "cost")]
    if _field(usage, "is_byok"):
        parts.append(_field(_field(usage, "cost_details"), "upstream_inference_cost"))
    return sum(parts) if all(type(part) in (int, float) for part in parts) else None


def reply_of(agent: Any, response: Any) -> dict[str, Any]:
    """As an assistant's message."""
    # Hermes has its own way with a response that it cannot read. The call still has to be charged.
    with contextlib.suppress(Exception):
        reply = internals.replies.require().read(agent, response)
        return {
            "role": "assistant",
            "content": text_of(reply.content),
            "reasoning_content": text_of(reply.reasoning_content or reply.reasoning),
            "tool_calls": [
                {"id": call.id or f"call_{at}", "function": {"name": call.name, "arguments": call.arguments}}
                for at, call in enumerate(reply.tool_calls or ())
            ],
            "finish_reason": reply.finish_reason,
        }
    return {"content": "", "reasoning_content": "", "tool_calls": [], "finish_reason": None}


def ends_with_text(request: Mapping[str, Any], text: str) -> bool:
    """Whether one of the request's last two messages holds `text`, in any provider's format."""
    last = (request.get("messages") or request.get("input") or [])[-2:]
    return json.dumps(text)[1:-1] in json.dumps(last, default=str)


def prompt_chars(request: Mapping[str, Any]) -> int:
    return sum(
        len(json.dumps(request[name], ensure_ascii=False, default=str))
        for name in PROMPT_FIELDS
        if name in request
    )


def was_cut_short(error: BaseException) -> bool:
    """The provider had taken the request, and so bills it. One that it refused is free."""
    return isinstance(error, InterruptedError) or "Timeout" in type(error).__name__


class SideCalls:
    """Hears of an agent's side calls, such as compression, and passes them on to Hermes' own store."""

    def __init__(self, store: Any, on_call: Callable[[str, dict[str, Any]], None]) -> None:
        self._store = store
        self._on_call = on_call

    def record_auxiliary_usage(self, session_id: str, task: str, **usage: Any) -> None:
        self._on_call(task, usage)
        if self._store is not None:
            self._store.record_auxiliary_usage(session_id, task, **usage)


def _field(holder: Any, name: str) -> Any:
    return holder.get(name) if isinstance(holder, Mapping) else getattr(holder, name, None)
