"""Keeps the file tools of a teammate that has a worktree out of the repository's other checkouts."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

PATCH_HEADER = re.compile(r"^\*\*\*\s*(?:Add|Update|Delete|Move)\s+File:\s*(.+)$", re.MULTILINE)


def edited_paths(folder: str, args: Mapping[str, Any]) -> dict[str, Path]:
    """The files that a file tool's call names, each with where it is if the call is made from `folder`."""
    headers = PATCH_HEADER.findall(str(args.get("patch") or ""))
    names = [args.get("path"), *(name.strip() for header in headers for name in header.split("->"))]
    return {
        str(name): Path(os.path.realpath(os.path.join(folder, os.path.expanduser(str(name)))))
        for name in filter(None, names)
    }


class CheckoutGuard:
    def __init__(self, worktree: str) -> None:
        self._worktree = Path(worktree).resolve()
        # A worktree's `.git` is a file that names CHECKOUT/.git/worktrees/NAME.
        named = os.fsdecode((self._worktree / ".git").read_bytes()).removeprefix("gitdir:").strip()
        self._common = (self._worktree / named).resolve().parents[1]

    def refusal(self, folder: str, args: Mapping[str, Any]) -> str | None:
        """Why an edit that is made from `folder` may not go ahead."""
        for name, path in edited_paths(folder, args).items():
            if not path.is_relative_to(self._worktree) and any(map(path.is_relative_to, self._checkouts())):
                return f"{name} is not in your own checkout. Make the change in {self._worktree}."
        return None

    def _checkouts(self) -> Iterator[Path]:
        """The main one, and every linked worktree: the user may work in any of them."""
        yield self._common.parent if self._common.name == ".git" else self._common
        for link in self._common.glob("worktrees/*/gitdir"):
            # Another card's worktree can be removed at any time.
            with contextlib.suppress(FileNotFoundError):
                if named := os.fsdecode(link.read_bytes()).strip():
                    yield (link.parent / named).resolve().parent
