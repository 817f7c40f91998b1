"""One profile's sidecar and children, and the methods that the sidecar calls."""

from __future__ import annotations

import atexit
import contextvars
import json
import os
import sys
import threading
import types
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from . import facts, folders, internals, kanban, messages, processes, tuning
from .children import Children
from .conversations import Conversations
from .errors import ISOLATED
from .idle_parent import idle_conversation
from .node import node_command, sidecar_environment, tracing_variables
from .relay import Relay
from .secrets import Secrets
from .service import Service
from .sidecar import Sidecar

# A reload evicts this package from sys.modules. Live runs outlast it under a name of their own.
SURVIVOR_MODULE = "hermes_teammates_runtimes"
# Not `-m`: Hermes would import its main module a second time, and choose the profile again without the flag.
RUN_HERMES = "from hermes_cli.main import main; main()"
# Each plugin ahead of ours may take 10 seconds to load.
RELOAD_GRACE_SECONDS = 60
RULES_LAPSED = (
    "Hermes reloaded its plugins, and cannot enforce tool rules or budgets meanwhile. "
    "Start it again with retry_run_id."
)


class Runtime:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.plugin: Any = None
        self.is_command = False
        # Whether Hermes has all our hooks, without which no tool rule holds.
        self.is_loaded = False
        self._context = contextvars.copy_context()
        self._unloaded: threading.Timer | None = None
        self._process: dict[str, Any] | None = None
        self.sidecar = Sidecar(
            lambda: self._context.copy().run(self._launch_line),
            self._dispatch,
            lambda: bool(self.children.all()),
        )
        self.relay = Relay(self.sidecar)
        self.secrets = Secrets()
        self.children: Children = Children(lambda: self.plugin, self._notify, self.secrets.note_agent)
        self.conversations = Conversations()
        self.service = Service(
            self.sidecar, lambda: self.plugin if self.is_loaded else None, self.children.has
        )
        self.methods: dict[str, Callable[..., Any]] = {
            **kanban.METHODS,
            "kanban.get": self._card,
            "kanban.create_subscribed": self._create_subscribed,
            "hermes.settings": facts.settings,
            "hermes.features": lambda: facts.features(self.plugin),
            "hermes.delegation": facts.delegation,
            "hermes.folder_problem": folders.problem,
            "hermes.effort_problem": tuning.effort_problem,
            "hermes.skills_problem": self._skills_problem,
            "hermes.missing": internals.missing,
            "hermes.process": processes.describe,
            "hermes.secrets": self.secrets.read,
            "hermes.route": self._route,
            "hermes.tools_by_platform": facts.tools_by_platform,
            "hermes.send": messages.send,
            "hermes.target_problem": messages.target_problem,
            "unattended.is_paused": self._is_unattended_paused,
            "unattended.tools": facts.tools_unattended,
            "unattended.launch": self._launch_unattended,
            "conversation.open": self._open,
            "conversation.state": self._state,
            "conversation.tools": self._tools,
            "conversation.folder": self._folder,
            "conversation.inject": self._inject,
            "child.launch": self._launch,
            "child.list": self.children.keys,
            "child.snapshot": self.children.snapshot,
            "child.entries": self.children.entries,
            "child.steer": self.children.steer,
            "child.cancel": self.children.cancel,
            "child.release": self.children.release,
        }
        atexit.register(self.sidecar.close)

    @classmethod
    def of_profile(cls, plugin: Any) -> Runtime:
        from hermes_constants import get_hermes_home

        home = Path(get_hermes_home())
        survivors = vars(sys.modules.setdefault(SURVIVOR_MODULE, types.ModuleType(SURVIVOR_MODULE)))
        runtime: Runtime = survivors.get(str(home)) or survivors.setdefault(str(home), cls(home))
        runtime.plugin = plugin
        if runtime._unloaded:
            runtime._unloaded.cancel()
        return runtime

    def adopt_context(self) -> None:
        """Once a dashboard serves two profiles, only the context of a request can read keys."""
        self._context = contextvars.copy_context()

    def forget_idle_conversations(self) -> None:
        """For chats that are kept although they call no tool of ours, whose answer would say the same."""
        surplus = self.conversations.surplus()
        if surplus and (idle := self.sidecar.request("conversation.idle", {"among": surplus})):
            idle.add_done_callback(
                lambda _: self.conversations.forget_idle([] if idle.exception() else idle.result())
            )

    def on_unload(self) -> None:
        """Our hooks are gone: for a moment if this is a reload, and otherwise for good."""
        self.is_loaded = False
        self._unloaded = threading.Timer(RELOAD_GRACE_SECONDS, self.sidecar.close)
        self._unloaded.daemon = True
        self._unloaded.start()
        self.children.interrupt_restricted(RULES_LAPSED)

    def _notify(self, method: str, params: Mapping[str, Any]) -> None:
        self.service.notice_shutdown()
        self.sidecar.notify(method, params)

    def _dispatch(self, method: str, params: dict[str, Any]) -> Any:
        # The profile's own context: another profile's may be active, and a child's may not write cards.
        return self._context.copy().run(self.methods[method], **params)

    def _launch_line(self) -> tuple[list[str], dict[str, str]]:
        import hermes_constants
        from plugins.plugin_storage import plugin_data_dir

        # Without a name, Hermes would prefer the profile that `hermes profile use` chose.
        name = internals.process.require().active_profile()
        profile = [] if name == "custom" else ["--profile", name]
        recover = [sys.executable, "-c", RUN_HERMES, *profile, "teammates", "recover"]
        # Asked once: a restarted sidecar needs the same name, and setting the clock moves the boot time.
        if self._process is None or self._process["pid"] != os.getpid():
            self._process = processes.describe(os.getpid())
        start = {
            "process": self._process,
            "home": str(self.home),
            "dataFolder": str(plugin_data_dir(facts.PLUGIN_NAME)),
            "cannotLaunch": ISOLATED if facts.is_isolated() else None,
            "serves": self.service.is_wanted(),
            "recover": None
            if self.is_command
            else {"command": recover, "folder": str(Path(hermes_constants.__file__).parent)},
        }
        return node_command("serve", json.dumps(start)), {**sidecar_environment(), **tracing_variables()}

    def _state(self, conversation: str) -> dict[str, bool]:
        found = self.conversations.find(conversation)
        return {
            "open": found is not None,
            "subagent": found is not None and found.is_subagent,
            "paused": bool(internals.delegation.require().is_paused()),
        }

    def _tools(self, conversation: str) -> dict[str, Any]:
        found = self.conversations.require(conversation)
        agent = found.parent
        return found.run(
            lambda: facts.tools_offered(
                agent.platform or "cli", agent.enabled_toolsets, agent.disabled_toolsets, is_chat=True
            )
        )

    def _route(self, conversation: str | None, routes: bool, **asked: Any) -> dict[str, Any]:
        parent = self.conversations.require(conversation).parent if conversation else None
        routed = facts.route(**asked, parent=parent) if routes else {"model": None, "problem": None}
        return {
            **routed,
            "parentModel": getattr(parent, "model", None) or facts.default_model(),
            "parentEndpoint": getattr(parent, "base_url", None) or facts.setting("model", "base_url"),
        }

    def _skills_problem(self, conversation: str | None, names: list[str]) -> str | None:
        """A skill can be disabled for one platform."""
        found = self.conversations.find(conversation) if conversation else None
        return found.run(lambda: tuning.skills_problem(names)) if found else tuning.skills_problem(names)

    def _folder(self, conversation: str) -> str | None:
        if not conversation:
            return str(Path.cwd()) if self.is_command else None
        found = self.conversations.find(conversation)
        if found is None:
            return folders.working_folder(None)
        return found.run(lambda: folders.working_folder(found.task_id))

    def _inject(self, conversation: str, line: str) -> bool | str:
        found = self.conversations.find(conversation)
        # A gateway queues the line. The terminal would interrupt its turn, and with it every child.
        if found and getattr(facts.classic_cli(self.plugin), "_agent_running", False):
            return "busy"
        return found is not None and bool(self.plugin.inject_message(line, session_key=found.chat_key))

    def _launch(self, conversation: str, **launch: Any) -> dict[str, Any]:
        return self.children.launch(self.conversations.require(conversation), **launch)

    def _is_unattended_paused(self) -> bool:
        return not self.is_loaded or bool(internals.delegation.require().is_paused())

    def _launch_unattended(self, conversation: str, toolsets: list[str], **launch: Any) -> dict[str, Any]:
        """Each child has a parent of its own, so there is nothing else that it could inherit."""
        idle = idle_conversation(conversation, toolsets)
        snapshot = self.children.launch(idle, **launch)
        self.service.count_as_work(launch["key"], idle.parent)
        return snapshot

    def _open(self, conversation: str, toolsets: list[str], session_id: str, chat_key: str | None) -> None:
        """For a person's command in a chat whose model has not used the team. Its first call takes over."""
        self.conversations.keep(idle_conversation(conversation, toolsets, session_id, chat_key))

    def _card(self, board: str, id: str) -> dict[str, Any] | None:
        card: dict[str, Any] | None = kanban.get(board, id=id)
        if card is None:
            return None
        # Only a ready card can be picked up, and the others are read too often to open a database for.
        session_id = card["task"].get("session_id") if card["task"]["status"] == "ready" else None
        return {**card, "madeIn": session_id and self.conversations.id_of_stored(session_id)}

    def _create_subscribed(self, conversation: str, board: str, fields: dict[str, Any]) -> str | None:
        found = self.conversations.require(conversation)
        return found.run(lambda: kanban.create_subscribed(self.plugin, board, fields))
