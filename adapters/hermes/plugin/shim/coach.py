"""Tells the sidecar of the main agent's turns, for its coach. No fault here fails a turn."""

from __future__ import annotations

import concurrent.futures
import logging
import os
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import facts, folders, said
from .checkout import edited_paths
from .conversations import Conversation
from .runtime import Runtime
from .transcript import text_of

logger = logging.getLogger(__name__)

BEFORE_SECONDS = 10
WATCH_SECONDS = 10
CALL_SECONDS = 25
# Hermes abandons a hook at its time limit, and blocks a tool whose hook it has abandoned.
HOOK_MARGIN_SECONDS = 3
# The sidecar is told of less time than is waited for, so that it can still say why it has no answer.
ANSWER_SECONDS = 1
MAX_TURNS = 64


@dataclass
class Turn:
    conversation: Conversation
    id: str
    request: str
    # The folders and files whose earlier state the sidecar has.
    watched: set[str] = field(default_factory=set)
    called_tools: bool = False
    # Why its changes cannot be known.
    unseen: str | None = None
    faults: list[str] = field(default_factory=list)


def is_coach_wanted() -> bool:
    settings = facts.settings()
    is_set = isinstance(settings, Mapping) and settings.get("coach") not in (None, False, "off", {})
    # The variable is set for a Hermes that is itself a teammate.
    return is_set and not facts.is_isolated() and "HERMES_TEAMMATE" not in os.environ


class Coach:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # By conversation: its newest turn, and the advice on the one before.
        self._turns: dict[str, Turn] = {}
        self._advice: dict[str, concurrent.futures.Future[Any]] = {}

    def hooks(self) -> list[Callable[..., Any]]:
        """Hermes hears only one hook at the end of a reply, so the one that we have calls `finish`."""

        def pre_llm_call(**event: Any) -> str | None:
            return self._begin(event)

        def pre_tool_call(**event: Any) -> None:
            if turn := self._current():
                self._watch(turn, str(event.get("tool_name")), event.get("args") or {}, event.get("task_id"))

        def pre_verify(**event: Any) -> dict[str, str] | None:
            turn = self._current()
            params = {"reply": text_of(event.get("final_response"))}
            message = turn and not turn.unseen and self._ask(turn, "hold", params, _limit(CALL_SECONDS))
            return {"action": "continue", "message": message} if message else None

        def post_llm_call(**event: Any) -> None:
            if (turn := self._current()) and turn.called_tools:
                self._advise(turn, event.get("conversation_history") or [])

        return [pre_llm_call, pre_tool_call, pre_verify, post_llm_call]

    def finish(self, reply: str, terminal: bool, began: float) -> str | None:
        """The lines to add to a reply, in a hook that has been running since `began`."""
        turn = self._current()
        if turn is None:
            return None
        params = {
            "reply": reply,
            "calledTools": turn.called_tools,
            "unseen": turn.unseen,
            "terminal": terminal,
        }
        lines = self._ask(turn, "finish", params, _limit(CALL_SECONDS) - (time.monotonic() - began))
        return "\n".join(filter(None, [*turn.faults[:1], lines])) or None

    def _begin(self, event: Mapping[str, Any]) -> str | None:
        if event.get("platform") == "subagent":
            return None
        began, history = time.monotonic(), event.get("conversation_history") or []
        conversation = self._runtime.conversations.enter(event["session_id"], event.get("task_id"))
        self._runtime.secrets.note_agent(conversation.parent)
        turn = Turn(conversation, str(event.get("turn_id")), text_of(event.get("user_message")))
        self._turns.pop(conversation.id, None)
        self._turns[conversation.id] = turn
        for oldest in list(self._turns)[:-MAX_TURNS]:
            self._turns.pop(oldest, None)
            self._advice.pop(oldest, None)
        self._runtime.forget_idle_conversations()
        # A user who answers at once would otherwise be ahead of the note on the last turn.
        if advice := self._advice.pop(conversation.id, None):
            concurrent.futures.wait([advice], _limit(BEFORE_SECONDS) / 2)
        params = {"request": turn.request, "earlier": said.before_request(history)}
        notes: str | None = self._ask(
            turn, "begin", params, _limit(BEFORE_SECONDS) - (time.monotonic() - began)
        )
        return notes

    def _watch(self, turn: Turn, tool: str, args: Mapping[str, Any], task_id: str | None) -> None:
        turn.called_tools = True
        if backend := folders.remote_backend():
            if tool in folders.CHANGING_TOOLS:
                turn.unseen = f"Hermes' terminal backend is {backend}, whose files the coach cannot see."
            return
        folder = folders.working_folder(task_id)
        places = [folder, os.path.join(folder, os.path.expanduser(str(args.get("workdir") or "")))]
        files = (
            [str(path) for path in edited_paths(folder, args).values()] if tool in folders.FILE_EDITS else []
        )
        if turn.unseen or turn.watched.issuperset([*places, *files]):
            return
        known = len(turn.faults)
        self._ask(turn, "watch", {"folders": places, "files": files}, _limit(WATCH_SECONDS))
        turn.watched.update([*places, *files])
        if len(turn.faults) > known:
            turn.unseen = "The turn's files could not be read beforehand."

    def _advise(self, turn: Turn, history: list[Any]) -> None:
        seconds = _limit(CALL_SECONDS)
        params = {"request": turn.request, "messages": said.since_request(history, turn.request)}
        advice = self._advice[turn.conversation.id] = self._send(turn, "advise", params, seconds)
        # Such a Hermes exits after this turn, and would take the coach with it.
        if facts.is_one_shot():
            concurrent.futures.wait([advice], seconds)

    def _current(self) -> Turn | None:
        """Of the agent whose hook this is. Subagents have none, nor have Hermes' own forks."""
        from agent.subagent_lifecycle import get_active_subagent_parent

        agent = get_active_subagent_parent()
        turns = (turn for turn in list(self._turns.values()) if turn.conversation.parent is agent)
        return next((turn for turn in turns if turn.id == turn.conversation.turn_id), None)

    def _send(
        self, turn: Turn, step: str, params: Mapping[str, Any], seconds: float
    ) -> concurrent.futures.Future[Any]:
        asked = {
            "conversation": turn.conversation.id,
            "turn": turn.id,
            "seconds": max(0, seconds - ANSWER_SECONDS),
        }
        return self._runtime.sidecar.connect().request(f"coach.{step}", {**asked, **params})

    def _ask(self, turn: Turn, step: str, params: Mapping[str, Any], seconds: float) -> Any:
        try:
            return self._send(turn, step, params, seconds).result(max(0, seconds))
        except Exception:
            logger.warning("The coach was skipped at %s", step, exc_info=True)
            turn.faults.append(
                "The coach was skipped, since the team did not answer. Try: hermes teammates doctor"
            )
            return None


def _limit(seconds: float) -> float:
    """Within the time that Hermes gives a hook."""
    allowed = facts.setting("plugins", "hook_callback_timeout")
    is_bounded = isinstance(allowed, int | float) and allowed > 0
    return min(seconds, max(allowed - HOOK_MARGIN_SECONDS, allowed / 2)) if is_bounded else seconds
