"""`hermes teammates …`. All but `setup` runs in the sidecar, which writes through us."""

from __future__ import annotations

import argparse
import concurrent.futures
import contextlib
import os
import shutil
import stat
import subprocess
import sys
from collections.abc import Callable

from .errors import ShimError
from .node import find_program, node_command, setup_environment
from .rpc import ConnectionLost
from .runtime import Runtime
from .sidecar import CLOSE_SECONDS

EXIT_FAILED = 1
EXIT_INTERRUPTED = 130
READ_BYTES = 65536


def declare_arguments(parser: argparse.ArgumentParser) -> None:
    # With no option prefix, a leading --help reaches the sidecar like any other word.
    parser.prefix_chars = "\0"
    parser.add_argument("teammates_arguments", nargs=argparse.REMAINDER)


def command_handler(runtime: Runtime) -> Callable[[argparse.Namespace], int]:
    def handle(namespace: argparse.Namespace) -> int:
        arguments: list[str] = namespace.teammates_arguments
        try:
            if arguments == ["setup"]:
                return subprocess.call(
                    node_command("setup", find_program("npm") or "npm"), env=setup_environment()
                )
            return _run_in_sidecar(runtime, arguments)
        except ShimError as error:
            print(error, file=sys.stderr)
            return EXIT_FAILED
        except KeyboardInterrupt:
            return EXIT_INTERRUPTED

    return handle


def _run_in_sidecar(runtime: Runtime, arguments: list[str]) -> int:
    stdout = sys.stdout

    def write(stream: str, text: str) -> None:
        target = sys.stderr if stream == "stderr" else stdout
        try:
            target.write(text)
            target.flush()
        except BrokenPipeError:
            # The reader has had enough, as `head` does. Python would complain again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), target.fileno())
            runtime.sidecar.notify("interrupt", {"requestId": "command"})

    runtime.is_command = True
    runtime.methods["command.write"] = write
    runtime.methods["command.read"] = lambda: os.read(0, READ_BYTES).decode("latin-1")
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    color = columns is not None and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    try:
        params = {"argv": arguments, "columns": columns, "color": color, "requestId": "command"}
        answer = runtime.sidecar.connect().request(
            "command", {**params, "folder": os.getcwd(), "isFed": _is_fed()}
        )
        try:
            # Hermes prints a child's troubles, which a script must not take for the result.
            with contextlib.redirect_stdout(sys.stderr):
                return int(answer.result())
        except KeyboardInterrupt:
            # The command then leaves its work to a person. Closing alone would leave it to a service.
            runtime.sidecar.notify("interrupt", {"requestId": "command"})
            concurrent.futures.wait([answer], CLOSE_SECONDS)
            raise
    except ConnectionLost:
        raise runtime.sidecar.last_death from None
    finally:
        runtime.sidecar.close()


def _is_fed() -> bool:
    with contextlib.suppress(OSError):
        status = os.fstat(0)
        return stat.S_ISFIFO(status.st_mode) or (stat.S_ISREG(status.st_mode) and status.st_size > 0)
    return False
