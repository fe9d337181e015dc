"""Links the words that are no name or keyword, or may be something else too, to stored values."""

from dataclasses import replace

from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.stored import Stored
from askproof.planners.builtin.terms import CLOSE, EXACT, PARTIAL, Target, Term, neighbour
from askproof.text.vocabulary import word_set

_LONGEST_VALUE = 14
_MOST_SCANS = 8
_MAY_BE_VALUES = frozenset(
    {"unknown", "verb", "quoted", "missing", "periodic", "direction", "everything", "present", "events"}
)


class ValueLinker:
    """`context` names the sources of the question before this one."""

    def __init__(self, layout: Layout, stored: Stored, question: str, context: list[str]) -> None:
        self._layout = layout
        self._lexicon = layout.lexicon
        self._stored = stored
        self._question = question
        self._context = context
        self._scanned: set[str] = set()
        self.searched: tuple[str, ...] = ()

    def link(self, terms: list[Term]) -> list[Term]:
        at = 0
        while at < len(terms):
            if self._may_be_value(terms, at):
                self.searched = self.searched or self._stored.near(self._named_sources(terms))
                if found := self._value_around(terms, at):
                    at, end, value = found
                    terms[at:end] = [value]
            at += 1
        return terms

    def _named_sources(self, terms: list[Term]) -> list[str]:
        names = [term for term in terms if term.role == "name"]
        closest = [[one.source for one in term.targets if one.cost <= term.targets[0].cost] for term in names]
        return list(dict.fromkeys(self._context + [one for some in sorted(closest, key=len) for one in some]))

    def _may_be_value(self, terms: list[Term], at: int) -> bool:
        term = terms[at]
        if term.role == "verb" and self._dates_something(terms, at):
            return False
        if term.role == "verb" and term.meaning == "light" and not term.text.endswith("ed"):
            return term.text[0].isupper() or term.text in word_set("states") or _stands_as_noun(terms, at)
        if term.role in ("filler", "ask") and (term.text in word_set("kinds") or _stands_as_noun(terms, at)):
            return term.text.isupper() or (len(term.text) > 3 and term.text not in word_set("pronouns"))
        if _is_hyphenated(terms, at, self._question):
            return True
        if term.role == "not" and neighbour(terms, at + 1).role in ("unknown", "ask"):
            return True
        if term.role in _MAY_BE_VALUES - {"periodic", "direction"}:
            return True
        if term.role == "name" and (_is_loose(term) or _stands_as_value(terms, at)):
            return True
        if term.role == "name" and at and terms[at - 1].role == "name":
            return True
        if term.role == "periodic":
            return any(one.role == "name" and one.names_source for one in terms[at + 1 : at + 2])
        if term.text.isupper() and len(term.text) > 1 and not self._question.isupper():
            return True
        return at > 0 and term.text[0].isupper() and terms[at - 1].role != "stop" and term.text != "I"

    def _dates_something(self, terms: list[Term], at: int) -> bool:
        """In "shipped in March", the verb picks the shipping date, and is not the status "shipped"."""
        following = terms[at + 1 : at + 3]
        timed = any(
            one.role in ("period", "since", "grain", "periodic") or (one.role == "number" and one.meaning)
            for one in following
        )
        return timed and following[0].role != "name" and any(map(self._layout.is_date, terms[at].targets))

    def _value_around(self, terms: list[Term], at: int) -> tuple[int, int, Term] | None:
        """The longest stored value that takes in the term at `at`."""
        if terms[at].role == "quoted":
            targets = self._lookup(terms[at].text)
            if (
                not targets
                and (names := self._lexicon.match(stems(terms[at].text)))
                and names[0].cost < CLOSE
            ):
                return at, at + 1, replace(terms[at], role="name", targets=names)
            return at, at + 1, replace(terms[at], role="value", targets=targets, meaning="quoted")
        spans = [
            (start, end)
            for start in range(max(0, at - 5), at + 1)
            for end in range(at + 1, min(len(terms), start + _LONGEST_VALUE) + 1)
            if not any(one.role in ("value", "quoted") for one in terms[start:end])
            and self._question[terms[start].start].isalnum()
            and terms[end - 1].role not in ("stop", "comma", "possessive")
        ]
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            text = self._question[terms[start].start : terms[end - 1].end]
            targets = self._stored.find(text, self.searched)
            if targets and (end - start > 1 or self._outranks(terms, at, targets)):
                # The last full stop of "Ph.D." ends no sentence.
                end += end < len(terms) - 1 and terms[end].text == "." == str(targets[0].values[0])[-1]
                return start, end, self._value(terms[start:end], text, targets)
        return self._unknown_value(terms, at)

    @staticmethod
    def _value(span: list[Term], text: str, targets: tuple[Target, ...]) -> Term:
        plural = span[-1].plural and not any(str(one.values[0]).endswith("s") for one in targets)
        return Term("value", text, span[0].start, span[-1].end, targets=targets, plural=plural)

    def _outranks(self, terms: list[Term], at: int, values: tuple[Target, ...]) -> bool:
        """Whether a word that is also a name or a keyword is meant as a value."""
        term = terms[at]
        if term.role == "period" and neighbour(terms, at - 1).text == "in":
            return not any(self._layout.dates(one.source) for one in values)
        if term.role == "name":
            beside = {
                one.column for step in (-1, 1) for one in neighbour(terms, at + step).targets if one.field
            }
            if _stands_as_value(terms, at) or any(one.column in beside for one in values):
                return any(one.cost == EXACT for one in values)
            closest = EXACT if term.plural else CLOSE / 2
            return _is_loose(term) and any(one.cost <= closest for one in values)
        if term.role in _MAY_BE_VALUES or (term.role == "filler" and term.text.isupper()):
            return True
        if term.role in ("filler", "ask") and len(term.text) > 3:
            return any(one.cost == EXACT for one in values)
        return any(one.values[0] == term.text for one in values) and (
            term.role != "period" or term.text.isalpha()
        )

    def _lookup(self, text: str) -> tuple[Target, ...]:
        if found := self._stored.find(text, self.searched):
            return found
        self._scanned.add(text)
        return self._stored.find_rare(text, self.searched) if len(self._scanned) <= _MOST_SCANS else ()

    def _unknown_value(self, terms: list[Term], at: int) -> tuple[int, int, Term] | None:
        if terms[at].role == "verb" and neighbour(terms, at + 1).text == "rate":
            found = self._stored.find_loosely(terms[at].text, self.searched)
            return (at, at + 1, self._value(terms[at : at + 1], terms[at].text, found)) if found else None
        if terms[at].role != "unknown" or (at and terms[at - 1].role == "unknown"):
            return None
        end = at + 1
        while end < len(terms) and terms[end].role in ("unknown", "number") and terms[end].text != "rate":
            end += 1
        start = at - (at > 0 and terms[at - 1].end + 1 >= terms[at].start and terms[at - 1].role == "name")
        for first in dict.fromkeys((at, start)):
            text = self._question[terms[first].start : terms[end - 1].end]
            # The capital that opens a question marks no name.
            loose = text.lower() if terms[first].start == 0 else text
            if targets := self._lookup(text) or self._stored.find_loosely(loose, self.searched):
                return first, end, self._value(terms[first:end], text, targets)
        return None


