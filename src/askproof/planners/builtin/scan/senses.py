"""A question's tokens, and the senses that start at each."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS, LOOSE, Path
from askproof.planners.builtin.terms import THINGS, Span, Term
from askproof.planners.builtin.values import Values
from askproof.planners.builtin.vocabulary import (
    keywords,
    word_set,
)
from askproof.text.tokens import Token, has_han

_LONGEST = 9
# Each term costs this much, so that a longer match wins over its pieces.
_TERM = 0.3
OTHER_ROLE = 0.25
# A span that starts or ends with one of these is a name or a value only if it is that in full.
FUNCTION_WORDS = frozenset(
    """filler be have link of in and or comma possessive not by per each pronoun asks than between versus
    compare since along""".split()  # noqa: SIM905
)


@dataclass(frozen=True, slots=True)
class Sense:
    cost: float
    length: int
    term: Term


class Scan:
    """`named` are the sources that the question names, and `sources` those whose values it may hold."""

    def __init__(self, schema: Schema, values: Values, question: str) -> None:
        self.schema = schema
        self.values = values
        self.question = question
        self.keywords = keywords(has_han(question))
        self.tokens: list[Token] = []
        self.senses: list[list[Sense]] = []
        self.named: list[str] = []
        self.sources: tuple[str, ...] = ()
        self.unknown: list[Span] = []
        self.notes: list[str] = []

    @cached_property
    def _rest(self) -> list[float]:
        """The least cost of the question from each token on."""
        rest = [0.0] * (len(self.tokens) + 1)
        for at in reversed(range(len(self.tokens))):
            rest[at] = min(one.cost + _TERM + rest[at + one.length] for one in self.senses[at])
        return rest

    def terms(self, path: Path) -> list[Term]:
        """One way to cut the question into terms."""
        chosen, at, rest = [], 0, self._rest
        while at < len(self.tokens):
            options = ((one.cost + _TERM + rest[at + one.length] - rest[at], one) for one in self.senses[at])
            chosen.append(sense := path.choose(options))
            at += sense.length
        # So far only the distance from the best cut was paid.
        guessed = sum(one.cost for one in chosen if one.cost >= GUESS)
        loose = sum(one.cost for one in chosen if one.term.targets and LOOSE <= one.cost < GUESS)
        path.pay(max(guessed - path.cost, 0) + loose / 2)
        return [one.term for one in chosen]

    def without_guessed_names(self) -> "Scan":
        """A copy in which an unknown word is taken for no field, though it may be a value that it is like."""

        def is_kept(sense: Sense) -> bool:
            is_like = sense.term.role in ("value", "flag") and sense.cost < GUESS + 0.5
            return sense.cost < GUESS or is_like or sense.term.role not in (*THINGS, "value", "event")

        plain = copy(self)
        plain.senses = [
            kept if any(one.length == 1 for one in kept) else senses
            for senses in self.senses
            for kept in [list(filter(is_kept, senses))]
        ]
        vars(plain).pop("_rest", None)
        return plain

    def runs_of(self, spans: Iterable[Span]) -> list[str]:
        """The question's text at some places, with neighbours joined."""
        joined: list[tuple[int, int]] = []
        for start, end in sorted((self.tokens[at].start, self.tokens[at].end) for at in spans):
            if joined and start <= joined[-1][1] + 1:
                joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
            else:
                joined.append((start, end))
        return [self.question[start:end] for start, end in joined]

    def runs(self, longest: int = _LONGEST) -> Iterator[tuple[int, list[Token]]]:
        for at in range(len(self.tokens)):
            for end in range(at + 1, min(at + longest, len(self.tokens)) + 1):
                if end > at + 1 and "quoted" in (self.tokens[at].kind, self.tokens[end - 1].kind):
                    break
                yield at, self.tokens[at:end]

    def add(self, at: int, length: int, cost: float, role: str, **fields: object) -> None:
        spans: tuple[Span, ...] = tuple(range(at, at + length))
        term = Term(role, spans, text=self.text(self.tokens[at : at + length]), **fields)  # type: ignore[arg-type]
        self.senses[at].append(Sense(cost, length, term))

    def text(self, run: list[Token]) -> str:
        if len(run) == 1:
            return run[0].text
        is_own = run[0].start < run[-1].start
        return self.question[run[0].start : run[-1].end] if is_own else " ".join(one.text for one in run)

    def roles(self, token: Token) -> set[str]:
        return {one.role for one in self.keywords.get(token.lower, ())} if token.kind != "quoted" else set()

    def word(self, at: int) -> str:
        return self.tokens[at].lower if 0 <= at < len(self.tokens) else ""

    def takes_noun(self, at: int) -> bool:
        return self.word(at - 1) in word_set("determiners")
