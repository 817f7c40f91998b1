"""Who has typed `/teammates`, as far as Hermes can say. The sidecar decides what they may do."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

from . import facts, folders
from .conversations import Conversations
from .gateway import Inbound


def describe_asker(
    conversations: Conversations, cli: Any, session_id: str | None, message: Inbound | None
) -> dict[str, Any]:
    if message:
        return _sender_of(conversations, message)
    session_id = session_id or getattr(cli, "session_id", None)
    conversation = conversations.id_of(session_id, cli) if session_id else conversations.id_of_asking_chat()
    asker = {"conversation": conversation, "terminal": cli is not None, "sender": None, "chat": None}
    if cli is None or conversation is None:
        return asker
    chat = {"session_id": session_id, "chat_key": None}
    return {**asker, "chat": {**chat, "rights": _rights(conversations, conversation, "cli", cli)}}


def _sender_of(conversations: Conversations, message: Inbound) -> dict[str, Any]:
    source = message.event.source
    session = message.sessions.get_or_create_session(source)
    store = SimpleNamespace(_session_db=getattr(message.sessions, "_db", None))
    conversation, platform = conversations.id_of(session.session_id, store), source.platform.value
    return {
        "conversation": conversation,
        "terminal": False,
        "sender": {
            "platform": platform,
            "id": None if source.user_id is None else str(source.user_id),
            "replyTo": ":".join(str(part) for part in (platform, source.chat_id, source.thread_id) if part),
        },
        "chat": {
            "session_id": session.session_id,
            "chat_key": session.session_key,
            "rights": _rights(conversations, conversation, platform, None),
        },
    }


def _rights(conversations: Conversations, conversation: str, platform: str, cli: Any) -> dict[str, Any]:
    if known := conversations.find(conversation):
        return known.run(lambda: folders.rights_of(known.parent, known.task_id))
    if cli is not None:
        return folders.rights_of(cli, None)
    return {"toolsets": facts.toolset_config(platform)["enabled"], "folder": folders.working_folder(None)}
