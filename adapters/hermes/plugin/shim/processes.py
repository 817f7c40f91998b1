"""What Hermes knows of this machine's processes. The sidecar names and judges owners by it."""

from __future__ import annotations

import os
import socket
import sys
import uuid
from typing import Any

from . import internals


def describe(pid: int) -> dict[str, Any]:
    """The process that has this pid now. Its `start` is None if the system will not say."""
    hermes = internals.processes.require()
    start = hermes.start_of(pid)
    return {
        "space": _pid_space() or f"unknown {uuid.uuid4().hex}",
        "pid": pid,
        "exists": hermes.exists(pid),
        "start": None if start is None else str(start),
    }


def _pid_space() -> str | None:
    """This machine, boot and container, outside which a pid means another process. None in doubt."""
    hermes = internals.processes.require()
    psutil, first = hermes.psutil, hermes.start_of(1)
    if hermes.start_of(os.getpid()) is None or (first is None and sys.platform == "linux"):
        return None
    try:
        # A container may be shown its host's processes, and ours is then not the one with our pid.
        if psutil.Process().ppid() != os.getppid():
            return None
        return f"{socket.gethostname()} {psutil.boot_time():.0f} {first}"
    except (psutil.Error, OSError):
        return None
