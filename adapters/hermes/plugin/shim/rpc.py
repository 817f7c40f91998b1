"""JSON-RPC 2.0 over a pair of pipes, one frame to a line."""

from __future__ import annotations

import contextlib
import itertools
import json
import logging
import math
import queue
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import IO, Any

from .errors import ShimError

logger = logging.getLogger(__name__)

MAX_FRAME_BYTES = 16 * 1024 * 1024
SERVER_ERROR = -32000

Dispatch = Callable[[str, dict[str, Any]], Any]


class ConnectionLost(Exception):
    """The other side went away before it answered."""


def plain(value: Any) -> Any:
    """`value` as strict JSON can hold it. YAML also has dates, NaN and keys that are not text."""
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        return [plain(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if value is None or isinstance(value, (str, int, float)) else str(value)


def spawn(target: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=target, args=arguments, name="teammates", daemon=True)
    thread.start()
    return thread


class Connection:
    """Each request gets a thread, so one that hangs or calls back holds up no other."""

    def __init__(self, reader: IO[bytes], writer: IO[bytes], dispatch: Dispatch) -> None:
        self.was_closed = False
        self._reader = reader
        self._dispatch = dispatch
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._pending: dict[int, Future[Any]] | None = {}
        self._answering: list[threading.Thread] = []
        # Hooks send through this queue, so a sidecar that has stopped reading cannot block a child.
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        spawn(self._write, writer)

    def request(self, method: str, params: Mapping[str, Any]) -> Future[Any]:
        request_id = next(self._ids)
        frame = _encode({"id": request_id, "method": method, "params": params})
        future: Future[Any] = Future()
        with self._lock:
            if self._pending is None:
                future.set_exception(ConnectionLost())
                return future
            self._pending[request_id] = future
        self._outbox.put(frame)
        return future

    def notify(self, method: str, params: Mapping[str, Any]) -> None:
        self._outbox.put(_encode({"method": method, "params": params}))

    def close(self) -> None:
        self.was_closed = True
        self._outbox.put(None)

    def serve(self) -> None:
        """Reads frames until the other side closes."""
        while line := self._reader.readline(MAX_FRAME_BYTES):
            try:
                self._receive(json.loads(line))
            except Exception:
                logger.exception("Could not handle a frame from the sidecar")

    def finish(self, drain_seconds: float) -> None:
        """Lets what the other side began come to an end, then fails what it never answered."""
        self._outbox.put(None)
        deadline = time.monotonic() + drain_seconds
        for thread in self._answering:
            thread.join(max(0, deadline - time.monotonic()))
        with self._lock:
            pending, self._pending = self._pending or {}, None
        for future in pending.values():
            future.set_exception(ConnectionLost())

    def _receive(self, frame: dict[str, Any]) -> None:
        if "method" not in frame:
            self._settle(frame)
        elif "id" in frame:
            alive = [thread for thread in self._answering if thread.is_alive()]
            self._answering = [*alive, spawn(self._answer, frame)]
        else:
            # On this thread, because notifications must keep their order.
            self._dispatch(frame["method"], frame.get("params") or {})

    def _settle(self, frame: dict[str, Any]) -> None:
        with self._lock:
            future = (self._pending or {}).pop(frame["id"])
        if "error" in frame:
            future.set_exception(ShimError("internal_error", frame["error"]["message"]))
        else:
            future.set_result(frame.get("result"))

    def _answer(self, frame: dict[str, Any]) -> None:
        try:
            result = self._dispatch(frame["method"], frame.get("params") or {})
            answer = _encode({"id": frame["id"], "result": result})
        except Exception as error:
            logger.debug("%s failed", frame["method"], exc_info=True)
            fault = {"code": SERVER_ERROR, "message": str(error), "data": type(error).__name__}
            answer = _encode({"id": frame["id"], "error": fault})
        self._outbox.put(answer)

    def _write(self, writer: IO[bytes]) -> None:
        # A broken pipe means that the sidecar has died, which the reader is about to notice.
        with contextlib.suppress(OSError), writer:
            while (frame := self._outbox.get()) is not None:
                writer.write(frame)
                writer.flush()


def _encode(message: Mapping[str, Any]) -> bytes:
    # ASCII escapes carry lone surrogates and NUL, which UTF-8 and pipes would not.
    frame = json.dumps({"jsonrpc": "2.0", **plain(message)}).encode("ascii") + b"\n"
    if len(frame) > MAX_FRAME_BYTES:
        raise ShimError("arguments_too_large", f"A message passes the limit of {MAX_FRAME_BYTES} bytes.")
    return frame