def _is_loose(name: Term) -> bool:
    """Whether a name was reached by so little that a stored value would fit better."""
    closest = name.targets[0]
    return closest.cost >= PARTIAL or (closest.is_source and closest.cost > 0.1 and " " in name.text)


def _stands_as_value(terms: list[Term], at: int) -> bool:
    """Whether "Sales" is the department, in a question that has another figure or has none of that name."""
    term, before = terms[at], neighbour(terms, at - 1)
    if term.targets[0].cost < CLOSE or not term.targets[0].is_figure:
        return False
    others = [one for one in terms if one is not term and one.role == "name"]
    is_marked = before.role == "in" or (term.text[0].isupper() and before.role != "stop")
    return (is_marked and any(not one.names_source for one in others)) or neighbour(
        terms, at + 1
    ).role == "name"


def _stands_as_noun(terms: list[Term], at: int) -> bool:
    """In "people in support" and "what did support spend", the word is no verb."""
    before = neighbour(terms, at - 1)
    opens = before.role in ("in", "of", "article", "or", "and", "not", "versus") and before.meaning != "to"
    is_verb = terms[at].role == "verb"
    return (opens and (is_verb or before.role != "and")) or (is_verb and before.text in ("did", "does"))


def _is_hyphenated(terms: list[Term], at: int, question: str) -> bool:
    """ "No-show" and "in-store" are made of words of the grammar."""
    return terms[at].text.isalpha() and question[terms[at].end : terms[at].end + 1] == "-"
