"""Hermes' Kanban, as the sidecar's Board needs it."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
import json
import os
from collections.abc import Callable
from typing import Any

from . import internals

OPEN_STATUSES = ("triage", "todo", "scheduled", "ready", "running", "blocked", "review")


def _db() -> Any:
    return internals.kanban.require().db


def find_board(name: str | None) -> str | None:
    board: str = name or _db().get_current_board()
    return (
        board if _db().board_exists(board) and not _db().read_board_metadata(board).get("archived") else None
    )


def is_profile(name: str) -> bool:
    return name in internals.process.require().profile_names()


def _selector(board: str) -> str | None:
    """Naming a board would get round HERMES_KANBAN_DB, which stands in for the current one."""
    pinned = os.environ.get("HERMES_KANBAN_DB") and board == _db().get_current_board()
    return None if pinned else board


def _on_board(work: Callable[..., Any]) -> Callable[..., Any]:
    """Gives `work` a connection, or answers None if the board is gone: connecting would create it."""

    @functools.wraps(work)
    def connected(board: str, **params: Any) -> Any:
        if find_board(board) is None:
            return None
        with contextlib.closing(internals.kanban.require().connect(board=_selector(board))) as connection:
            return work(connection, **params)

    return connected


@_on_board
def get(connection: Any, id: str) -> dict[str, Any] | None:
    # One transaction, so that the task and its runs are of the same moment.
    connection.execute("BEGIN")
    task = _db().get_task(connection, id)
    if task is None:
        return None
    return {
        "task": dataclasses.asdict(task),
        "parents": _db().parent_ids(connection, id),
        "runs": [dataclasses.asdict(run) for run in _db().list_runs(connection, id)],
        "comments": [dataclasses.asdict(comment) for comment in _db().list_comments(connection, id)],
    }


@_on_board
def list_open(connection: Any, assignee: str) -> list[dict[str, Any]]:
    tasks = [
        task
        for status in OPEN_STATUSES
        for task in _db().list_tasks(connection, assignee=assignee, status=status)
    ]
    newest_first = sorted(tasks, key=lambda task: task.created_at)[::-1]
    return [{"id": task.id, "title": task.title, "status": task.status} for task in newest_first]


@_on_board
def find(connection: Any, key: str) -> str | None:
    query = "SELECT id FROM tasks WHERE idempotency_key = ? AND status != 'archived' ORDER BY created_at DESC"
    row = connection.execute(query, (key,)).fetchone()
    return str(row[0]) if row else None


@_on_board
def create(connection: Any, fields: dict[str, Any], name: str) -> str:
    return str(_db().create_task(connection, **fields, created_by="hermes-teammates", board=_selector(name)))


def create_subscribed(plugin: Any, board: str, fields: dict[str, Any]) -> str | None:
    """Only the tool subscribes the chat to the card, and only in that chat's context."""
    if find_board(board) is None:
        return None
    reply = json.loads(plugin.dispatch_tool("kanban_create", {**fields, "board": _selector(board)}))
    if "task_id" not in reply:
        raise RuntimeError(reply.get("error", "kanban_create named no card"))
    return str(reply["task_id"])


@_on_board
def claim(connection: Any, id: str, claimer: str, ttl: int) -> int | None:
    task = _db().claim_task(connection, id, ttl_seconds=ttl, claimer=claimer)
    return int(task.current_run_id) if task else None


@_on_board
def heartbeat(connection: Any, id: str, claimer: str, attempt: int, ttl: int) -> bool:
    # The dispatcher reclaims a card that lacks either kind of heartbeat.
    return bool(
        _db().heartbeat_claim(connection, id, ttl_seconds=ttl, claimer=claimer)
        and internals.kanban.require().heartbeat_worker(connection, id, expected_run_id=attempt)
    )


@_on_board
def request_review(connection: Any, id: str, attempt: int, summary: str, metadata: dict[str, Any]) -> Any:
    return _db().request_review(
        connection, id, summary=summary, metadata=metadata, expected_run_id=attempt, with_reason=True
    )


@_on_board
def block(connection: Any, id: str, attempt: int, reason: str) -> bool:
    task = _db().get_task(connection, id)
    # Two blocks of one kind in a row send a card to triage, where Hermes rewrites it.
    kind = "needs_input" if task and task.block_recurrences and task.block_kind is None else None
    return bool(_db().block_task(connection, id, reason=reason, kind=kind, expected_run_id=attempt))


@_on_board
def unblock(connection: Any, id: str) -> bool:
    return bool(_db().unblock_task(connection, id))


@_on_board
def reopen(connection: Any, id: str) -> bool:
    return bool(_db().reopen_review_task(connection, id))


@_on_board
def approve(connection: Any, id: str, attempt: int, note: str) -> bool:
    """Hermes cannot fence this write, so the check comes as close before it as it can."""
    task = _db().get_task(connection, id)
    hand_offs = [run.id for run in _db().list_runs(connection, id) if run.outcome == "review_requested"]
    if task is None or task.status != "review" or hand_offs[-1:] != [attempt]:
        return False
    return bool(_db().complete_task(connection, id, summary=note))


@_on_board
def comment(connection: Any, id: str, author: str, body: str) -> bool:
    return _db().get_task(connection, id) is not None and bool(
        _db().add_comment(connection, id, author, body)
    )


@_on_board
def archive(connection: Any, id: str) -> bool:
    return bool(_db().archive_task(connection, id))


METHODS: dict[str, Callable[..., Any]] = {
    f"kanban.{work.__name__}": work
    for work in (
        find_board, is_profile, list_open, find, create, claim, heartbeat,
        request_review, block, unblock, reopen, approve, comment, archive,
    )
}  # fmt: skip
