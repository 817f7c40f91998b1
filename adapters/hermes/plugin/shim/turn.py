"""What Hermes' hooks tell of a child's one turn. The sidecar decides what it means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

KEPT_TEXT_CHARS = 1000
# Far above what the ledger keeps. With the earlier texts, it still fits one frame.
MAX_REPLY_CHARS = 1_000_000
MAX_EARLIER_CHARS = 262_144
TOKEN_FIELDS = ("input", "output", "cache_read", "cache_write", "reasoning")


class Turn:
    def __init__(self) -> None:
        self.exit_reason: str | None = None
        # Hermes' name for why the last call failed. None once one has succeeded.
        self.failure: str | None = None
        self.steers: list[str] = []
        self._calls = 0
        self._tokens: dict[str, int | None] = {}
        self._is_counted = False
        self._earlier: list[str] = []
        self._last = ""
        self._stored = ""
        self._reply: str | None = None

    def count_call(self, usage: object) -> None:
        """Each response, also one that Hermes goes on to discard or to continue."""
        self._calls += 1
        self._is_counted = True
        self.add_tokens(usage)

    def add_tokens(self, usage: object) -> None:
        """Also those of the child's subagents, and of Hermes' side calls."""
        if isinstance(usage, Mapping):
            for name in TOKEN_FIELDS:
                self._tokens[name] = _add(self._tokens.get(name, 0), usage.get(f"{name}_tokens", 0))

    def note_message(self, usage: object, text: object) -> None:
        """Each response that Hermes accepts."""
        self.failure = None
        if not self._is_counted:
            self.count_call(usage)
        self._is_counted = False
        if self._last.strip():
            self._earlier.append(self._last[:MAX_EARLIER_CHARS])
        while sum(map(len, self._earlier)) > MAX_EARLIER_CHARS:
            del self._earlier[0]
        self._last = text if isinstance(text, str) else ""

    def note_reply(self, text: object, history: object) -> None:
        """Hermes cuts the summary that it reports. This is the whole text, with what Hermes added to it."""
        if isinstance(text, str):
            self._reply = text[:MAX_REPLY_CHARS]
        stored = history[-1].get("content") if isinstance(history, list) and history else None
        self._stored = stored if isinstance(stored, str) else ""

    def progress(self) -> dict[str, Any]:
        latest = self._last if self._last.strip() else "".join(self._earlier[-1:])
        return {
            "apiCalls": self._calls,
            "tokens": dict(self._tokens),
            "latestText": latest[-KEPT_TEXT_CHARS:] or None,
        }

    def report(self) -> dict[str, Any]:
        return {
            "exitReason": self.exit_reason,
            "failure": self.failure,
            "reply": self._reply,
            "lastWords": {
                "received": self._last.strip()[-KEPT_TEXT_CHARS:],
                "stored": self._stored.strip()[-KEPT_TEXT_CHARS:],
            },
            "earlierTexts": list(self._earlier),
            "steers": list(self.steers),
        }


def _add(total: int | None, count: object) -> int | None:
    """One figure that is no count spoils the sum for good."""
    return total + count if total is not None and type(count) is int and count >= 0 else None
