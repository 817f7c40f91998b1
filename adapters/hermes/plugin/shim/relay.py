"""Keeps what a turn must pass on as written, until the sidecar can check its final reply."""

from __future__ import annotations

import logging
import threading
from typing import Any

from .sidecar import Sidecar

logger = logging.getLogger(__name__)

CHECK_SECONDS = 3
# An interrupted turn has no final reply, so nothing takes its results away.
MAX_KEPT_TURNS = 64


class Relay:
    def __init__(self, sidecar: Sidecar) -> None:
        self._sidecar = sidecar
        self._lock = threading.Lock()
        self._by_turn: dict[str, list[Any]] = {}

    def note(self, turn_id: str | None, results: list[Any]) -> None:
        if not (turn_id and results):
            return
        with self._lock:
            self._by_turn.setdefault(turn_id, []).extend(results)
            for oldest in list(self._by_turn)[:-MAX_KEPT_TURNS]:
                del self._by_turn[oldest]

    def check(self, turn_id: str, reply: str, terminal: bool) -> str | None:
        """The reply with the lines that it dropped, or None to leave it alone."""
        with self._lock:
            results = self._by_turn.pop(turn_id, None)
        if not results:
            return None
        try:
            params = {"reply": reply, "results": results, "terminal": terminal}
            restored: str | None = (
                self._sidecar.connect().request("relay.check", params).result(CHECK_SECONDS)
            )
        except Exception:
            logger.warning("Could not check the reply against the teammates' results", exc_info=True)
            return None
        return restored
