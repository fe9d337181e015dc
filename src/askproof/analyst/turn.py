"""All that is known of one question so far. It is stored with a query that waits for approval."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from askproof.analyst.outcome import Outcome
from askproof.review import rules
from askproof.spec.dialogue import Exchange
from askproof.spec.display import Scale
from askproof.spec.errors import AskproofError, Rejected
from askproof.spec.notes import Note, as_notes
from askproof.spec.outcome import DecisionPath, Figure, Review, Supporting, Usage
from askproof.spec.values import Result, from_json

MAX_QUESTION_LETTERS = 2_000


def question_text(question: object) -> str:
    if not isinstance(question, str) or not 0 < len(question.strip()) <= MAX_QUESTION_LETTERS:
        raise Rejected(f"A question is text of 1 to {MAX_QUESTION_LETTERS:,} characters.")
    return question.strip().encode(errors="replace").decode()


@dataclass
class Attempt:
    """One request that passed the gate, its intent reviews, and its outcome once it has run.

    `shown` is the query as a reviewer sees it. `seen` is how many of its rows the model saw, if not all.
    `notes` are the outcome's, which a stored outcome lacks. `scales` are its columns', such as "thousand".
    A model cites the result by `id`, and may state an `interpretation` or `contest` an objection. An attempt
    that is `exploring` is neither reviewed nor part of the answer.
    """

    request: dict[str, Any]
    shown: dict[str, Any]
    reviews: list[Review]
    outcome: Outcome | None = None
    caveats: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    seen: int | None = None
    withdrawn: bool = False
    id: str = ""
    fractions: tuple[str, ...] = ()
    scales: tuple[Scale, ...] = ()
    part_scales: tuple[tuple[Scale, ...], ...] = ()
    interpretation: str = ""
    contest: str = ""
    exploring: bool = False

    @property
    def flagged(self) -> list[Review]:
        return [one for one in self.reviews if one.verdict == "flagged"]

    @property
    def stated(self) -> tuple[Note, ...]:
        """The model's own words join the notes last, so that no figure of the answer can rest on them."""
        return (Note("choice", f"The model's interpretation: {self.interpretation}"),) * bool(
            self.interpretation
        )


@dataclass(frozen=True, slots=True)
class Table:
    """A result that an answer may cite: an attempt's own, or a further table (`part`) of an analysis."""

    id: str
    attempt: Attempt
    outcome: Outcome
    scales: tuple[Scale, ...]
    part: Supporting | None = None

    @property
    def result(self) -> Result:
        if self.part is None:
            return self.outcome._result()
        names, types = zip(*((one.name, one.type) for one in self.part.columns), strict=True)
        return Result(names, types, [tuple(map(from_json, row, types)) for row in self.part.rows])


def tables_of(attempt: Attempt, outcome: Outcome) -> list[Table]:
    names = outcome.value["tables"][1:] if outcome.supporting else ()
    parts = zip(names, attempt.part_scales or [()] * len(names), outcome.supporting, strict=True)
    return [
        Table(attempt.id, attempt, outcome, attempt.scales),
        *(Table(f"{attempt.id}_{name}", attempt, outcome, scales, part) for name, scales, part in parts),
    ]


@dataclass
class Turn:
    """`dialogue` is the stored exchange with the model named `planner`. `main` is the id of the result to show.

    A model may revise one query, and rewrite its prose once.
    """

    question: str
    history: tuple[Exchange, ...]
    path: DecisionPath
    schema_only: bool
    version: Literal[1] = 1
    clarity: list[Review] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    grounding: list[Review] = field(default_factory=list)
    cross_check: list[Review] = field(default_factory=list)
    may_revise: bool = False
    may_rewrite: bool = False
    main: str = ""
    review_seconds: float = 0
    usage: Usage | None = None
    planner: str | None = None
    dialogue: str | None = None

    @property
    def results(self) -> list[tuple[Attempt, Outcome]]:
        """What an answer may rest on: the main result, then the latest first."""
        standing = [one for one in reversed(self.attempts) if not (one.withdrawn or one.exploring)]
        standing.sort(key=lambda one: not self.main or one.id != self.main)
        return [(one, one.outcome) for one in standing if one.outcome]

    @property
    def tables(self) -> list[Table]:
        """In the order in which a `Cell` counts them."""
        return [table for attempt, outcome in self.results for table in tables_of(attempt, outcome)]

    @property
    def reviews(self) -> list[Review]:
        intent = [
            review.model_copy(update={"withdrawn": True}) if one.withdrawn else review
            for one in self.attempts
            for review in one.reviews
        ]
        return [*self.clarity, *intent, *self.grounding, *self.cross_check]

    @property
    def contests(self) -> tuple[Note, ...]:
        """Each objection that the model contested, with its reply."""
        objections: dict[str, list[str]] = {}
        for review in (one for one in self.reviews if one.contest):
            objections.setdefault(review.contest, []).extend(review.findings)
        said = (
            f"An objection was raised: {' '.join(dict.fromkeys(findings))} The model contests it: {reply}"
            for reply, findings in objections.items()
        )
        return as_notes("choice", said)

    @property
    def earlier(self) -> list[str]:
        """All that was said before the question."""
        return [text for one in self.history for text in (one.question, one.answer) if text]

    def trace(self, answer: str, written: Sequence[Figure] = ()) -> rules.Findings:
        """The rules' check of prose against every result of the turn. Code wrote the `written` figures."""
        tables = self.tables
        return rules.ground(
            answer,
            self.question,
            [one.result for one in tables],
            [None if one.part else one.attempt.seen for one in tables],
            [note for _, outcome in self.results for note in outcome.notes],
            requests=[one.attempt.request for one in tables],
            written=written,
            scales=[one.scales for one in tables],
        )

    def finish(self, steps: Callable[[], Outcome]) -> Outcome:
        """Runs the steps. However they end, the outcome shows the reviews that were made and what they cost."""
        try:
            outcome = steps()
        except AskproofError as error:
            outcome = Outcome.of_error(error)
        return outcome.model_copy(update={"reviews": self.reviews, "usage": self.usage})

    def count(self, usage: Usage) -> None:
        self.usage = self.usage + usage if self.usage else usage
