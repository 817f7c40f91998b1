"""Keeps the file tools of a teammate that has a worktree out of the user's own checkout."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

PATCH_HEADER = re.compile(r"^\*\*\*\s*(?:Add|Update|Delete|Move)\s+File:\s*(.+)$", re.MULTILINE)


class CheckoutGuard:
    def __init__(self, worktree: str) -> None:
        self._worktree = Path(worktree).resolve()
        # A worktree's `.git` is a file that names CHECKOUT/.git/worktrees/NAME.
        named = os.fsdecode((self._worktree / ".git").read_bytes()).removeprefix("gitdir:").strip()
        common = (self._worktree / named).resolve().parents[1]
        self._checkout = common.parent if common.name == ".git" else common

    def refusal(self, folder: str, args: Mapping[str, Any]) -> str | None:
        """Why an edit that is made from `folder` may not go ahead."""
        headers = PATCH_HEADER.findall(str(args.get("patch") or ""))
        names = [args.get("path"), *(name.strip() for header in headers for name in header.split("->"))]
        for name in filter(None, names):
            path = Path(os.path.realpath(os.path.join(folder, os.path.expanduser(str(name)))))
            if path.is_relative_to(self._checkout) and not path.is_relative_to(self._worktree):
                return f"{name} is in the user's own checkout. Make the change in {self._worktree}."
        return None
