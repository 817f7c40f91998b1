"""The one error that the shim raises on purpose."""

from __future__ import annotations

import json

ISOLATED = (
    "Under plugins.isolation: host a plugin cannot start subagents, and `hermes teammates` does not exist. "
    "Set this in config.yaml and restart Hermes:\nplugins:\n  isolation: in_process"
)


class ShimError(Exception):
    """A failure with a stable code, as the tools report it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code

    def reply(self) -> str:
        return json.dumps({"ok": False, "error": self.code, "message": str(self)})
