"""Keeps the sidecar serving while this process is a gateway with `unattended: true`."""

from __future__ import annotations

import contextvars
import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any

from . import facts, gateway
from .rpc import Connection, ConnectionLost, spawn
from .sidecar import Sidecar

logger = logging.getLogger(__name__)

LOOK_SECONDS = 0.5
PAUSE_AFTER_FAULT_SECONDS = 15


class Service:
    def __init__(self, sidecar: Sidecar, plugin: Callable[[], Any], has_child: Callable[[str], bool]) -> None:
        """`plugin` gives None while Hermes has it unloaded."""
        self._sidecar = sidecar
        self._plugin = plugin
        self._has_child = has_child
        self._lock = threading.Lock()
        self._runner: Any = None
        # The sidecar that has been told to serve, and its last answer.
        self._serving: Connection | None = None
        self._starting: Future[Any] | None = None
        self._stopping: Future[Any] | None = None
        self._work: dict[str, Future[None]] = {}
        # Hermes has no hook for a gateway's start, nor for its end.
        spawn(contextvars.copy_context().run, self._watch)

    def is_wanted(self) -> bool:
        if not gateway.takes_work(gateway.runner_of(self._plugin())):
            return False
        settings = facts.settings()
        return isinstance(settings, Mapping) and settings.get("unattended") is True

    def count_as_work(self, key: str, parent: Any) -> None:
        """Has the gateway's shutdown wait for this child, until the sidecar has recorded how it ended."""
        if self._runner is not None:
            self._work[key] = gateway.count_as_work(self._runner, parent)

    def notice_shutdown(self) -> None:
        """Comes before news of a child, or the service would retry what a shutdown has just interrupted."""
        if self._serving and not (
            gateway.takes_work(self._runner) and getattr(self._runner, "_running", True)
        ):
            self._stop()

    def _watch(self) -> None:
        while True:
            time.sleep(LOOK_SECONDS)
            try:
                self._look()
            except Exception as error:
                logger.warning("The teammates service is not running, and will be tried again: %s", error)
                time.sleep(PAUSE_AFTER_FAULT_SECONDS)

    def _look(self) -> None:
        if self._stopping is None or self._stopping.done():
            for key in [key for key in list(self._work) if not self._has_child(key)]:
                self._work.pop(key).set_result(None)
        plugin = self._plugin()
        if plugin is None:
            self.notice_shutdown()
        elif self.is_wanted():
            self._runner = gateway.runner_of(plugin)
            self._start()
        else:
            self._stop()

    def _start(self) -> None:
        if self._starting and self._starting.done() and (fault := self._starting.exception()):
            self._serving = self._starting = None
            raise self._sidecar.last_death if isinstance(fault, ConnectionLost) else fault
        connection = self._sidecar.connect()
        with self._lock:
            if self._serving is not connection:
                self._serving, self._stopping = connection, None
                self._starting = connection.request("service.start", {})

    def _stop(self) -> None:
        with self._lock:
            serving, self._serving = self._serving, None
            if serving:
                self._stopping = serving.request("service.stop", {})
