"""Where this profile keeps secrets. The sidecar picks out those to mask. No credential file is read."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import Any

from . import facts, internals

KEY_POINTERS = ("key_env", "api_key_env", "keyEnv", "apiKeyEnv")
# No program runs without these, wherever they were set.
NEVER_PRIVATE = ("PATH", "HOME", "HERMES_HOME")


def private_variables() -> dict[str, str]:
    """All that the profile's .env, its secret sources and any `key_env` define."""
    from agent.secret_scope import build_profile_secret_scope
    from hermes_constants import get_hermes_home

    named = {name: os.environ[name] for name in _pointed_at(facts.setting()) if name in os.environ}
    variables = {**named, **build_profile_secret_scope(get_hermes_home())}
    return {name: value for name, value in variables.items() if name not in NEVER_PRIVATE}


def _pointed_at(node: object) -> Iterator[str]:
    if isinstance(node, Mapping):
        yield from (node[key].strip() for key in KEY_POINTERS if isinstance(node.get(key), str))
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from _pointed_at(item)


class Secrets:
    def __init__(self) -> None:
        self._keys_in_use: set[str] = set()

    def note_agent(self, agent: object) -> None:
        """A key from a login or a pool is in no file that we read."""
        key = getattr(agent, "api_key", None)
        if isinstance(key, str):
            self._keys_in_use.add(key)

    def read(self, unless: str | None) -> dict[str, Any] | None:
        """None if nothing has changed since the answer whose `stamp` is `unless`."""
        from hermes_cli.config import get_config_path, get_env_path

        stamp = repr([facts.stamp(get_config_path()), facts.stamp(get_env_path()), len(self._keys_in_use)])
        if stamp == unless:
            return None
        passed_on = internals.process.require().subprocess_env()
        return {
            "stamp": stamp,
            "variables": private_variables(),
            "withheld": {name: value for name, value in dict(os.environ).items() if name not in passed_on},
            "config": facts.setting(),
            "keysInUse": list(self._keys_in_use),
        }
