"""Terms: the words of a question, with what each stands for."""

from dataclasses import dataclass, replace
from typing import Any

from askproof.spec.requests import Scalar
from askproof.text.words import singular

# A word's place among the question's tokens.
Span = int

# Roles that name something in the data.
FIELDS = ("num", "dim", "date", "flag")
THINGS = ("table", *FIELDS)
# Roles that say when, or how often.
OF_TIME = ("grain", "period", "periodic")


@dataclass(frozen=True, slots=True)
class Target:
    """A source, a field, a named metric or stored values that some words may mean, and the cost of reading them so.

    `via` is the key column that leads to the field, where the question names one of several ways.
    """

    source: str
    field: str | None = None
    metric: str | None = None
    values: tuple[Scalar, ...] = ()
    op: str = "in"
    via: "Target | None" = None
    cost: float = 0
    reversed: bool = False

    @property
    def column(self) -> str:
        """Its name in a request."""
        return self.metric or f"{self.via.column if self.via else self.source}.{self.field}"

    @property
    def home(self) -> str:
        """The source whose rows each have one value of it."""
        return self.via.home if self.via else self.source

    def same(self, other: "Target | None") -> bool:
        return other is not None and (self.source, self.field, self.metric) == (
            other.source,
            other.field,
            other.metric,
        )

    def plus(self, cost: float) -> "Target":
        return Target(
            self.source,
            self.field,
            self.metric,
            self.values,
            self.op,
            self.via,
            self.cost + cost,
            self.reversed,
        )


@dataclass(slots=True, eq=False)
class Term:
    """A word or a phrase with its role in the grammar. Constructions make larger terms of smaller ones.

    `targets` are what a name may mean; once the term is linked, there is one. `spans` place its words in the question.
    """

    role: str
    spans: tuple[Span, ...] = ()
    meaning: str = ""
    targets: tuple[Target, ...] = ()
    number: float | None = None
    text: str = ""
    # What a construction gathered: the thing that the term is about, and its other operands.
    of: "Term | None" = None
    parts: "tuple[Term, ...]" = ()
    unit: str = ""
    negated: bool = False
    distinct: bool = False

    @property
    def target(self) -> Target:
        return self.targets[0]

    @property
    def start(self) -> int:
        return min(self.spans) if self.spans else 0

    def but(self, **changes: Any) -> "Term":
        return replace(self, **changes)


NOTHING = Term("")


def spans_of(*terms: Term | None) -> tuple[Span, ...]:
    return tuple(span for term in terms if term for span in term.spans)


def is_plural_noun(term: Term) -> bool:
    word = term.text.split()[-1].lower() if term.text else ""
    return singular(word) != word
