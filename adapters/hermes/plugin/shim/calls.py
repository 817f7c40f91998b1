"""Sends a tool call or a slash command to the sidecar, and waits for its answer."""

from __future__ import annotations

import asyncio
import concurrent.futures
import logging
import time
import uuid
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from . import facts, folders, gateway
from .asker import describe_asker
from .conversations import Conversation
from .errors import ISOLATED, ShimError
from .relay import may_quote
from .rpc import ConnectionLost
from .runtime import Runtime
from .waits import Attention

logger = logging.getLogger(__name__)

INTERRUPT_LOOK_SECONDS = 0.1
# Under Hermes' own 420, and above the longest wait.
DEADLINE_SECONDS = 400


def tool_handler(runtime: Runtime, name: str, repeatable: bool) -> Callable[..., str]:
    def handle(args: Any, **caller: Any) -> str:
        try:
            if facts.is_isolated() and name != "teammates_roster":
                raise ShimError("unsupported_isolation", ISOLATED)
            session_id = caller.get("session_id")
            conversation = (
                runtime.conversations.enter(session_id, caller.get("task_id")) if session_id else None
            )
            runtime.secrets.note_agent(conversation and conversation.parent)
            params = {
                "name": name,
                "args": args,
                "conversation": conversation and conversation.id,
                "rights": _rights_of(conversation),
                "surplus": runtime.conversations.surplus(),
                "mayQuote": conversation is not None and may_quote(conversation, runtime.plugin),
            }
            attention = _attention_of(runtime, conversation)
            try:
                answer = ask(runtime, "tool.call", params, repeatable, attention.is_wanted)
                runtime.relay.note(conversation.turn_id if conversation else None, answer["verbatim"])
                runtime.conversations.forget_idle(answer["idle"])
                return str(answer["text"])
            finally:
                attention.close()
                if conversation and conversation.is_subagent:
                    runtime.conversations.forget(conversation.session_id)
        except ShimError as error:
            return _explained(error).reply()
        except Exception as error:
            logger.exception("%s failed", name)
            return ShimError("internal_error", f"{type(error).__name__}: {error}").reply()

    return handle


def _rights_of(conversation: Conversation | None) -> dict[str, Any] | None:
    if conversation is None or conversation.parent is None or conversation.is_subagent:
        return None
    return folders.rights_of(conversation.parent, conversation.task_id)


def _attention_of(runtime: Runtime, conversation: Conversation | None) -> Attention:
    if conversation and conversation.chat_key and facts.is_gateway(runtime.plugin):
        return Attention(conversation.parent, lambda: runtime.children.of(conversation.parent))
    return Attention(conversation and conversation.parent, list)


def _explained(error: ShimError) -> ShimError:
    is_stuck = error.code == "setup_required" and facts.is_isolated()
    return ShimError("unsupported_isolation", ISOLATED) if is_stuck else error


def slash_handler(runtime: Runtime) -> Callable[[str], str | Awaitable[str]]:
    def answer(raw_args: str, session_id: str | None, message: gateway.Inbound | None) -> str:
        try:
            asker = describe_asker(
                runtime.conversations, facts.classic_cli(runtime.plugin), session_id, message
            )
            return str(ask(runtime, "slash", {"text": raw_args, **asker}, repeatable=True))
        except ShimError as error:
            return str(_explained(error))
        except Exception as error:
            # A gateway would hand a command that raised to the model.
            logger.exception("/teammates failed")
            return f"/teammates failed with {type(error).__name__}. Hermes' log has the cause."

    # Newer builds, whose CLI is a client of the gateway, pass `session_id` to a handler that declares it.
    def handle(raw_args: str = "", session_id: str | None = None) -> str | Awaitable[str]:
        message = gateway.message_behind(raw_args)
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return answer(raw_args, session_id, message)
        # Older gateways call us on their event loop, where a locked board would hold up every chat.
        return asyncio.to_thread(answer, raw_args, session_id, message)

    return handle


def ask(
    runtime: Runtime,
    method: str,
    params: Mapping[str, Any],
    repeatable: bool,
    should_end: Callable[[], bool] = lambda: False,
) -> Any:
    """A sidecar that dies is restarted. The same request id then joins what the first try began."""
    request_id, began = uuid.uuid4().hex, time.monotonic()
    while True:
        connection = runtime.sidecar.connect()
        answer = connection.request(
            method, {**params, "requestId": request_id, "spentSeconds": time.monotonic() - began}
        )
        # The interrupt flag belongs to this thread, so it has to be polled from here.
        while not concurrent.futures.wait([answer], INTERRUPT_LOOK_SECONDS).done:
            if should_end():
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
