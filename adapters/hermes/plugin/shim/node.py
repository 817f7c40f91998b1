"""Finds the Node that runs the sidecar."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from .errors import ShimError

PLUGIN_NAME = "hermes-teammates"
PLUGIN_FOLDER = Path(__file__).parent.parent
MAIN_SCRIPT = PLUGIN_FOLDER / "dist" / "node" / "main.js"


def find_program(name: str) -> str | None:
    """Hermes' own copy comes first. Newer builds do not look on PATH themselves."""
    from hermes_constants import find_node_executable

    found: str | None = find_node_executable(name)
    return found or shutil.which(name)


def node_command(*arguments: str) -> list[str]:
    node = find_program("node")
    if node is None:
        raise ShimError(
            "setup_required",
            "Teammates need Node.js 20.19 or newer, and none is on PATH. "
            "Install it, then run: hermes teammates setup",
        )
    return [node, str(MAIN_SCRIPT), *arguments]


def sidecar_environment() -> dict[str, str]:
    """Without Hermes' credentials, since a review check runs code that a teammate wrote."""
    from hermes_constants import get_hermes_home
    from tools.environments.local import hermes_subprocess_env

    # Hermes may point HOME into the profile, but a `~` in the settings means the user's own.
    home = {"HOME": os.environ["HOME"]} if "HOME" in os.environ else {}
    return {**hermes_subprocess_env(), **home, "HERMES_HOME": str(get_hermes_home())}
