"""Hermes' hooks and middleware. Each fires for every agent, and must cost the others nothing."""

from __future__ import annotations

import functools
import time
from collections.abc import Callable
from typing import Any

from . import budget, facts, gateway, lean
from .coach import Coach, is_coach_wanted
from .runtime import Runtime


def hooks_of(runtime: Runtime) -> list[Callable[..., Any]]:
    children = runtime.children
    coach = Coach(runtime) if is_coach_wanted() else None

    def subagent_start(**event: Any) -> None:
        children.link(event.get("parent_subagent_id"), event["child_subagent_id"], event["child_session_id"])

    def subagent_stop(**event: Any) -> None:
        if recorder := children.recorder(event.get("child_session_id")):
            recorder.catch_up()
        if child := children.find(event.get("child_session_id")):
            child.note_stop(event.get("child_status"), event.get("child_summary"), event.get("duration_ms"))

    def pre_llm_call(**event: Any) -> str | None:
        child = children.find(event.get("task_id"))
        return child.workplace.enter(event["task_id"]) if child else None

    def pre_tool_call(**event: Any) -> dict[str, str] | None:
        # A call made inside execute_code has no session id, and only its task id names the child.
        child = children.find(event.get("task_id"), event.get("session_id"), descendants=True)
        if child is None:
            return None
        tool = str(event.get("tool_name"))
        if not child.permits(tool):
            return {"action": "block", "message": f"This teammate may not use {tool}. Go on without it."}
        child.note_tool(tool)
        return None

    def post_api_request(**event: Any) -> None:
        if child := children.find(event.get("task_id"), event.get("session_id")):
            children.note_session(event.get("task_id"), event.get("session_id"))
            text = getattr(event.get("assistant_message"), "content", None)
            child.note_progress(lambda turn: turn.note_message(event.get("usage"), text))

    def api_request_error(**event: Any) -> None:
        if recorder := children.recorder(event.get("task_id"), event.get("session_id")):
            recorder.note_error(event.get("reason"))

    def transform_llm_output(**event: Any) -> str | None:
        # Newer builds run the CLI's turns in a gateway, which may act on what a reply names.
        terminal = event.get("platform") == "cli" and not facts.is_gateway(runtime.plugin)
        conversation = functools.partial(runtime.conversations.id_of_stored, str(event.get("session_id")))
        # A marker in a teammate's result is only text.
        quoting = None if event.get("platform") == "subagent" else conversation
        began, written = time.monotonic(), event["response_text"]
        reply = runtime.relay.check(str(event.get("turn_id")), written, terminal, quoting)
        lines = coach.finish(written, terminal, began) if coach else None
        return f"{reply or written}\n\n{lines}" if lines else reply

    def post_llm_call(**event: Any) -> None:
        if child := children.find(event.get("task_id"), event.get("session_id")):
            child.turn.note_reply(event.get("assistant_response"), event.get("conversation_history"))

    def on_session_end(**event: Any) -> None:
        if child := children.find(event.get("task_id"), event.get("session_id")):
            child.turn.exit_reason = event.get("turn_exit_reason")
        if recorder := children.recorder(event.get("task_id"), event.get("session_id")):
            recorder.note_end(event.get("turn_exit_reason"))

    def on_session_finalize(**event: Any) -> None:
        # Most of Hermes' ways out skip atexit, and announce themselves only here.
        if event.get("reason") == "shutdown":
            runtime.sidecar.close()
        runtime.conversations.forget(str(event.get("session_id")))

    def pre_gateway_dispatch(**event: Any) -> None:
        gateway.note_inbound(event.get("event"), event.get("session_store"))

    return [
        # Hermes keeps this one from a plugin that runs in a process of its own.
        *([] if facts.is_isolated() else [pre_gateway_dispatch]),
        subagent_start,
        subagent_stop,
        pre_llm_call,
        pre_tool_call,
        post_api_request,
        api_request_error,
        transform_llm_output,
        post_llm_call,
        on_session_end,
        on_session_finalize,
        *(coach.hooks() if coach else []),
    ]


def middleware_of(runtime: Runtime) -> list[Callable[..., Any]]:
    children = runtime.children

    def llm_execution(next_call: Callable[..., Any], **event: Any) -> Any:
        recorder = children.recorder(event.get("task_id"), event.get("session_id"))
        if recorder is None:
            return next_call()
        child, agent, request = recorder.child, recorder.agent, event["request"]
        if not budget.may_call(runtime.sidecar, child, agent or child.agent):
            # Hermes takes this for an empty response, and stops at the interrupt before it tries again.
            return None
        child.has_called = True
        runtime.secrets.note_agent(agent)
        if recorder.is_own:
            request = lean.with_usable_tools(request, agent, child.permits)
        return recorder.call_model(event, request, next_call)

    def tool_execution(next_call: Callable[..., Any], **event: Any) -> Any:
        recorder = children.recorder(event.get("task_id"))
        if recorder is None:
            return next_call()
        child = recorder.child
        run = functools.partial(child.workplace.run_tool, event["task_id"], event["tool_name"], event["args"])
        result = recorder.call_tool(event, lambda: run(next_call))
        if recorder.is_round_over:
            budget.stop_if_spent(runtime.sidecar, child, recorder.agent or child.agent)
        return result

    return [llm_execution, tool_execution]
