"""What Hermes' launch cannot give a teammate: its own effort, skills and fallback."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any

from . import internals
from .errors import ShimError


def effort_problem(effort: str) -> str | None:
    hermes = internals.effort.require()
    if hermes.parse(effort) is not None:
        return None
    levels = ", ".join(["none", *hermes.levels])
    return f'reasoning_effort "{effort}" is ignored, and Hermes\' own setting applies. Use one of: {levels}.'


def skills_problem(names: Sequence[str]) -> str | None:
    """Only looks them up. Preloading would count as a use, and run their inline commands."""
    hermes = internals.skills.find()
    if hermes is None:
        return internals.skills.problem()
    missing = [name for name in names if hermes.look_up(name) is None]
    return _say_missing(missing) if missing else None


def _say_missing(names: Sequence[str]) -> str:
    return (
        f"Hermes cannot load these skills: {', '.join(names)}. "
        "Each must be installed, enabled and the only one of its name. See: hermes skills list"
    )


@dataclasses.dataclass
class Tuning:
    effort: str | None = None
    skills: Sequence[str] = ()
    requires_skills: bool = False
    has_fallback: bool = False
    warnings: list[str] = dataclasses.field(default_factory=list)
    _skills_text: str = ""

    @property
    def needs_agent(self) -> bool:
        return bool(self.effort or self.skills)

    def load_skills(self) -> None:
        """Call it in the launch's context, where Hermes notes the variables that a skill's commands need."""
        if not self.skills:
            return
        problem = internals.skills.problem() if internals.skills.find() is None else None
        if problem is None:
            self._skills_text, _, missing = internals.skills.require().preload(list(self.skills))
            problem = _say_missing(missing) if missing else None
        if problem and self.requires_skills:
            raise ShimError("config_error", problem)
        if problem:
            self.warnings.append(problem)

    def apply(self, agent: Any) -> None:
        if self.effort and (problem := effort_problem(self.effort)):
            self.warnings.append(problem)
        elif self.effort:
            # Hermes puts this into each provider's form. The parent shares the old dict, so never edit it.
            agent.reasoning_config = internals.effort.require().parse(self.effort)
        if self._skills_text:
            # The system prompt is in no transcript, so a run that goes on from this one gets them once.
            agent.ephemeral_system_prompt = f"{agent.ephemeral_system_prompt}\n\n{self._skills_text}"
        if self.has_fallback and agent is not None:
            # Hermes would first try the chat's fallbacks, and then wait minutes for the model to come back.
            agent._fallback_chain, agent._auto_recovery_cycles = [], 0
