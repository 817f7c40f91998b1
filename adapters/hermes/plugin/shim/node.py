"""Finds the Node that runs the sidecar."""

from __future__ import annotations

import os
import re
import shutil
from pathlib import Path

from . import internals
from .errors import ShimError
from .secrets import private_variables

PLUGIN_FOLDER = Path(__file__).parent.parent
MAIN_SCRIPT = PLUGIN_FOLDER / "dist" / "node" / "main.js"
NEEDED_BY_NPM = re.compile(r"npm_.*|node_.*|.*_proxy", re.IGNORECASE)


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
    """Without Hermes' credentials and the profile's variables, since a check runs a teammate's code."""
    from hermes_constants import get_hermes_home

    private = private_variables()
    inherited = internals.process.require().subprocess_env()
    public = {name: value for name, value in inherited.items() if name not in private}
    # Hermes may point HOME into the profile, but a `~` in the settings means the user's own.
    home = {"HOME": os.environ["HOME"]} if "HOME" in os.environ else {}
    return {**public, **home, "HERMES_HOME": str(get_hermes_home())}


def tracing_variables() -> dict[str, str]:
    """The profile's too. The sidecar drops those that may hold a key before it starts anything."""
    variables = {**os.environ, **private_variables()}
    return {name: value for name, value in variables.items() if name.startswith("OTEL_")}


def setup_environment() -> dict[str, str]:
    """Install scripts get none of the profile's variables but those that lead npm to its registry."""
    private = [name for name in private_variables() if not NEEDED_BY_NPM.fullmatch(name)]
    return {name: value for name, value in os.environ.items() if name not in private}
