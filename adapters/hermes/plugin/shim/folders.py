"""Keeps each teammate in a working folder of its own, and notes where it changed things."""

from __future__ import annotations

import contextlib
import json
import os
import re
from collections.abc import Callable
from typing import Any

from . import facts, internals
from .checkout import CheckoutGuard

FILE_EDITS = ("write_file", "patch")
CHANGING_TOOLS = (*FILE_EDITS, "terminal", "execute_code")
WORKSPACE_HINT = re.compile(r"(?<=\nWORKSPACE PATH:\n).*(?=\nUse this exact path)")


def working_folder(task_id: str | None) -> str:
    """The calling conversation's. Hermes keeps one for its terminal, and one for its file tools."""
    from agent.runtime_cwd import resolve_agent_cwd

    hermes = internals.folders.find()
    if hermes and hermes.terminal_config()["env_type"] == "local":
        for key in (hermes.terminal_key(default=""), task_id):
            if key and (folder := hermes.get(key)):
                return str(folder)
    return str(resolve_agent_cwd())


def rights_of(agent: Any, task_id: str | None) -> dict[str, Any]:
    """What the calling conversation's work may use if it goes on unattended."""
    toolsets = facts.toolsets_of(agent) if internals.tools.find() else []
    return {"toolsets": toolsets, "folder": working_folder(task_id)}


def remote_backend() -> str | None:
    """Hermes' terminal backend, if its tools do not work on this machine's files."""
    hermes = internals.folders.find()
    backend = hermes.terminal_config()["env_type"] if hermes else "local"
    return None if backend == "local" else str(backend)


def problem() -> str | None:
    """Why a child cannot be started in a folder that the team names."""
    hermes = internals.folders.find()
    if hermes is None:
        return internals.folders.problem()
    if backend := remote_backend():
        return f"Hermes' terminal backend is {backend}. Set terminal.backend to local."
    if facts.setting("delegation", "worktree_isolation"):
        return "Hermes would move it to another worktree. Set delegation.worktree_isolation to false."
    return None


class Workplace:
    """One child's. It is made in the context of the child's conversation."""

    def __init__(self, folder: str | None, parent_task_id: str | None, in_worktree: bool) -> None:
        hermes = internals.folders.find()
        terminal = hermes.terminal_config() if hermes else {}
        self._hermes = hermes
        self._folder = folder or working_folder(parent_task_id)
        self._guard = CheckoutGuard(self._folder) if in_worktree else None
        self._parent_task_id = parent_task_id
        self._files = internals.file_state.find()
        self._read_by_parent = self._files.reads(parent_task_id) if self._files and parent_task_id else []
        self._stale: set[str] = set()
        self._backend: str | None = terminal.get("env_type")
        self._mounted: str | None = terminal.get("host_cwd")
        self._isolates = bool(facts.setting("delegation", "worktree_isolation"))
        self._entered = False
        self._worktree: str | None = None
        self._may_have_changed = False
        self._edited_in: set[str] = set()

    def correct_prompt(self, agent: Any) -> None:
        """Hermes tells a child to use its parent's folder."""
        prompt = getattr(agent, "ephemeral_system_prompt", None)
        if prompt and self._backend == "local" and not self._isolates:
            agent.ephemeral_system_prompt = WORKSPACE_HINT.sub(lambda _: self._folder, prompt)

    def enter(self, task_id: str) -> str | None:
        """As the child begins, after Hermes has given it its parent's folder. Gives a line for its prompt."""
        from agent.runtime_cwd import resolve_agent_cwd

        if self._entered or self._hermes is None:
            return None
        self._entered = True
        given = self._hermes.get(task_id)
        if given and task_id in given:
            self._worktree = given
        elif self._backend == "local":
            self._hermes.set(task_id, self._folder)
            if self._folder != str(resolve_agent_cwd()):
                return f"Your working folder is {self._folder}. Your terminal and relative paths start there."
        return None

    def run_tool(self, task_id: str, tool: str, args: dict[str, Any], call: Callable[..., Any]) -> Any:
        self._may_have_changed |= tool in CHANGING_TOOLS
        folder = self._hermes.get(task_id) if self._hermes else None
        if self._guard and tool in FILE_EDITS and (why := self._guard.refusal(folder or self._folder, args)):
            return json.dumps({"error": why})
        if folder and tool in FILE_EDITS and not str(args.get("path")).startswith(("/", "~")):
            self._edited_in.add(folder)
        if folder and tool == "terminal":
            return self._run_command(task_id, folder, args, call)
        result = call(args)
        # On a local terminal, Hermes forgets a child's writes just before it would tell the parent of them.
        if self._files and tool in FILE_EDITS:
            writes = self._files.writes_since(self._parent_task_id, 0, self._read_by_parent)
            self._stale.update(writes.get(task_id, ()))
        return result

    def report(self) -> dict[str, Any]:
        return {
            "folder": self._folder,
            "backend": self._backend,
            "mounted": self._mounted,
            "isolates": self._isolates,
            "entered": self._entered,
            "worktree": self._worktree,
            "mayHaveChanged": self._may_have_changed,
            "stale": sorted(self._stale),
            "editedIn": sorted(self._edited_in),
        }

    def _run_command(self, task_id: str, folder: str, args: dict[str, Any], call: Callable[..., Any]) -> Any:
        """A chat and all its children share one terminal folder. A `workdir` neither reads nor moves it."""
        hermes = internals.folders.require()
        asked = args.get("workdir")
        if asked:
            is_relative = isinstance(asked, str) and not asked.startswith(("/", "~"))
            return call({**args, "workdir": os.path.join(folder, asked)} if is_relative else args)
        if hermes.workdir_problem(folder):
            return self._borrow_terminal(task_id, folder, lambda: call(args))
        result = call({**args, "workdir": folder})
        with contextlib.suppress(TypeError, ValueError, AttributeError):
            hermes.set(task_id, json.JSONDecoder().raw_decode(result)[0].get("cwd"))
        return result

    def _borrow_terminal(self, task_id: str, folder: str, call: Callable[[], Any]) -> Any:
        """For a folder whose name Hermes does not take as a `workdir`, such as one with brackets."""
        hermes = internals.folders.require()
        key = hermes.terminal_key(default="")
        if not key:
            return call()
        parents = hermes.get(key) or hermes.terminal_config()["cwd"]
        hermes.set(key, folder)
        try:
            return call()
        finally:
            hermes.set(task_id, hermes.get(key))
            hermes.set(key, parents)
