"""Remembers each conversation's agent and context, which every later call into Hermes needs."""

from __future__ import annotations

import contextlib
import contextvars
import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, TypeVar

from .gateway import bound

logger = logging.getLogger(__name__)

MAX_KEPT = 64
# The sidecar keeps a coach's runs apart under this prefix. They are launched from the chat all the same.
COACH_PREFIX = "coach:"

Result = TypeVar("Result")


@dataclass
class Conversation:
    id: str
    session_id: str
    task_id: str | None
    chat_key: str | None
    # Hermes binds the agent weakly. Without this reference its children's results would be lost.
    parent: Any
    context: contextvars.Context

    def run(self, work: Callable[[], Result]) -> Result:
        # Only one thread at a time may be inside a context.
        return self.context.copy().run(work)

    @property
    def is_subagent(self) -> bool:
        return bool(getattr(self.parent, "_delegate_depth", 0))

    @property
    def turn_id(self) -> str | None:
        return getattr(self.parent, "_current_turn_id", None)

    def is_open(self) -> bool:
        """False after `/new`, which gives the same agent another session."""
        current = getattr(self.parent, "session_id", self.session_id)
        if current != self.session_id and _lineage_root(self.parent, current) == self.id:
            self.session_id = current
        return bool(current == self.session_id)


class Conversations:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_id: dict[str, Conversation] = {}

    def enter(self, session_id: str, task_id: str | None) -> Conversation:
        """Captures the tool call that is running on this thread."""
        from agent.subagent_lifecycle import get_active_subagent_parent
        from gateway.session_context import get_session_env

        parent = get_active_subagent_parent()
        conversation = Conversation(
            id=self.id_of(session_id, parent),
            session_id=session_id,
            task_id=task_id,
            chat_key=get_session_env("HERMES_SESSION_KEY", "") or None,
            parent=parent,
            context=contextvars.copy_context(),
        )
        self.keep(conversation)
        return conversation

    def keep(self, conversation: Conversation) -> None:
        with self._lock:
            self._by_id.pop(conversation.id, None)
            self._by_id[conversation.id] = conversation

    def surplus(self) -> list[str]:
        """The oldest, beyond those that are kept even when idle. Only the sidecar knows which are."""
        with self._lock:
            return list(self._by_id)[:-MAX_KEPT]

    def forget_idle(self, ids: list[str]) -> None:
        with self._lock:
            # One that has called since the sidecar looked is no longer among the oldest.
            for idle in set(ids).intersection(list(self._by_id)[:-MAX_KEPT]):
                del self._by_id[idle]

    def find(self, conversation_id: str) -> Conversation | None:
        conversation = self._by_id.get(conversation_id.removeprefix(COACH_PREFIX))
        return conversation if conversation and conversation.is_open() else None

    def require(self, conversation_id: str) -> Conversation:
        conversation = self.find(conversation_id)
        if conversation is None:
            raise LookupError("The conversation has been closed.")
        return conversation

    def of_session(self, session_id: str) -> Conversation | None:
        with self._lock:
            return next((known for known in self._by_id.values() if known.session_id == session_id), None)

    def id_of(self, session_id: str, agent: Any) -> str:
        known = self.of_session(session_id)
        return known.id if known else _lineage_root(agent, session_id)

    def id_of_stored(self, session_id: str) -> str:
        """The same with no agent at hand, as for a session that has ended."""
        from hermes_constants import get_hermes_home
        from hermes_state import SessionDB

        if known := self.of_session(session_id):
            return known.id
        try:
            with contextlib.closing(SessionDB(get_hermes_home() / "state.db", read_only=True)) as sessions:
                return _lineage_root(SimpleNamespace(_session_db=sessions), session_id)
        except Exception:
            logger.warning("Could not open Hermes' sessions", exc_info=True)
            return session_id

    def id_of_asking_chat(self) -> str | None:
        """The open conversation of the chat that Hermes has bound to this call, if it has bound one."""
        chat_key = bound("HERMES_SESSION_KEY")
        with self._lock:
            of_chat = [known for known in self._by_id.values() if chat_key and known.chat_key == chat_key]
        return of_chat[-1].id if of_chat and of_chat[-1].is_open() else None

    def forget(self, session_id: str) -> None:
        if conversation := self.of_session(session_id):
            with self._lock:
                self._by_id.pop(conversation.id, None)


def _lineage_root(parent: Any, session_id: str) -> str:
    """Compression can give a conversation a new session id. Its first one names it for good."""
    lineage_of = getattr(getattr(parent, "_session_db", None), "get_compression_lineage", None)
    try:
        lineage = lineage_of(session_id) if lineage_of else []
    except Exception:
        logger.warning("Could not read the lineage of session %s", session_id, exc_info=True)
        lineage = []
    return str(lineage[0]) if session_id in lineage else session_id
