"""A child's messages in Hermes' own format, which Hermes turns into each provider's."""

from __future__ import annotations

import json
import threading
from collections.abc import Mapping
from typing import Any

from .log import Log, fit


class Transcript:
    """Logs each message once. When Hermes rewrites the history, as compression does, it logs what is new."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._lock = threading.Lock()
        self._history: list[Any] = []
        self._logged: list[Any] = []
        self._ahead: list[dict[str, Any]] = []

    def catch_up(self, agent: Any) -> list[Mapping[str, Any]]:
        """Gives the messages that have been added since the last time."""
        with self._lock:
            # Hermes lets go of the list when it closes the agent.
            self._history = getattr(agent, "_session_messages", None) or self._history
            before, now = self._logged, list(self._history)
            pairs = enumerate(zip(before, now, strict=False))
            same = next((at for at, (old, new) in pairs if old is not new), min(len(before), len(now)))
            self._logged = now
            if same < len(before):
                self._ahead = []
            for place in range(same, len(now)):
                message = _portable(now[place])
                if self._ahead[:1] == [message]:
                    del self._ahead[0]
                else:
                    self._ahead = []
                    self._log.add("message", place=place, message=message)
            return now[same:]

    def add_ahead(self, message: Mapping[str, Any]) -> None:
        """Hermes may show a round of tools only once it is over, which is too late if it is killed."""
        with self._lock:
            place = len(self._logged) + len(self._ahead)
            self._ahead.append(_portable(message))
            self._log.add("message", place=place, message=self._ahead[-1])


def prime(agent: Any, messages: list[dict[str, Any]]) -> None:
    """Hermes sends these ahead of the child's own messages in each request."""
    primed = []
    for message in messages:
        sent = dict(message)
        # Some providers demand the earlier reasoning, and others refuse it.
        agent._copy_reasoning_content_for_api(message, sent)
        primed.append(sent)
    agent.prefill_messages = [*agent.prefill_messages, *primed]


def text_of(content: object) -> str:
    """Of a message or a tool's result. A picture leaves only its kind."""
    if isinstance(content, Mapping) and content.get("_multimodal"):
        content = content.get("content")
    if isinstance(content, list) and all(isinstance(part, Mapping) for part in content):
        return "\n".join(str(part.get("text") or f"[{part.get('type')}]") for part in content)
    if content is None or isinstance(content, str):
        return content or ""
    return json.dumps(content, ensure_ascii=False, default=str)


def _portable(message: Mapping[str, Any]) -> dict[str, Any]:
    """Leaves out signed reasoning: it holds for one provider, and masking would spoil it."""
    calls = [
        {"id": call["id"], "name": called["name"], "arguments": fit(text_of(called["arguments"]))}
        for call in message.get("tool_calls") or ()
        if (called := call["function"])
    ]
    return {
        "role": message["role"],
        "content": fit(text_of(message.get("content"))),
        "reasoning": fit(text_of(message.get("reasoning_content"))),
        "calls": calls,
        "answers": message.get("tool_call_id"),
    }
