"""Has the sidecar put into a final reply the results that it quotes, and the lines that it must not drop."""

from __future__ import annotations

import logging
import os
import re
import threading
from collections.abc import Callable
from typing import Any

from .conversations import Conversation
from .sidecar import Sidecar

logger = logging.getLogger(__name__)

CHECK_SECONDS = 3
# Enough to start a sidecar, and well within the 30 that Hermes gives a hook.
QUOTE_SECONDS = 15
# An interrupted turn has no final reply, so nothing takes its results away.
MAX_KEPT_TURNS = 64
# The sidecar decides what a marker is. This only spares it the replies that cannot hold one.
MARKER = re.compile(r"\[\[?\s*quote[\s:]+(tm_[0-9a-f]{12})\s*\]\]?", re.IGNORECASE)
NOT_QUOTED = r"(The result could not be put here. To read it, type: /teammates show \1)"


def may_quote(conversation: Conversation, plugin: Any) -> bool:
    """Whether a marker in this turn's reply would be replaced before anyone sees it. False in doubt."""
    agent = conversation.parent
    is_streamed = any(getattr(agent, name, True) for name in ("stream_delta_callback", "_stream_callback"))
    # Of several plugins that change a reply, only the first to answer is heard.
    hooks = getattr(getattr(plugin, "_manager", None), "_hooks", {})
    is_alone = len(hooks.get("transform_llm_output", ())) == 1
    # A Kanban worker hands in its result through a tool.
    is_worker = conversation.is_subagent or "HERMES_KANBAN_TASK" in os.environ
    return is_alone and not (is_streamed or is_worker)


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

    def check(
        self, turn_id: str, reply: str, terminal: bool, conversation: Callable[[], str] | None
    ) -> str | None:
        """The reply as the user is to see it, or None to leave it alone."""
        with self._lock:
            results = self._by_turn.pop(turn_id, [])
        quoting = conversation() if conversation and MARKER.search(reply) else None
        if not (results or quoting):
            return None
        try:
            params = {"reply": reply, "results": results, "terminal": terminal, "conversation": quoting}
            answer = self._sidecar.connect().request("relay.check", params)
            changed: str | None = answer.result(QUOTE_SECONDS if quoting else CHECK_SECONDS)
        except Exception:
            logger.warning("Could not check the reply against the teammates' results", exc_info=True)
            return MARKER.sub(NOT_QUOTED, reply) if quoting else None
        return changed
