"""The independent reviewer: one call per checkpoint. It never raises; what goes wrong is `no_opinion`."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from askproof.review.faults import FAULTS
from askproof.spec.errors import ModelError
from askproof.spec.models import Endpoint, Models
from askproof.spec.outcome import Checkpoint, Review, Usage

Ask = Callable[[Endpoint, Mapping[str, Any], Mapping[str, str], float], tuple[dict[str, object], Usage]]


@dataclass
class Reviewer:
    """Make one for each question: its reviews share `models.review_timeout`."""

    endpoint: Endpoint
    models: Models
    seconds_spent: float = 0
    usage: Usage = field(default_factory=Usage)

    def judge(self, checkpoint: Checkpoint, state: Mapping[str, Any]) -> Review:
        """`state` has `question`, `conversation` and `schema`; for intent also `query`; for grounding
        also `answer` and `results`."""
        if checkpoint == "grounding" and self.models.schema_only:
            return self._abstain(checkpoint, "With schema_only, the reviewer is not shown rows or answers.")
        questions = {key: fault.question for key, fault in FAULTS[checkpoint].items()}
        try:
            return self._verdict(checkpoint, self._ask(state, questions))
        except ModelError as error:
            return self._abstain(checkpoint, error.message)

    def _ask(self, state: Mapping[str, Any], questions: Mapping[str, str]) -> dict[str, object]:
        ask, seconds = _protocol(self.endpoint), self.models.review_timeout - self.seconds_spent
        if seconds <= 0:
            raise ModelError(f"The {self.models.review_timeout:g} s allowed for reviews had run out.")
        started = time.monotonic()
        try:
            answers, usage = ask(self.endpoint, state, questions, seconds)
        finally:
            self.seconds_spent += time.monotonic() - started
        self.usage += usage
        return answers

    def _verdict(self, checkpoint: Checkpoint, answers: Mapping[str, object]) -> Review:
        faults, name = FAULTS[checkpoint], self.endpoint.name
        found = sorted(
            (
                (one, fault.finding)
                for key, fault in faults.items()
                if (one := _valid(answers.get(key))) is not None
            ),
            key=lambda pair: -pair[0],
        )
        worst = found[0][0] if found else 0
        if worst >= self.models.flag_at:
            findings = tuple(finding for one, finding in found if one >= self.models.flag_at)
            return Review(
                checkpoint=checkpoint, by=name, verdict="flagged", probability=worst, findings=findings
            )
        if missing := len(faults) - len(found):
            reason = (
                f"{name} refused, or gave no valid probability for, {missing} of {len(faults)} questions."
            )
            return self._abstain(checkpoint, reason)
        if worst > self.models.pass_at:
            return self._abstain(checkpoint, f"{name} is unsure ({worst:.2f}) of this: {found[0][1]}", worst)
        return Review(checkpoint=checkpoint, by=name, verdict="passed", probability=worst)

    def _abstain(self, checkpoint: Checkpoint, reason: str, probability: float | None = None) -> Review:
        return Review(
            checkpoint=checkpoint,
            by=self.endpoint.name,
            verdict="no_opinion",
            probability=probability,
            findings=(reason,),
        )


def _protocol(endpoint: Endpoint) -> Ask:
    if endpoint.protocol == "systemone":
        from askproof.wire.systemone import probabilities
    else:
        from askproof.review.chat_judge import probabilities
        from askproof.wire.providers import load

        load(endpoint)
    return probabilities


def _valid(answer: object) -> float | None:
    if isinstance(answer, int | float) and not isinstance(answer, bool) and 0 <= answer <= 1:
        return float(answer)
    return None
