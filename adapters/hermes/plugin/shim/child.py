"""One teammate's subagent: what its hooks have told us, and how it ended."""

from __future__ import annotations

import fnmatch
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

from . import internals
from .conversations import Conversation
from .folders import Workplace
from .log import Log
from .transcript import Transcript
from .tuning import Tuning
from .turn import Turn

KEPT_TOOL_NAMES = 12
QUEUE_LOOK_SECONDS = 0.25


class Child:
    def __init__(
        self,
        key: str,
        conversation: Conversation,
        rules: Mapping[str, Any] | None,
        workplace: Workplace,
        on_change: Callable[[Child], None],
        log: Log,
        is_capped: bool,
        tuning: Tuning,
    ) -> None:
        self.key = key
        self.conversation = conversation
        self.rules = rules
        self.workplace = workplace
        self.turn = Turn()
        self.log = log
        self.transcript = Transcript(log)
        self.is_capped = is_capped
        self.tuning = tuning
        self.has_called = False
        # Once this is set, none of its calls reaches a provider.
        self.halted_because: str | None = None
        self.context_tokens: int | None = None
        self.handle: Any = None
        # Hermes' own object for the child, while it runs.
        self.agent: Any = None
        self.subagent_id: str | None = None
        self.launch_over = threading.Event()
        self.released = False
        self.interrupted_because: str | None = None
        self._on_change = on_change
        self._lock = threading.RLock()
        self._queued = False
        self._tools: list[str] = []
        self._stopped = threading.Event()
        self._stop_report: dict[str, Any] = {}
        self._ending: dict[str, Any] | None = None

    @property
    def has_ended(self) -> bool:
        return self._ending is not None

    def snapshot(self) -> dict[str, Any]:
        """All that is known, so that a new sidecar needs no earlier message."""
        with self._lock:
            return {
                "key": self.key,
                "provider": getattr(self.handle, "provider", None),
                "model": getattr(self.handle, "model", None),
                "queued": self._queued,
                "capped": self.is_capped,
                "contextTokens": self.context_tokens,
                "tools": list(self._tools),
                **self.turn.progress(),
                "ending": self._ending,
            }

    def permits(self, tool: str) -> bool:
        if self.rules is None:
            return True

        def matches(globs: list[str]) -> bool:
            return any(fnmatch.fnmatchcase(tool, glob) for glob in globs)

        allow = self.rules["allow"]
        return not matches(self.rules["deny"]) and (allow is None or matches(allow))

    def halt(self, why: str) -> None:
        self.halted_because = self.interrupted_because = why
        # Also reaches its subagents.
        if self.agent:
            self.agent.interrupt(hard_cancel=True)

    def note_tool(self, tool: str) -> None:
        with self._lock:
            self._tools = [*self._tools, tool][-KEPT_TOOL_NAMES:]
            self._on_change(self)

    def note_progress(self, note: Callable[[Turn], None]) -> None:
        with self._lock:
            self._queued = False
            note(self.turn)
            self._on_change(self)

    def note_stop(self, status: object, summary: object, duration_ms: object) -> None:
        self._stop_report = {
            "state": status,
            "summary": summary,
            "completedAt": time.time(),
            "durationSeconds": duration_ms / 1000 if isinstance(duration_ms, (int, float)) else None,
        }
        self._stopped.set()

    def follow(self, lifecycle: Any) -> None:
        """Blocks until the child has ended."""
        try:
            ending = self.conversation.run(lambda: self._await_ending(lifecycle))
        except Exception as error:
            ending = {"state": "UNKNOWN", "error": f"Hermes could not report the result: {error}"}
        if self.interrupted_because and ending["state"] in ("CANCELLED", "interrupted"):
            ending = {**ending, "state": "INTERRUPTED", "error": self.interrupted_because}
        agent, self.agent = self.agent, None
        # A wait may have attached it again, just after Hermes let it go.
        if agent and (attachment := internals.attachment.find()):
            attachment.detach(self.conversation.parent, agent)
        with self._lock:
            runtime = getattr(agent, "api_mode", None)
            self._ending = {
                **ending,
                **self.turn.report(),
                "runtime": runtime,
                "warnings": self.tuning.warnings,
                "work": self.workplace.report(),
            }
            self._on_change(self)

    def _await_ending(self, lifecycle: Any) -> dict[str, Any]:
        while lifecycle.wait(self.handle, timeout_seconds=QUEUE_LOOK_SECONDS).state == "PENDING":
            self._set_queued(True)
        self._set_queued(False)
        waited = lifecycle.wait(self.handle)
        result = lifecycle.result(self.handle)
        if result.ready:
            return {
                "state": result.terminal_state.value,
                "summary": result.summary,
                "error": result.error_message,
                "completedAt": result.completed_at,
                "apiCalls": result.usage_metadata.get("api_calls"),
                "durationSeconds": result.tool_execution_summary.get("duration_seconds"),
            }
        # A new session id has killed the handle, but the child runs on and its hooks still fire.
        if waited.state == "UNKNOWN":
            self._stopped.wait()
        return self._stop_report or {"state": "UNKNOWN"}

    def _set_queued(self, queued: bool) -> None:
        with self._lock:
            if self._queued != queued:
                self._queued = queued
                self._on_change(self)
