"""What the words of a question are linked to, and the two ways in which planning can stop."""

from collections.abc import Iterable
from dataclasses import dataclass

from askproof.spec.requests import Arithmetic, Filter, Scalar

# How far a target's name is from the words that were said.
EXACT, CLOSE, PARTIAL, WEAK = 0.0, 0.4, 0.8, 2.0
# The meanings of a window word that asks for a part of the whole.
SHARES = ("share", "percent")


@dataclass(frozen=True, slots=True)
class Target:
    """A source alone, or one of its fields, stored values, named metrics or conventional figures."""

    source: str
    field: str | None = None
    cost: float = EXACT
    values: tuple[Scalar, ...] = ()
    metric: str | None = None
    figure: str | Arithmetic | None = None
    via: str | None = None
    inverse: bool = False
    note: str = ""
    rule: Filter | None = None

    @property
    def is_source(self) -> bool:
        return self.field is None and not self.is_figure

    @property
    def is_figure(self) -> bool:
        return self.metric is not None or self.figure is not None

    @property
    def column(self) -> str:
        return f"{self.source}.{self.field or '*'}"


@dataclass(slots=True, eq=False)
class Term:
    """A run of tokens with one role. `start` and `end` are offsets in the question.

    `scale` is what an adjective measures: "price" for "cheapest". A `measurable` name is of a number or a date.
    A name `is_thing` if it reaches a key that several rows share, as "orders" does `Order ID`.
    """

    role: str
    text: str
    start: int
    end: int
    meaning: str = ""
    targets: tuple[Target, ...] = ()
    number: int | float | None = None
    scale: str = ""
    measurable: bool = False
    additive: bool = False
    is_date: bool = False
    is_thing: bool = False
    plural: bool = False
    definite: bool = False
    is_past: bool = False
    is_ours: bool = False

    @property
    def names_source(self) -> bool:
        """Whether a source is among its closest targets."""
        best = min((target.cost for target in self.targets), default=WEAK)
        return any(target.is_source and target.cost <= best for target in self.targets)


_EDGE = Term("stop", "", 0, 0)


def neighbour(terms: list[Term], at: int) -> Term:
    """The term at a position, or a full stop past either end."""
    return terms[at] if 0 <= at < len(terms) else _EDGE


class Unplaced(Exception):
    """The question says something that this planner cannot express."""

    def __init__(self, *terms: Term, reason: str = "") -> None:
        super().__init__(reason)
        self.terms = terms
        self.reason = reason


class Choice(Exception):
    """The words from `start` to `end` can be read in several ways, each spelt out by one of `wordings`."""

    def __init__(self, question: str, start: int, end: int, wordings: Iterable[str]) -> None:
        super().__init__(question)
        self.question = question
        self.start = start
        self.end = end
        self.wordings = tuple(dict.fromkeys(wordings))


def which_figure(term: Term) -> Choice:
    wordings = [f"{word} {term.text}" for word in ("average", "total", "maximum", "minimum")]
    return Choice(f"Which figure of '{term.text}' do you mean?", term.start, term.end, wordings)
