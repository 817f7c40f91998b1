"""Sends a tool call or a slash command to the sidecar, and waits for its answer."""

from __future__ import annotations

import asyncio
import concurrent.futures
import logging
import time
import uuid
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from .errors import ShimError
from .rpc import ConnectionLost
from .runtime import Runtime

logger = logging.getLogger(__name__)

INTERRUPT_LOOK_SECONDS = 0.1
# Under Hermes' own 420, and above the longest wait.
DEADLINE_SECONDS = 400


def tool_handler(runtime: Runtime, name: str, repeatable: bool) -> Callable[..., str]:
    def handle(args: Any, **caller: Any) -> str:
        try:
            session_id = caller.get("session_id")
            conversation = (
                runtime.conversations.enter(session_id, caller.get("task_id")) if session_id else None
            )
            params = {"name": name, "args": args, "conversation": conversation and conversation.id}
            try:
                answer = ask(runtime, "tool.call", params, repeatable)
                runtime.relay.note(conversation.turn_id if conversation else None, answer["verbatim"])
                return str(answer["text"])
            finally:
                if conversation and conversation.is_subagent:
                    runtime.conversations.forget(conversation.session_id)
        except ShimError as error:
            return error.reply()
        except Exception as error:
            logger.exception("%s failed", name)
            return ShimError("internal_error", f"{type(error).__name__}: {error}").reply()

    return handle


def slash_handler(runtime: Runtime) -> Callable[[str], str | Awaitable[str]]:
    def answer(raw_args: str) -> str:
        # Hermes sets this only in its own terminal, where there is one conversation at a time.
        cli = getattr(getattr(runtime.plugin, "_manager", None), "_cli_ref", None)
        conversation = runtime.conversations.id_in(cli) if cli else runtime.conversations.id_of_asking_chat()
        try:
            params = {"text": raw_args, "conversation": conversation, "terminal": cli is not None}
            return str(ask(runtime, "slash", params, repeatable=True))
        except ShimError as error:
            return str(error)

    def handle(raw_args: str = "") -> str | Awaitable[str]:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return answer(raw_args)
        # Older gateways call us on their event loop, where a locked board would hold up every chat.
        return asyncio.to_thread(answer, raw_args)

    return handle


def ask(runtime: Runtime, method: str, params: Mapping[str, Any], repeatable: bool) -> Any:
    """A sidecar that dies is restarted. The same request id then joins what the first try began."""
    from tools.interrupt import is_interrupted

    request_id, began = uuid.uuid4().hex, time.monotonic()
    while True:
        connection = runtime.sidecar.connect()
        answer = connection.request(
            method, {**params, "requestId": request_id, "spentSeconds": time.monotonic() - began}
        )
        # The interrupt flag belongs to this thread, so it has to be polled from here.
        while not concurrent.futures.wait([answer], INTERRUPT_LOOK_SECONDS).done:
            if is_interrupted():
                connection.notify("interrupt", {"requestId": request_id})
            if time.monotonic() - began > DEADLINE_SECONDS:
                raise ShimError("sidecar_unavailable", f"The sidecar gave no answer in {DEADLINE_SECONDS} s.")
        try:
            return answer.result()
        except ConnectionLost:
            death = runtime.sidecar.last_death
            if death.code == "setup_required" or connection.was_closed:
                raise death from None
            if not repeatable:
                raise ShimError(
                    death.code, f"{death} The call may or may not have been carried out."
                ) from None
