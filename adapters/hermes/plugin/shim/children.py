"""Launches and controls teammates through Hermes' subagent lifecycle."""

from __future__ import annotations

import dataclasses
import json
import threading
from collections.abc import Callable, Mapping
from typing import Any

from . import internals, lean, transcript
from .child import Child
from .conversations import Conversation
from .folders import Workplace
from .log import Log
from .recorder import Recorder
from .rpc import spawn
from .tuning import Tuning

# Bounded, because a launch can itself be waiting for the reload that wants to stop it.
LAUNCH_SECONDS = 2
# Codex runs its own loop, in which no hook or middleware fires.
OWN_LOOP = "codex_app_server"


class Children:
    def __init__(
        self,
        plugin: Callable[[], Any],
        notify: Callable[[str, Mapping[str, Any]], None],
        on_agent: Callable[[object], None],
    ) -> None:
        self._on_agent = on_agent
        self._plugin = plugin
        self._notify = notify
        self._by_key: dict[str, Child] = {}
        # Subagent ids, which are also task ids, and session ids, of children and their descendants.
        self._by_hermes_id: dict[str, Recorder] = {}
        self._launching = threading.local()

    def all(self) -> list[Child]:
        return list(self._by_key.values())

    def has(self, key: str) -> bool:
        return key in self._by_key

    def of(self, parent: object) -> list[Child]:
        """Those that this very agent launched. A conversation can have a new agent in each turn."""
        return [child for child in self.all() if child.conversation.parent is parent]

    def find(self, *hermes_ids: object, descendants: bool = False) -> Child | None:
        recorder = self.recorder(*hermes_ids)
        return recorder.child if recorder and (recorder.is_own or descendants) else None

    def recorder(self, *hermes_ids: object) -> Recorder | None:
        found = (self._by_hermes_id.get(one) for one in hermes_ids if isinstance(one, str))
        return next(filter(None, found), None)

    def link(self, parent_subagent_id: object, subagent_id: str, session_id: str) -> None:
        """Hermes announces a subagent on the launching thread, before it can make its first call."""
        own: Child | None = getattr(self._launching, "child", None)
        above = self.recorder(parent_subagent_id)
        child = own or (above.child if above else None)
        if child is None:
            return
        parent = above.agent if above and not own else child.conversation.parent
        attached = list(getattr(parent, "_active_children", ()))
        agent = next((one for one in attached if getattr(one, "_subagent_id", None) == subagent_id), None)
        recorder = Recorder(child, agent, is_own=own is not None)
        self._by_hermes_id.update({subagent_id: recorder, session_id: recorder})
        if own:
            own.subagent_id, own.agent = subagent_id, agent
            self._prepare(own, self._launching.context, self._launching.earlier)
        elif agent:
            # A subagent would inherit the messages that its teammate goes on from.
            agent.prefill_messages = getattr(child.conversation.parent, "prefill_messages", [])

    def _prepare(self, child: Child, context: str | None, earlier: list[dict[str, Any]]) -> None:
        """Hermes only logs what a hook raises, so a child that must not run is halted."""
        agent = child.agent
        is_followed = agent is not None and agent.api_mode != OWN_LOOP
        if child.is_capped and not is_followed:
            child.halt("Hermes does not show this teammate's model calls, so its budget cannot hold.")
        try:
            if earlier and not is_followed:
                raise ValueError("its runtime takes none")
            if earlier:
                transcript.prime(agent, earlier)
        except Exception as error:
            child.halt(f"It could not be given its earlier messages ({error}). A retry starts from a digest.")
        child.workplace.correct_prompt(agent)
        try:
            child.tuning.apply(agent)
        except Exception as error:
            child.halt(f"It could not be given its reasoning_effort and skills ({error}).")
        try:
            lean.put_run_last(agent, context)
        except Exception as error:
            child.halt(f"It could not be given its whole context ({error}).")
        self._on_agent(agent)

    def note_session(self, task_id: object, session_id: object) -> None:
        """Compression can give a running child a new session id, under which it then stops."""
        if isinstance(session_id, str) and session_id and (recorder := self.recorder(task_id)):
            self._by_hermes_id[session_id] = recorder

    def launch(
        self,
        conversation: Conversation,
        key: str,
        fields: dict[str, Any],
        rules: Mapping[str, Any] | None,
        folder: str | None,
        in_worktree: bool = False,
        capped: bool = False,
        earlier: list[dict[str, Any]] | None = None,
        tuning: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        from agent.subagent_lifecycle import SubagentLaunchRequest

        lifecycle = self._plugin().subagent_lifecycle
        given = {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
        context = fields.get("context")
        given["context"] = lean.context_for_launch(context)
        request = SubagentLaunchRequest(**given, parent_session_id=conversation.session_id)
        workplace = conversation.run(lambda: Workplace(folder, conversation.task_id, in_worktree))
        log = Log(lambda entry: self._log(key, entry))
        tuned = Tuning(**(tuning or {}))
        child = Child(key, conversation, rules, workplace, self._report, log, capped, tuned)
        self._by_key[key] = child
        self._launching.earlier = earlier or []
        self._launching.child, self._launching.context = child, context

        def start() -> Any:
            tuned.load_skills()
            return lifecycle.launch(request)

        try:
            child.handle = conversation.run(start)
            needs_agent = rules is not None or capped or earlier or tuned.needs_agent
            if needs_agent and child.subagent_id != child.handle.subagent_id:
                why = "Hermes did not announce the subagent, so its settings, budget and history cannot hold."
                self._cancel(child, why)
                raise RuntimeError(why)
            if child.halted_because and not child.has_called:
                self._cancel(child, child.halted_because)
        except BaseException:
            self._forget(child)
            raise
        finally:
            self._launching.child = None
            child.launch_over.set()
        spawn(child.follow, lifecycle)
        return child.snapshot()

    def keys(self) -> list[str]:
        for child in self.all():
            child.launch_over.wait()
        return [child.key for child in self.all() if not child.released]

    def snapshot(self, key: str) -> dict[str, Any]:
        return self._by_key[key].snapshot()

    def entries(self, key: str, start: int) -> list[dict[str, Any]]:
        return self._by_key[key].log.page(start)

    def steer(self, key: str, message: str) -> dict[str, Any]:
        child = self._by_key[key]
        # Noted first, since the child may end before Hermes has answered.
        child.turn.steers.append(message)
        answer = self._steer(child, message)
        if not answer["accepted"]:
            child.turn.steers.remove(message)
        return answer

    def _steer(self, child: Child, message: str) -> dict[str, Any]:
        plugin = self._plugin()
        lifecycle = plugin.subagent_lifecycle
        if hasattr(lifecycle, "steer"):
            return {"accepted": child.conversation.run(lambda: lifecycle.steer(child.handle, message))}
        arguments = {"action": "steer", "subagent_id": child.handle.subagent_id, "message": message}
        parent = child.conversation.parent
        reply = json.loads(
            child.conversation.run(
                lambda: plugin.dispatch_tool("delegate_task", arguments, parent_agent=parent)
            )
        )
        status = reply.get("status")
        return {
            "accepted": status == "queued",
            "status": status,
            "note": reply.get("note") or reply.get("error"),
        }

    def cancel(self, key: str, reason: str) -> dict[str, Any]:
        return self._cancel(self._by_key[key], reason)

    def interrupt_restricted(self, why: str) -> None:
        """Stops each child that has tool rules or a budget."""
        for child in self.all():
            is_restricted = child.rules is not None or child.is_capped
            if is_restricted and child.launch_over.wait(LAUNCH_SECONDS) and child.handle:
                child.interrupted_because = why
                self._cancel(child, why)

    def release(self, key: str) -> None:
        child = self._by_key.get(key)
        if child is not None and child.has_ended:
            self._forget(child)
        elif child is not None:
            # Its tool rules must hold for as long as it runs.
            child.released = True

    def _cancel(self, child: Child, reason: str) -> dict[str, Any]:
        lifecycle = self._plugin().subagent_lifecycle
        answer = child.conversation.run(lambda: lifecycle.cancel(child.handle, reason=reason))
        fields = {**dataclasses.asdict(answer), "state": answer.state.value}
        # A new session id kills the handle, but a child that has begun can still be reached by its own id.
        if answer.unknown_handle and internals.delegation.require().interrupt(child.handle.subagent_id):
            return {**fields, "accepted": True, "unknown_handle": False, "state": "CANCEL_REQUESTED"}
        return fields

    def _log(self, key: str, entry: dict[str, Any]) -> None:
        if (child := self._by_key.get(key)) and not child.released:
            self._notify("child.logged", {"key": key, "entry": entry})

    def _report(self, child: Child) -> None:
        if not child.released:
            self._notify("child.changed", child.snapshot())
        elif child.has_ended:
            self._forget(child)

    def _forget(self, child: Child) -> None:
        self._by_key.pop(child.key, None)
        for hermes_id, recorder in list(self._by_hermes_id.items()):
            if recorder.child is child:
                self._by_hermes_id.pop(hermes_id, None)
