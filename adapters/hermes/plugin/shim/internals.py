"""Every part of Hermes that the shim imports and Hermes does not promise to plugins.

Each group is imported on first use. One that this Hermes lacks turns its feature off, and `doctor` says so.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from .errors import ShimError

_GROUPS: list[Group] = []


class Group:
    def __init__(self, feature: str, load: Callable[[], dict[str, Any]]) -> None:
        self.feature = feature
        self._load = load
        _GROUPS.append(self)

    @functools.cached_property
    def _loaded(self) -> SimpleNamespace | Exception:
        try:
            return SimpleNamespace(**self._load())
        except (ImportError, AttributeError) as error:
            return error

    def find(self) -> SimpleNamespace | None:
        return None if isinstance(self._loaded, Exception) else self._loaded

    def require(self) -> SimpleNamespace:
        if isinstance(self._loaded, Exception):
            raise ShimError("internal_error", self.problem())
        return self._loaded

    def problem(self) -> str:
        return f"This Hermes has changed, which turns off {self.feature}: {self._loaded}. Update the plugin."


def missing() -> list[str]:
    return [group.problem() for group in _GROUPS if group.find() is None]


def _needed_for(feature: str) -> Callable[[Callable[[], dict[str, Any]]], Group]:
    return functools.partial(Group, feature)


@_needed_for("the sidecar, and with it every tool")
def process() -> dict[str, Any]:
    from hermes_cli.profiles import get_active_profile_name, list_profile_names
    from tools.environments.local import hermes_subprocess_env

    return {
        "active_profile": get_active_profile_name,
        "profile_names": list_profile_names,
        "subprocess_env": hermes_subprocess_env,
    }


@_needed_for("telling a live Hermes from a dead one, and with it every tool")
def processes() -> dict[str, Any]:
    import psutil
    from gateway.status import _pid_exists, get_process_start_time

    return {"psutil": psutil, "exists": _pid_exists, "start_of": get_process_start_time}


@_needed_for("the lane, chains and review gates")
def kanban() -> dict[str, Any]:
    from hermes_cli import kanban_db
    from hermes_cli.kanban_db_connect import connect
    from hermes_cli.kanban_db_dispatch import heartbeat_worker

    return {"db": kanban_db, "connect": connect, "heartbeat_worker": heartbeat_worker}


@_needed_for("starting, steering and stopping teammates")
def delegation() -> dict[str, Any]:
    from tools.delegate_tool import DEFAULT_MAX_ITERATIONS, DELEGATE_TASK_SCHEMA
    from tools.delegate_tool_registry import interrupt_subagent, is_spawn_paused

    return {
        "max_steps": DEFAULT_MAX_ITERATIONS,
        "schema": DELEGATE_TASK_SCHEMA,
        "interrupt": interrupt_subagent,
        "is_paused": is_spawn_paused,
    }


@_needed_for("tool rules, and the list of each teammate's tools")
def tools() -> dict[str, Any]:
    import model_tools
    import toolsets
    from agent.skill_utils import parse_config_string_list
    from hermes_cli.tools_config import _get_platform_tools
    from tools.delegate_tool_toolsets import DELEGATE_BLOCKED_TOOLS

    return {
        "model_tools": model_tools,
        "toolsets": toolsets,
        "read_list": parse_config_string_list,
        "enabled_on": _get_platform_tools,
        "blocked": DELEGATE_BLOCKED_TOOLS,
    }


@_needed_for("the check of a teammate's route before it is launched")
def routes() -> dict[str, Any]:
    from tools.delegate_tool import _resolve_delegation_credentials

    return {"resolve": _resolve_delegation_credentials}


@_needed_for("a teammate's reasoning_effort")
def effort() -> dict[str, Any]:
    from hermes_constants import VALID_REASONING_EFFORTS, parse_reasoning_effort

    return {"levels": VALID_REASONING_EFFORTS, "parse": parse_reasoning_effort}


@_needed_for("preloading a teammate's skills")
def skills() -> dict[str, Any]:
    from agent.skill_commands import _load_skill_payload, build_preloaded_skills_prompt

    return {"look_up": _load_skill_payload, "preload": build_preloaded_skills_prompt}


@_needed_for("a fallback when a provider reports its outage inside a reply")
def failures() -> dict[str, Any]:
    from agent.turn_failure_copy import invalid_response_failure_reason

    return {"reason_in": invalid_response_failure_reason}


@_needed_for("saying which settings an administrator has fixed")
def managed() -> dict[str, Any]:
    from hermes_cli.managed_scope import is_key_managed

    return {"is_managed": is_key_managed}


@_needed_for("a folder of its own for each teammate, without which no gate approves its changes")
def folders() -> dict[str, Any]:
    from tools.approval import get_current_session_key
    from tools.terminal_tool import _get_env_config, get_session_cwd, record_session_cwd
    from tools.terminal_tool_guards import _validate_workdir

    return {
        "terminal_key": get_current_session_key,
        "terminal_config": _get_env_config,
        "get": get_session_cwd,
        "set": record_session_cwd,
        "workdir_problem": _validate_workdir,
    }


@_needed_for("the warning that a teammate changed a file that its parent had read")
def file_state() -> dict[str, Any]:
    from tools.file_state import known_reads, writes_since

    return {"reads": known_reads, "writes_since": writes_since}


@_needed_for("counting tokens, without which each cost is a guess")
def usage() -> dict[str, Any]:
    from agent.usage_pricing import normalize_usage

    return {"normalize": normalize_usage}


@_needed_for("the texts of a model's steps, and marking the tool calls that failed")
def replies() -> dict[str, Any]:
    from agent.display import _detect_tool_failure
    from agent.turn_truncation import normalize_response_for_agent

    return {"read": normalize_response_for_agent, "tool_failure": _detect_tool_failure}


@_needed_for("charging a teammate for side calls, such as compression")
def side_calls() -> dict[str, Any]:
    from agent.aux_accounting import set_accounting_context

    return {"report_to": set_accounting_context}


@_needed_for("ending a wait at a stop or Ctrl-C")
def interrupts() -> dict[str, Any]:
    from tools.interrupt import is_interrupted

    return {"is_interrupted": is_interrupted}


@_needed_for("ending a wait when you write from a messenger")
def attachment() -> dict[str, Any]:
    from tools.delegate_tool_child_run import _attach_child, _detach_child

    return {"attach": _attach_child, "detach": _detach_child}


@_needed_for("work that no model has asked for: the service, and run, chain, start and ask")
def idle_parent() -> dict[str, Any]:
    from gateway.session_context import set_session_vars
    from hermes_cli.fallback_config import get_fallback_chain
    from hermes_cli.runtime_provider import resolve_runtime_with_fallback
    from hermes_constants import resolve_reasoning_config
    from run_agent import AIAgent

    return {
        "agent": AIAgent,
        "bind_session": set_session_vars,
        "fallbacks": get_fallback_chain,
        "reasoning": resolve_reasoning_config,
        "resolve_runtime": resolve_runtime_with_fallback,
    }


@_needed_for("having a gateway's shutdown wait for the service's runs")
def shutdown() -> dict[str, Any]:
    from gateway.run_shutdown import GatewayShutdownMixin

    return {"track": GatewayShutdownMixin._track_deferred_agent_worker}


@_needed_for("messages to a chat")
def messages() -> dict[str, Any]:
    from gateway.config import load_gateway_config
    from tools.send_message_tool import send_message_tool

    return {"send": send_message_tool, "config": load_gateway_config}
