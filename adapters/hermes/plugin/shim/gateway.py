"""The gateway that this process runs, if it runs one, and who has sent it a slash command."""

from __future__ import annotations

import asyncio
import contextvars
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from . import internals


def runner_of(plugin: Any) -> Any:
    """The gateway, from when its platforms are connected until it begins to shut down."""
    published = getattr(getattr(plugin, "_manager", None), "_gateway_message_injector", None)
    return published[0] if isinstance(published, tuple) else None


def takes_work(runner: Any) -> bool:
    """False also while a restart waits for the work that is under way."""
    return runner is not None and not getattr(runner, "_draining", False)


def count_as_work(runner: Any, agent: Any) -> Future[None]:
    """Until the future is done, a shutdown treats `agent` as a chat's turn: it waits, and then interrupts."""
    done: Future[None] = Future()
    if hermes := internals.shutdown.find():
        hermes.track(runner, done, agent)
    return done


@dataclass
class Inbound:
    """A message that the gateway has received."""

    event: Any
    sessions: Any
    task: object
    is_spent: bool = False


# The hook and the command's handler run in the message's own task, so two chats cannot be confused.
_inbound: contextvars.ContextVar[Inbound | None] = contextvars.ContextVar("teammates_inbound", default=None)


def note_inbound(event: Any, sessions: Any) -> None:
    _inbound.set(Inbound(event, sessions, _current_task()))


def message_behind(raw_args: str) -> Inbound | None:
    """The message whose slash command is being handled now. None in any doubt."""
    inbound = _inbound.get()
    if inbound is None or inbound.is_spent:
        return None
    # Tasks inherit a context, and Hermes' own events pass no hook, so this one may be another message's.
    task = _current_task()
    is_same_sender = bound("HERMES_SESSION_USER_ID") == str(inbound.event.source.user_id)
    if not (task is inbound.task if task else is_same_sender):
        return None
    inbound.is_spent = True
    event = inbound.event
    return inbound if event.get_command() and event.get_command_args().strip() == raw_args else None


def bound(name: str) -> Any:
    """Not get_session_env: it falls back to the process's environment, which may name another's chat."""
    return {variable.name: value for variable, value in contextvars.copy_context().items()}.get(name)


def _current_task() -> object:
    try:
        return asyncio.current_task()
    except RuntimeError:
        return None
