"""Starts the Node sidecar on first use, and again whenever it dies."""

from __future__ import annotations

import collections
import contextlib
import logging
import subprocess
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import IO, Any

from .errors import ShimError
from .rpc import Connection, ConnectionLost, Dispatch, spawn

logger = logging.getLogger(__name__)

EXIT_SETUP_REQUIRED = 78
FREE_RESTARTS = 3
MAX_BACKOFF_SECONDS = 60
HEALTHY_UPTIME_SECONDS = 60
DRAIN_SECONDS = 5
CLOSE_SECONDS = 12
KEPT_LOG_LINES = 8

SHUT_DOWN = ShimError("sidecar_unavailable", "The sidecar was shut down.")

Launcher = Callable[[], tuple[list[str], dict[str, str]]]


@dataclass
class _Life:
    process: subprocess.Popen[bytes]
    connection: Connection
    started_at: float = field(default_factory=time.monotonic)
    last_words: collections.deque[str] = field(
        default_factory=lambda: collections.deque(maxlen=KEPT_LOG_LINES)
    )


class Sidecar:
    def __init__(self, launcher: Launcher, dispatch: Dispatch, has_children: Callable[[], bool]) -> None:
        self._launcher = launcher
        self._dispatch = dispatch
        self._has_children = has_children
        self._lock = threading.RLock()
        self._life: _Life | None = None
        self._crashes = 0
        self._not_before = 0.0
        self.last_death = SHUT_DOWN

    def connect(self) -> Connection:
        with self._lock:
            if self._life is None:
                wait = self._not_before - time.monotonic()
                if wait > 0:
                    raise ShimError(
                        "sidecar_unavailable",
                        f"The sidecar keeps crashing, and is next tried in {wait:.0f} s. {self.last_death}",
                    )
                self._life = self._start()
            return self._life.connection

    def notify(self, method: str, params: Mapping[str, Any]) -> None:
        """Dropped while the sidecar is down: a new one asks for all that it missed."""
        life = self._life
        if life is not None:
            life.connection.notify(method, params)

    def request(self, method: str, params: Mapping[str, Any]) -> Future[Any] | None:
        """None while the sidecar is down. It starts none."""
        life = self._life
        return life.connection.request(method, params) if life else None

    def close(self) -> None:
        """Lets the sidecar settle its runs and cards while Hermes can still answer, then waits for it."""
        with self._lock:
            life, self._life = self._life, None
        if life is None:
            return
        self.last_death = SHUT_DOWN
        with contextlib.suppress(ConnectionLost, TimeoutError, ShimError):
            life.connection.request("close", {}).result(CLOSE_SECONDS)
        life.connection.close()
        try:
            life.process.wait(DRAIN_SECONDS)
        except subprocess.TimeoutExpired:
            life.process.kill()

    def _start(self) -> _Life:
        command, environment = self._launcher()
        try:
            # A session of its own keeps the terminal's Ctrl-C away from it.
            process = subprocess.Popen(
                command,
                env=environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            raise ShimError("sidecar_unavailable", f"Node could not be started: {error}") from error
        assert process.stdin and process.stdout and process.stderr
        life = _Life(process, Connection(process.stdout, process.stdin, self._dispatch))
        spawn(self._follow, life, spawn(_log, process.stderr, life.last_words))
        return life

    def _follow(self, life: _Life, logging_thread: threading.Thread) -> None:
        life.connection.serve()
        code = life.process.wait()
        logging_thread.join(DRAIN_SECONDS)
        # Under the lock, so that no successor starts before this one's last writes have landed.
        with self._lock:
            restart_in = self._note_death(life, code) if self._life is life else None
            life.connection.finish(DRAIN_SECONDS)
        if restart_in is not None:
            time.sleep(restart_in)
            try:
                self.connect()
            except ShimError as error:
                logger.warning("The teammates sidecar could not be restarted: %s", error)

    def _note_death(self, life: _Life, code: int) -> float | None:
        """Gives the seconds until a restart, or None to leave that to the next call."""
        self._life = None
        said = " ".join(life.last_words)
        if code == EXIT_SETUP_REQUIRED:
            self.last_death = ShimError("setup_required", said)
            return None
        self.last_death = ShimError("sidecar_unavailable", f"The sidecar exited with {code}. {said}".strip())
        logger.warning("%s", self.last_death)
        was_healthy = time.monotonic() - life.started_at > HEALTHY_UPTIME_SECONDS
        self._crashes = 1 if was_healthy else self._crashes + 1
        if self._crashes <= FREE_RESTARTS:
            return 0
        backoff = min(2.0 ** min(self._crashes - FREE_RESTARTS, 10), MAX_BACKOFF_SECONDS)
        self._not_before = time.monotonic() + backoff
        return backoff if self._has_children() else None


def _log(stream: IO[bytes], last_words: collections.deque[str]) -> None:
    for raw in stream:
        if line := raw.decode(errors="replace").strip():
            # Node prints a stack after the cause, and it would push the cause out.
            if not line.startswith("at "):
                last_words.append(line[:300])
            logger.warning("teammates: %s", line)
