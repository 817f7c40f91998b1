"""Hermes' hooks. Each fires for every agent in the process, and must cost the others nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .runtime import Runtime


def hooks_of(runtime: Runtime) -> list[Callable[..., Any]]:
    children = runtime.children

    def subagent_start(**event: Any) -> None:
        children.link(event.get("parent_subagent_id"), event["child_subagent_id"], event["child_session_id"])

    def subagent_stop(**event: Any) -> None:
        if child := children.find(event.get("child_session_id")):
            child.note_stop(event.get("child_status"), event.get("child_summary"), event.get("duration_ms"))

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
            children.note_session(child, event.get("session_id"))
            child.note_request(event.get("usage"), getattr(event.get("assistant_message"), "content", None))

    def transform_llm_output(**event: Any) -> str | None:
        terminal = event.get("platform") == "cli"
        return runtime.relay.check(str(event.get("turn_id")), event["response_text"], terminal)

    def post_llm_call(**event: Any) -> None:
        if child := children.find(event.get("task_id"), event.get("session_id")):
            child.note_reply(event.get("assistant_response"))

    def on_session_finalize(**event: Any) -> None:
        # Most of Hermes' ways out skip atexit, and announce themselves only here.
        if event.get("reason") == "shutdown":
            runtime.sidecar.close()
        runtime.conversations.forget(str(event.get("session_id")))

    return [
        subagent_start,
        subagent_stop,
        pre_tool_call,
        post_api_request,
        transform_llm_output,
        post_llm_call,
        on_session_finalize,
    ]
