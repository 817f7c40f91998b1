"""Holds a child that is under a budget until the sidecar lets it make its next call."""

from __future__ import annotations

import concurrent.futures
import contextlib
import logging
import time
from typing import Any

from .child import Child
from .rpc import ConnectionLost
from .sidecar import Sidecar

logger = logging.getLogger(__name__)

LOOK_SECONDS = 0.1


def may_call(sidecar: Sidecar, child: Child, agent: Any) -> bool:
    """Never raises, since Hermes goes on to the provider when a middleware does. It sets no time limit."""
    try:
        if child.is_capped and child.has_called and not child.halted_because:
            return _ask(sidecar, child, agent)
    except Exception as error:
        logger.exception("Could not check a teammate's budget")
        child.halt(f"Its budget could not be checked: {error}")
    return not child.halted_because


def stop_if_spent(sidecar: Sidecar, child: Child, agent: Any) -> None:
    """After tools may come compression, or the summary at the step cap. Neither passes a middleware."""
    if not may_call(sidecar, child, agent):
        # With a step left, Hermes sees the interrupt instead of asking for a summary.
        agent.max_iterations += 1
        agent.iteration_budget.refund()


def _ask(sidecar: Sidecar, child: Child, agent: Any) -> bool:
    """A sidecar that is down is waited for, unless the agent is told to stop."""
    answer = None
    while not (agent.is_interrupted or child.released):
        answer = answer or sidecar.request("child.before_call", {"key": child.key})
        if answer is None:
            time.sleep(LOOK_SECONDS)
        elif concurrent.futures.wait([answer], LOOK_SECONDS).done:
            with contextlib.suppress(ConnectionLost):
                if why := answer.result():
                    child.halt(why)
                return not why
            answer = None
            time.sleep(LOOK_SECONDS)
    return False
