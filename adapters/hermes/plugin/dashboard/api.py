"""Carries the tab's requests to the sidecar. Hermes serves this under /api/plugins/, behind its login.

Hermes loads this file by its path, outside the plugin's package, so it cannot import the shim.
"""

from __future__ import annotations

import asyncio
import contextlib
import shlex
import sys
from concurrent.futures import Future
from typing import Any

from fastapi import APIRouter, HTTPException, Request

# Where shim/runtime.py keeps each profile's runtime.
SURVIVOR_MODULE = "hermes_teammates_runtimes"
# A form cannot send it, and another site's script cannot send it together with the login's cookie.
TAB_HEADER = "X-Teammates-Tab"
# The page's own limit on an action is far lower, and has the better message.
MAX_BODY_BYTES = 1024 * 1024
# Longer than the page waits.
ANSWER_SECONDS = 60
COMMAND = "hermes teammates"

router = APIRouter()


class Unavailable(Exception):
    """This profile's team cannot be asked."""


async def page(request: Request, profile: str = "") -> dict[str, Any]:
    """Always answers in JSON, so nothing from here can be opened as a document of the dashboard."""
    # The dashboard lets every other port of this machine read its token, so the login is not enough.
    if TAB_HEADER not in request.headers or request.headers.get("Sec-Fetch-Site") not in (
        None,
        "same-origin",
    ):
        raise HTTPException(403, "Only the Teammates tab may use this address.")
    asked = await _read_body(request)
    try:
        sidecar, sent = await asyncio.to_thread(_send, profile, asked)
    except HTTPException as error:
        return _problem("unknown_profile", error.detail)
    except Unavailable as error:
        return _problem("unavailable", str(error))
    answer = asyncio.wrap_future(sent)
    # Unlike `wait_for`, this does not cancel a future that the shim will still settle.
    await asyncio.wait([answer], timeout=ANSWER_SECONDS)
    # An action may have been carried out. After `unreachable` the page keeps its id for a resend.
    if not answer.done():
        return _problem("unreachable", f"The sidecar gave no answer in {ANSWER_SECONDS} s.")
    if (fault := answer.exception()) is not None:
        cause = str(fault) or str(sidecar.last_death)
        return _problem("unreachable", cause.replace(COMMAND, _command_of(profile)))
    return dict(answer.result())


router.add_api_route("/page", page, methods=["POST"])


def _problem(code: str, message: str) -> dict[str, Any]:
    return {"ok": False, "error": code, "message": message}


def _command_of(profile: str) -> str:
    """A command that the tab suggests must reach the team that the tab shows."""
    return f"hermes --profile {shlex.quote(profile)} teammates" if profile not in ("", "default") else COMMAND


async def _read_body(request: Request) -> str:
    body = b""
    async for piece in request.stream():
        body += piece
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, f"A request has at most {MAX_BODY_BYTES} bytes.")
    return body.decode(errors="replace")


def _send(profile: str, asked: str) -> tuple[Any, Future[Any]]:
    """Starts the profile's sidecar if it is not running."""
    with _scope_of(profile):
        sidecar = _runtime().sidecar
        params = {"asked": asked, "command": _command_of(profile)}
        try:
            return sidecar, sidecar.connect().request("page.request", params)
        except Exception as error:
            raise Unavailable(str(error)) from error


def _scope_of(profile: str) -> contextlib.AbstractContextManager[Any]:
    """The profile's home and keys. Older builds leave it to a plugin to enter them."""
    try:
        from hermes_cli.web_server_profiles import _config_profile_scope
    except ImportError as error:
        from hermes_cli.profiles import get_active_profile_name

        if profile in ("", get_active_profile_name()):
            return contextlib.nullcontext()
        raise Unavailable(
            "This Hermes cannot show another profile's team here. "
            "Run: hermes --profile NAME dashboard --isolated"
        ) from error
    scope: contextlib.AbstractContextManager[Any] = _config_profile_scope(profile)
    return scope


def _runtime() -> Any:
    from hermes_cli.plugins import discover_plugins
    from hermes_constants import get_hermes_home

    # At its start the dashboard loads only its own profile's plugins.
    discover_plugins()
    home = get_hermes_home().resolve()
    for name, runtime in list(getattr(sys.modules.get(SURVIVOR_MODULE), "__dict__", {}).items()):
        if not name.startswith("__") and runtime.is_loaded and runtime.home.resolve() == home:
            runtime.adopt_context()
            return runtime
    raise Unavailable(
        "The plugin is not loaded in this profile. Install and enable it, and restart the dashboard."
    )
