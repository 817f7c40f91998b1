"""Turns the calls of a child, and of the subagents that it starts, into steps."""

from __future__ import annotations

import itertools
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any

from . import internals, usage
from .child import Child
from .log import fit
from .transcript import text_of

logger = logging.getLogger(__name__)

STEP_CAP = "max_iterations_reached"


class Recorder:
    """One agent's: the child's own, or a subagent's."""

    def __init__(self, child: Child, agent: Any, is_own: bool) -> None:
        self.child = child
        self.agent = agent
        self.is_own = is_own
        self._request: Mapping[str, Any] | None = None
        self._response: Any = None
        self._steers_sent: list[str] = []
        self._steers_seen = 0
        self._tool_calls: set[str] = set()
        self._inner_calls = itertools.count(1)
        self._asked: dict[str, Mapping[str, Any]] = {}
        # The last reply, until its first tool starts.
        self._reply: Mapping[str, Any] | None = None
        self._round_size = 0
        self._returned: list[str] = []

    @property
    def is_round_over(self) -> bool:
        """Every tool that the model last asked for has returned."""
        return len(self._returned) >= self._round_size

    def catch_up(self) -> None:
        """Logs the new messages, and what only they show."""
        try:
            self._catch_up()
        except Exception:
            # Hermes would make the call without us, unrecorded and unguarded.
            logger.exception("Could not read a teammate's messages")
            self.child.log.add("message", place=0, message=None)

    def _catch_up(self) -> None:
        for message in self.child.transcript.catch_up(self.agent) if self.is_own else ():
            self._asked.update({call["id"]: call["function"] for call in message.get("tool_calls") or ()})
            if message["role"] == "tool":
                self._note_unrun(message["tool_call_id"], message.get("content"))

    def call_model(self, event: Mapping[str, Any], request: Any, call: Callable[[Any], Any]) -> Any:
        self.catch_up()
        if self._request is None:
            self._follow_side_calls()
        if self.is_own:
            compressor = getattr(self.agent, "context_compressor", None)
            self.child.context_tokens = getattr(compressor, "context_length", None)
            self._note_steers(request)
        self._request = request
        began = time.monotonic()
        place = {"model": event["model"], "provider": event["provider"], "endpoint": event["base_url"]}
        try:
            response = call(request)
        except Exception as error:
            # Hermes wraps what is raised below a middleware.
            self._note_failure(getattr(error, "original", error), **place, seconds=time.monotonic() - began)
            raise
        self._response = response
        if response is not None:
            tokens = usage.tokens_of(response, event["provider"], event["api_mode"])
            self._note_reply(response, tokens, **place, seconds=time.monotonic() - began)
        return response

    def call_tool(self, event: Mapping[str, Any], call: Callable[[], Any]) -> Any:
        self.catch_up()
        # A call that execute_code makes has no id.
        call_id = event.get("tool_call_id") or f"{event['task_id']}:{next(self._inner_calls)}"
        tool, began = event["tool_name"], time.monotonic()
        reply, self._reply = self._reply, None
        if self.is_own and reply and call_id not in self._asked:
            self.child.transcript.add_ahead(reply)
        self._tool_calls.add(call_id)
        self._add("tool_call", callId=call_id, tool=tool, arguments=fit(text_of(event["args"])))
        try:
            result = call()
        except Exception as error:
            self._note_result(call_id, tool, str(error), True, time.monotonic() - began)
            raise
        if event.get("tool_call_id"):
            self._returned.append(call_id)
            if self.is_own and not self.is_round_over:
                self.child.transcript.add_ahead({"role": "tool", "tool_call_id": call_id, "content": result})
        hermes = internals.replies.find()
        failed = bool(hermes and hermes.tool_failure(tool, result)[0])
        self._note_result(call_id, tool, result, failed, time.monotonic() - began)
        return result

    def note_error(self, reason: str | None) -> None:
        """Some providers answer 200 with the error inside, which Hermes classifies only after its hook."""
        if reason == "invalid_response" and (hermes := internals.failures.find()):
            reason = hermes.reason_in(self._response)
        if self.is_own:
            self.child.turn.failure = reason

    def note_end(self, exit_reason: object) -> None:
        self.catch_up()
        # Hermes asks for the summary at its step cap past every hook, and drops the usage.
        if str(exit_reason).startswith(STEP_CAP):
            history = getattr(self.agent, "_session_messages", None) or [{}]
            text = text_of(history[-1].get("content")) if history[-1].get("role") == "assistant" else ""
            self._add("model", text=fit(text), tokens=None, chars=self._chars(text))

    def _note_reply(self, response: Any, tokens: dict[str, Any] | None, **fields: Any) -> None:
        reply = usage.reply_of(self.agent, response)
        text, reasoning, calls = reply["content"], reply["reasoning_content"], reply["tool_calls"]
        self._reply, self._round_size, self._returned = reply, len(calls), []
        steers, self._steers_sent = self._steers_sent, []
        for steer in steers:
            self._add("steer_read", message=steer)
        is_counted = tokens and any(tokens.values())
        self._add(
            "model",
            **fields,
            text=fit(text),
            reasoning=fit(reasoning),
            goesOn=bool(calls) or reply["finish_reason"] == "length" or not self.is_own,
            tokens=tokens,
            costUsd=usage.cost_of(response),
            chars=None if is_counted else self._chars(text, reasoning, text_of(calls or None)),
        )
        self.child.note_progress(lambda turn: (turn.count_call if self.is_own else turn.add_tokens)(tokens))

    def _note_failure(self, error: BaseException, **fields: Any) -> None:
        text = text_of(getattr(self.agent, "_current_streamed_assistant_text", None))
        self._add(
            "model",
            **fields,
            text=fit(text),
            error=fit(str(error) or type(error).__name__),
            tokens=None,
            chars=self._chars(text) if text or usage.was_cut_short(error) else None,
        )

    def _follow_side_calls(self) -> None:
        """The setting lasts until the agent's turn ends, and reaches the threads of its tools."""

        def note(task: str, used: dict[str, Any]) -> None:
            self._add("note", text=f"Hermes made a side call for {task}.")
            place = {"provider": used.get("billing_provider"), "endpoint": used.get("billing_base_url")}
            tokens = {name: count for name, count in used.items() if name.endswith("_tokens")}
            self._add("model", **place, model=used.get("model"), tokens=tokens)
            self.child.note_progress(lambda turn: turn.add_tokens(tokens))

        if self.agent and (hermes := internals.side_calls.find()):
            store = getattr(self.agent, "_session_db", None)
            hermes.report_to(usage.SideCalls(store, note), self.agent.session_id)

    def _note_steers(self, request: Mapping[str, Any]) -> None:
        """Hermes delivers them in order."""
        for steer in self.child.turn.steers[self._steers_seen :]:
            if not usage.ends_with_text(request, steer.strip()):
                return
            self._steers_seen += 1
            self._steers_sent.append(steer)

    def _note_unrun(self, call_id: str, result: object) -> None:
        """Hermes answers some calls itself, such as one to a tool that does not exist."""
        called = self._asked.pop(call_id, None)
        if called and call_id not in self._tool_calls:
            self._tool_calls.add(call_id)
            self._add("tool_call", callId=call_id, tool=called["name"], arguments=fit(called["arguments"]))
            self._note_result(call_id, called["name"], result, True, None)

    def _note_result(
        self, call_id: str, tool: str, result: object, failed: bool, seconds: float | None
    ) -> None:
        text = fit(text_of(result))
        self._add("tool_result", callId=call_id, tool=tool, result=text, failed=failed, seconds=seconds)

    def _chars(self, *said: str) -> dict[str, int]:
        return {"input": usage.prompt_chars(self._request or {}), "output": sum(map(len, said))}

    def _add(self, kind: str, **fields: Any) -> None:
        self.child.log.add(kind, **fields, **({} if self.is_own else {"bySubagent": True}))
