"""What has been read so far, and where the next phrase belongs."""

from dataclasses import replace
from itertools import pairwise

from askproof.planners.builtin.grammar.phrases import NOUNS, Phrases
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.reading import Phrase, Reading, Test
from askproof.planners.builtin.terms import Term, Unplaced

RANKING = ("top", "superlative", "most", "best", "common")
JOINERS = frozenset({"and", "or", "but", "comma", "stop"})


class Clauses(Phrases):
    def __init__(self, terms: list[Term]) -> None:
        super().__init__(terms)
        self.reading = Reading(terms=terms)
        self.last: Phrase | Test | None = None
        self.entity: Phrase | None = None
        self.verb: Term | None = None
        self.denial: Term | None = None
        self.clause = 0
        self.sorting = False
        # The glue and joiners read since the last phrase.
        self.since: list[Term] = []

    def _follows(self, *roles: str) -> bool:
        return any(term.role in roles for term in self.since)

    def _is_asking(self) -> bool:
        """Whether a noun here would be something to show."""
        later = [term.role for term in self.terms[self.at :]]
        if self.at == 1 and self.terms[0].role in ("in", "of") and ("comma", "which") in pairwise(later):
            # "Among the cars, which model..." only sets the scene.
            return False
        if self.denial or not self.reading.outputs:
            is_said_of = self._follows("have") or (
                self.verb is not None and not self._follows("ask", "comma", "stop")
            )
            return not self.denial and not (is_said_of and (self.reading.subject or self.reading.groups))
        last = self.since[-1].role if self.since else ""
        if [term.role for term in self.since] in (["of", "along"], ["in", "along"]):
            return False
        return (
            last in ("and", "comma", "versus")
            or self._follows("ask", "along")
            or (self._follows("stop") and not self._follows("have"))
        )

    def _add(self, test: Test) -> None:
        if self.denial:
            test.negated, test.inverted = (
                self.denial.role == "not",
                test.inverted or self.denial.role == "non",
            )
            before = self.terms[max(self.terms.index(self.denial) - 1, 0)]
            test.is_ever = self.denial.text.casefold() == "never" or before.role == "have"
            self.denial = None
        joiners = [term.role for term in self.since if term.role in ("and", "or", "but")]
        if joiners and not isinstance(self.last, Test) and joiners[-1] == "or":
            raise Unplaced(*self.since)
        test.joiner = joiners[-1] if joiners and self.reading.tests else ""
        test.preposition = next((term.meaning for term in self.since[::-1] if term.role == "in"), "")
        test.clause, test.near, test.verb = self.clause, test.near or self.entity, self.verb
        self.reading.tests.append(test)
        self.last, self.since = test, []
        if test.term.role == "verb":
            self.verb = test.term

    def _flush(self) -> None:
        for test in self.qualifiers:
            self._add(test)
        self.reading.groups += map(Phrase, self.periodic)
        self.qualifiers, self.periodic = [], []

    def _measure(self) -> Phrase | None:
        """A figure, with any "per customer" or "of products" that belongs to it."""
        phrase = self.quantity() or self.qualified_noun()
        if phrase is None and not self.sees("of", ahead=1) and (word := self.take("count")):
            return Phrase(replace(word, role="rows"), counted=True, word=word)
        if phrase:
            self._per(phrase)
            is_field = not phrase.term.names_source and phrase.owner is None
            if is_field and self.sees("of") and self.peek(1).names_source and self.sees("name", ahead=1):
                phrase.owner = Phrase(self.peek(1))
                self.at += 2
        return phrase

    def _per(self, phrase: Phrase) -> None:
        if phrase.aggregation in ("avg", "median") and self.sees("per") and self.sees(*NOUNS, ahead=1):
            self.at += 1
            phrase.per = self.noun()

    def _own(self, owner: Phrase) -> None:
        for phrase in self.reading.outputs:
            if phrase.owner is None and phrase is not owner and not phrase.term.names_source:
                phrase.owner = owner

    def _show_subject(self, phrase: Phrase, asking: bool) -> None:
        """In "which products cost over 5", what is asked for is also what is tested."""
        if not asking or self.reading.outputs or self.sees("modifies") or phrase.is_aggregated:
            return
        owner = phrase.owner
        if owner and (owner.term.plural or self._follows("which")) and stems(phrase.term.text) != ("name",):
            self._place(owner, True)
        elif self._follows("which"):
            self._place(replace(phrase), True)

    def _place(self, phrase: Phrase, asking: bool) -> None:
        """Makes a noun an output, or else a mention."""
        reading = self.reading
        is_entity = phrase.term.names_source and not phrase.is_aggregated and not is_figure_phrase(phrase)
        joined = bool(self.since) and self.since[-1].role in ("and", "or")
        if is_entity and joined and isinstance(self.last, Test) and not self.last.op:
            if self.last.subject is reading.subject:
                raise Unplaced(phrase.term, reason="it names two kinds of row")
            asking = False
        if is_entity and self.sees("modifies") and not self._follows("which") and not reading.ranking:
            asking = False
        if self.denial and not is_entity and not phrase.is_aggregated and not is_figure_phrase(phrase):
            asking = False
        if asking and not self.denial:
            if joined and self.since[-1].role == "or":
                raise Unplaced(self.since[-1])
            reading.outputs.append(phrase)
            self.last = phrase
        else:
            owns = self._follows("of") or not self.verb
            if is_entity and owns and not self._follows("have", "link") and not self.denial:
                self._own(phrase)
            self._add(Test(phrase.term, subject=phrase))
        entity = phrase if phrase.term.names_source else phrase.owner
        if entity:
            self.entity = entity
            reading.subject = entity if self._follows("modifies") and asking else reading.subject or entity


def is_figure_phrase(phrase: Phrase) -> bool:
    targets = phrase.term.targets
    return bool(targets) and min(targets, key=lambda one: one.cost).is_figure
