"""A parent for teammates that no model has asked for. It never takes a turn."""

from __future__ import annotations

import contextvars
import uuid
from typing import Any

from . import facts, internals
from .conversations import Conversation

PLATFORM = "teammates"


def idle_conversation(
    conversation_id: str, toolsets: list[str], session_id: str | None = None, chat_key: str | None = None
) -> Conversation:
    """Its children inherit `toolsets` and no other. Call it in a context of its own, which it keeps."""
    from agent.subagent_lifecycle import bind_subagent_parent

    own_id = f"{PLATFORM}_{uuid.uuid4().hex}"
    _leave_nobody_to_ask(own_id)
    parent = _idle_agent(session_id or own_id, toolsets)
    with bind_subagent_parent(parent):
        context = contextvars.copy_context()
    return Conversation(conversation_id, parent.session_id, None, chat_key, parent, context)


def _leave_nobody_to_ask(session_key: str) -> None:
    """With no session bound, Hermes would take this for a script, and run any command unasked."""
    # As for a cron job, the refusal is then immediate. But what is granted to cron jobs is not for teammates.
    as_cron = "1" if facts.setting("approvals", "cron_mode") == "deny" else ""
    internals.idle_parent.require().bind_session(
        platform=PLATFORM, session_key=session_key, cron_session=as_cron, async_delivery=False
    )


def _idle_agent(session_id: str, toolsets: list[str]) -> Any:
    """The model is looked up each time, since a login expires and config.yaml changes."""
    from hermes_cli.config import load_config

    hermes, config, model = internals.idle_parent.require(), load_config(), facts.default_model() or ""
    runtime, fallback = hermes.resolve_runtime(config, target_model=model or None)
    model = fallback["model"] if fallback else model or runtime.get("model") or ""
    route = ("api_key", "base_url", "provider", "requested_provider", "api_mode", "command", "args")
    routing = facts.setting("provider_routing") or {}
    return hermes.agent(
        **{name: runtime.get(name) for name in (*route, "credential_pool", "request_overrides")},
        model=model,
        fallback_model=hermes.fallbacks(config) or None,
        reasoning_config=hermes.reasoning(config, model),
        providers_allowed=routing.get("only"),
        providers_ignored=routing.get("ignore"),
        providers_order=routing.get("order"),
        provider_sort=routing.get("sort"),
        provider_require_parameters=routing.get("require_parameters", False),
        provider_data_collection=routing.get("data_collection"),
        enabled_toolsets=toolsets,
        disabled_toolsets=facts.toolset_config("cli")["disabled"],
        session_id=session_id,
        platform=PLATFORM,
        quiet_mode=True,
        skip_context_files=True,
        skip_memory=True,
    )
