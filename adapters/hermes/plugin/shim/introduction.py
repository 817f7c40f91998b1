"""The teammates' names and the prompt section, which Hermes wants before any sidecar is running.

Node works them out, and they are kept until the settings or a roster file change. So a Hermes that
never uses the team starts no Node.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import logging
import subprocess
from pathlib import Path
from typing import Any

from . import facts
from .errors import ShimError
from .node import MAIN_SCRIPT, PLUGIN_FOLDER, node_command, sidecar_environment
from .rpc import plain

logger = logging.getLogger(__name__)

# Hermes drops a plugin that takes 10 seconds to load.
TIMEOUT_SECONDS = 6
NOTHING = {"names": "", "routines": "", "prompt": ""}


def introduction(home: Path) -> dict[str, Any]:
    settings = facts.settings()
    if not settings or not (PLUGIN_FOLDER / "node_modules").exists():
        return NOTHING
    try:
        question = {"home": str(home), "settings": plain(settings), "listed": facts.are_tools_listed()}
        return _cached(home, json.dumps(question))
    except (OSError, ValueError, RecursionError, ShimError, subprocess.SubprocessError) as error:
        logger.warning("Could not introduce the teammates; try `hermes teammates doctor`: %s", error)
        return NOTHING


def _cached(home: Path, question: str) -> dict[str, Any]:
    file = home / "plugin-data" / facts.PLUGIN_NAME / "introduction.json"
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        kept = json.loads(file.read_bytes())
        if kept["fingerprint"] == _fingerprint(question, kept["paths"]):
            return dict(kept["text"])
    asked = subprocess.run(
        node_command("introduce"),
        input=question.encode(),
        env=sidecar_environment(),
        capture_output=True,
        timeout=TIMEOUT_SECONDS,
        check=True,
    )
    answer: dict[str, Any] = json.loads(asked.stdout)
    # Only a cache: if it cannot be written, Node is asked again.
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({**answer, "fingerprint": _fingerprint(question, answer["paths"])}))
    return dict(answer["text"])


def _fingerprint(question: str, paths: list[str]) -> str:
    stamps = map(facts.stamp, [str(MAIN_SCRIPT), *paths])
    return hashlib.sha256(repr([question, *stamps]).encode()).hexdigest()
