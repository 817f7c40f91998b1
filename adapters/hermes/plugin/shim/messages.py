"""Sends text to a chat, with no model call."""

from __future__ import annotations

import json

from . import internals


def send(to: str, text: str) -> str | None:
    """Gives Hermes' error, if there is one. It blocks, so it must never run on the gateway's loop."""
    reply = json.loads(internals.messages.require().send({"target": to, "message": text}))
    return None if reply.get("success") else str(reply.get("error") or "Hermes did not send it.")


def target_problem(to: str) -> str | None:
    """What is wrong with the platform of a target such as `telegram:12345`. It sends nothing."""
    hermes, name = internals.messages.require(), to.partition(":")[0].strip().lower()
    enabled = [platform.value for platform, config in hermes.config().platforms.items() if config.enabled]
    return None if name in enabled else f"The platform {name} is not set up. Run: hermes gateway setup"
