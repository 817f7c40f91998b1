"""A child's steps and messages, in order. Each is sent once, and kept for a sidecar that starts later."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

# Hermes itself shows a model no more of a result than this.
TEXT_CHARS = 100_000
# At 12 bytes for an escaped character, this still fits one frame.
FRAME_CHARS = 1_200_000
# For each child. Beyond it the oldest entries lose their texts, which a live sidecar has long had.
KEPT_CHARS = 8_000_000
# What an entry weighs apart from its texts.
ENTRY_CHARS = 200
TEXT_FIELDS = ("text", "reasoning", "arguments", "result")
LOST = "[Lost while the sidecar was down.]"


def fit(text: str) -> str | dict[str, Any]:
    """The two ends of a long text. The sidecar masks them before it cuts again, away from these edges."""
    if len(text) <= TEXT_CHARS:
        return text
    return {"head": text[: TEXT_CHARS // 2], "tail": text[-TEXT_CHARS // 2 :], "length": len(text)}


class Log:
    def __init__(self, send: Callable[[dict[str, Any]], None]) -> None:
        self._send = send
        self._lock = threading.Lock()
        self._entries: list[dict[str, Any]] = []
        self._chars = 0
        self._thinned = 0

    def add(self, kind: str, **fields: Any) -> None:
        with self._lock:
            entry = {"type": kind, "index": len(self._entries), "at": time.time(), **fields}
            if _chars_in(entry) > FRAME_CHARS:
                entry = _thin(entry)
            self._entries.append(entry)
            self._chars += _chars_in(entry)
            self._send(entry)
            while self._chars > KEPT_CHARS and self._thinned < len(self._entries):
                whole = self._entries[self._thinned]
                thin = self._entries[self._thinned] = _thin(whole)
                self._chars -= _chars_in(whole) - _chars_in(thin)
                self._thinned += 1

    def page(self, start: int) -> list[dict[str, Any]]:
        """As many as fit a frame. Empty at the end."""
        with self._lock:
            page: list[dict[str, Any]] = []
            room = FRAME_CHARS
            for entry in self._entries[start:]:
                room -= _chars_in(entry) + ENTRY_CHARS
                if page and room < 0:
                    break
                page.append(entry)
            return page


def _thin(entry: dict[str, Any]) -> dict[str, Any]:
    """What a call cost is never given up."""
    if entry["type"] == "message":
        return {**entry, "message": None}
    return {**entry, **{name: LOST for name in TEXT_FIELDS if entry.get(name)}}


def _chars_in(value: object) -> int:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        return sum(map(_chars_in, value))
    return len(value) if isinstance(value, str) else 0
