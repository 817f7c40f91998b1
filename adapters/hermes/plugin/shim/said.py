"""A chat's messages as a coach is to hear of them: what was said, and which tools were called."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from . import internals
from .transcript import text_of

EARLIER_MESSAGES = 6
MAX_MESSAGES = 200
MAX_CHARS = 20_000


def before_request(history: list[Any]) -> list[dict[str, Any]]:
    """The last few texts. The history ends with the request."""
    texts = [entry for message in history[:-1] for entry in _text_in(message)]
    return texts[-EARLIER_MESSAGES:]


def since_request(history: list[Any], request: str) -> list[dict[str, Any]]:
    """Hermes adds user messages of its own to a turn, so the last one need not be the request."""
    users = [at for at, message in enumerate(history) if message.get("role") == "user"]
    asking = [at for at in users if request in text_of(history[at].get("content"))] or users[-1:] or [-1]
    turn = history[asking[-1] + 1 :]
    results = {message.get("tool_call_id"): message.get("content") for message in turn}
    entries: list[dict[str, Any]] = []
    for message in turn:
        entries += _text_in(message)
        entries += [
            _call(call["function"], results.get(call.get("id"))) for call in message.get("tool_calls") or ()
        ]
    return entries[-MAX_MESSAGES:]


def _text_in(message: Mapping[str, Any]) -> list[dict[str, Any]]:
    is_own = any(key.endswith("_synthetic") for key in message)
    text = text_of(message.get("content")) if message.get("role") in ("user", "assistant") else ""
    return [{"role": message["role"], "text": _cut(text)}] if text.strip() and not is_own else []


def _call(function: Mapping[str, Any], result: object) -> dict[str, Any]:
    name, hermes = str(function.get("name")), internals.replies.find()
    failed = bool(hermes and hermes.tool_failure(name, text_of(result))[0])
    return {
        "role": "tool",
        "name": name,
        "arguments": _cut(text_of(function.get("arguments"))),
        "failed": failed,
    }


def _cut(text: str) -> str:
    """At a space, since the sidecar could not know half a secret."""
    return text if len(text) <= MAX_CHARS else text[:MAX_CHARS].rpartition(" ")[0] + " …"
