"""What the grammar makes of a question, before any word is bound to one field."""

from __future__ import annotations

from dataclasses import dataclass, field

from askproof.planners.builtin.terms import Term
from askproof.spec.requests import Direction


@dataclass(slots=True, eq=False)
class Phrase:
    """A noun with what qualifies it, such as "average price of products" or "number of orders per day"."""

    term: Term
    owner: Phrase | None = None
    aggregation: str = ""
    word: Term | None = None
    counted: bool = False
    distinct: bool = False
    per: Phrase | None = None
    operand: tuple[str, Phrase | int | float] | None = None
    percentile: int | float | None = None
    of_totals: bool = False

    @property
    def is_aggregated(self) -> bool:
        return bool(self.aggregation) or self.counted


@dataclass(slots=True, eq=False)
class Test:
    """One thing that must hold. With no `op` it only mentions a noun or a verb.

    `negated` denies all that follows in its clause; `inverted` denies this test alone. "Never" `is_ever`.
    """

    term: Term
    subject: Phrase | None = None
    op: str = ""
    operands: tuple[Term, ...] = ()
    other: Phrase | None = None
    unit: Term | None = None
    negated: bool = False
    inverted: bool = False
    is_ever: bool = False
    joiner: str = ""
    listed_with: str = ""
    clause: int = 0
    near: Phrase | None = None
    verb: Term | None = None
    preposition: str = ""


@dataclass(slots=True)
class Ranking:
    """ "Top 5", "the cheapest" or "with the most orders". `of` is the noun that is ranked."""

    word: Term
    count: int | None = None
    by: Phrase | None = None
    of: Phrase | None = None

    @property
    def direction(self) -> Direction:
        return "asc" if self.word.meaning == "asc" else "desc"


@dataclass(slots=True)
class Ordering:
    by: Phrase | None = None
    direction: Direction | None = None


@dataclass(slots=True)
class Reading:
    """`marks` holds, by role, the words that colour the whole question: "distinct", "share", "only"."""

    outputs: list[Phrase] = field(default_factory=list)
    groups: list[Phrase] = field(default_factory=list)
    tests: list[Test] = field(default_factory=list)
    orderings: list[Ordering] = field(default_factory=list)
    ranking: Ranking | None = None
    subject: Phrase | None = None
    limit: int | None = None
    marks: dict[str, Term] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)

    @property
    def end(self) -> int:
        """Where more words could be added: before any last question mark."""
        last = self.terms[-1]
        return last.start if last.role == "stop" else max(term.end for term in self.terms)
