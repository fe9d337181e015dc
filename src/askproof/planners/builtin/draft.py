"""The state of one attempt to read a question."""

from collections.abc import Iterable
from datetime import date
from functools import cache

from askproof.planners.builtin.reading import Part
from askproof.planners.builtin.scan.senses import Scan
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.search import GUESS, Path
from askproof.planners.builtin.terms import NOTHING, Target, Term
from askproof.planners.builtin.vocabulary import base, stems, word_set


class Draft:
    """`names` are the question's terms as they were linked, and `terms` what the grammar made of them."""

    def __init__(
        self, schema: Schema, scan: Scan, path: Path, today: date, names: list[Term], terms: list[Term]
    ) -> None:
        self.schema = schema
        self.scan = scan
        self.senses = scan.senses
        self.path = path
        self.today = today
        self.names = names
        self.terms = terms
        self.marks: list[Part] = []
        self.notes: list[str] = []
        self.obstacle = ""
        # Whether frames.py put the terms together, and not the grammar.
        self.is_framed = False
        # The words that hint at what a guess should be.
        self.loose = [one for one in names if one.role in _LOOSE]
        self.is_priced = any(base(word) in _pricing() for one in self.loose for word in stems(one.text))
        self.dates: dict[str, Target] = {}
        # The fields of the figures so far.
        self.measured: list[Target] = []
        # The sources and the year of the question before, in a follow-up.
        self.known: list[str] = []
        self.year = ""
        # The terms of the questions before it.
        self.earlier: tuple[Term, ...] = ()
        # Whether a month was given one of several years that the question leaves open.
        self.is_year_taken = False
        # Whether likelier senses of the words led to no reading.
        self.is_strained = False
        # What an analysis ranks, or finds together.
        self.items = ""

    def all(self, *roles: str) -> list[Term]:
        return [term for term in self.terms if term.role in roles]

    def first(self, *roles: str) -> Term | None:
        return next((term for term in self.terms if term.role in roles), None)

    def before(self, term: Term, *skipped: str) -> Term:
        earlier = self.terms[: self.terms.index(term)] if term in self.terms else []
        return next((one for one in reversed(earlier) if one.role not in skipped), NOTHING)

    def after(self, term: Term, *skipped: str) -> Term:
        later = self.terms[self.terms.index(term) + 1 :] if term in self.terms else []
        return next((one for one in later if one.role not in skipped), NOTHING)

    def swap(self, term: Term, *others: Term) -> None:
        at = self.terms.index(term)
        self.terms[at : at + 1] = others

    def mark(self, term: Term | None, meaning: str) -> None:
        """Accounts for words that shape the reading without being one of its parts."""
        if term is not None:
            self.marks.append(Part(words=meaning, said=term.spans))

    def take(self, role: str, meaning: str) -> Term | None:
        """Accounts for every term of a role, and gives the first."""
        for term in (found := self.all(role)):
            self.mark(term, meaning)
        return found[0] if found else None

    def verb(self, *kinds: str) -> Term | None:
        """A verb of buying, selling, spending or earning."""
        if "spend" in kinds and (
            spent := [
                one
                for one in self.names
                if (one.role == "money" and one.text.lower() in ("spend", "spent"))
                or one.text.lower().startswith("spender")
            ]
        ):
            return spent[0]
        verbs = (one for one in self.names if one.role == "verb")
        return next((one for one in verbs if not set(kinds).isdisjoint(one.meaning.split(","))), None)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    @property
    def sources(self) -> list[str]:
        """Those that the question names, or else those that it is likeliest to be about."""
        named = [term.target.home for term in self.names if len(term.targets) == 1 and term.role in _NAMED]
        return list(dict.fromkeys([*self.known, *named])) or self.schema.main_tables[:4]

    def nearness(self, target: Target) -> float:
        return 0.3 * min(self.schema.distance(one, target.home) for one in self.sources)

    def likeness(self, target: Target) -> float:
        """How nearly the question's unexplained words and verbs are about a name, from 0 to 1."""
        name = self.schema.words(target)
        scores = (self.schema.lexicon.affinity(word, name) for one in self.loose for word in stems(one.text))
        return max(*scores, 0.58 * (self.is_priced and self.schema.is_money(target)), 0)

    def pick(self, targets: Iterable[Target], reason: str = "") -> Target:
        """One of some targets, by its own cost and by how near it lies to what the question names."""
        options = [(one.cost + self.nearness(one), one) for one in targets]
        least = min((self.nearness(one) for _, one in options), default=0)
        return self.path.choose(((cost - min(least, 0.9), one) for cost, one in options), reason)

    def guessed(self, targets: Iterable[Target]) -> list[Target]:
        """The targets as guesses: earlier ones, and those like the question's words, first."""
        return [
            one.plus(GUESS - one.cost + 1.2 * (1 - self.likeness(one)) + min(rank, 12) * 0.04)
            for rank, one in enumerate(targets)
        ]


@cache
def _pricing() -> frozenset[str]:
    return frozenset(map(base, word_set("pricing")))


_LOOSE = ("unknown", "verb", "event", "money", "adjective", "scale", "duration", "late")
_NAMED = ("table", "num", "dim", "date", "flag", "value", "event", "segment")
