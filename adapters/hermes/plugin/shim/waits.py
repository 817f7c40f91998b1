"""Notices that the user wants the parent's attention while one of our tools waits."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from . import internals
from .child import Child


class Attention:
    """Watches one tool call, from the thread that runs it."""

    def __init__(self, parent: Any, children: Callable[[], list[Child]]) -> None:
        """`children` are those that would keep the user's message from the parent."""
        self._parent = parent
        self._children = children
        self._detached: list[Child] = []

    def is_wanted(self) -> bool:
        self._detach()
        interrupts = internals.interrupts.find()
        # What the user types during a tool call becomes a steer, which the model reads when the call returns.
        return bool(
            getattr(self._parent, "_pending_steer", None) or (interrupts and interrupts.is_interrupted())
        )

    def close(self) -> None:
        """A stop that came meanwhile reaches the children now. A new message does not."""
        parent, hermes = self._parent, internals.attachment.find()
        hard_stop = getattr(parent, "_hard_interrupt_requested", None)
        is_message = getattr(parent, "_interrupt_message", None) and not (hard_stop and hard_stop.is_set())
        for child in [] if is_message else self._detached:
            if hermes and (agent := child.agent):
                hermes.attach(parent, agent)
                if child.agent is None:
                    hermes.detach(parent, agent)

    def _detach(self) -> None:
        """While an agent has children attached, a gateway holds the user's messages until its turn ends."""
        hermes = internals.attachment.find()
        for child in self._children():
            if hermes and child.agent and child not in self._detached:
                hermes.detach(self._parent, child.agent)
                self._detached.append(child)
