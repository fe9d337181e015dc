"""Reads terms, left to right, as outputs, groups, tests, a ranking and an order.

Each module adds clauses to the one before: phrases, clauses, rankings, items.
A term that no clause takes stops the reading.
"""

from dataclasses import replace

from askproof.planners.builtin.grammar.clauses import JOINERS, RANKING
from askproof.planners.builtin.grammar.items import Items
from askproof.planners.builtin.reading import Ordering, Phrase, Reading, Test
from askproof.planners.builtin.terms import Term, Unplaced, neighbour
from askproof.text.vocabulary import word_set

_MARKS = frozenset(
    {
        "who",
        "which",
        "when",
        "distinct",
        "window",
        "against",
        "trend",
        "contrast",
        "both",
        "in_total",
        "on_average",
    }
    | {"behind", "again", "only", "dated", "breakdown"}
)
_GLUE = frozenset({"be", "have", "link", "of", "in", "modifies", "possessive", "ask", "along"})


def read(terms: list[Term]) -> Reading:
    present = [term for term in terms if term.role == "present"]
    for term in present:
        if neighbour(terms, terms.index(term) - 1).role in ("not", "non") and term.text in word_set(
            "narrowing"
        ):
            raise Unplaced(term)
    if len(present) == len(terms):
        raise Unplaced(*present)
    reading = _Grammar([term for term in terms if term not in present]).read()
    if present:
        reading.marks["present"] = max(
            present, key=lambda term: term.text.casefold() in word_set("narrowing")
        )
    return reading


class _Grammar(Items):
    def read(self) -> Reading:
        clauses = (self._order, self._by, self._each, self._ranking, self._leading_test, self._item)
        while not self.sees("end"):
            if any(clause() for clause in clauses):
                self.since = []
                self._flush()
            else:
                self._word()
        if self.denial:
            raise Unplaced(self.denial)
        if self.sorting and not (self.reading.orderings or self.reading.ranking):
            self.reading.orderings.append(Ordering())
        return self.reading

    def _word(self) -> None:
        term = self.peek()
        self.at += 1
        if term.role in ("not", "non"):
            if self.denial:
                raise Unplaced(self.denial, term)
            self.denial = term
        elif term.role == "verb":
            self._add(Test(term))
            self.verb, self.since = term, []
            return
        elif term.role == "periodic":
            self.reading.groups.append(Phrase(term))
        elif term.role == "scale":
            self.reading.outputs.append(Phrase(replace(term, role="name")))
            self.since = [replace(term, role="of")]
            return
        elif term.role in ("who", "which") and (self.reading.outputs or self.reading.subject):
            self.since.append(replace(term, role="link"))
            return
        elif (
            term.role == "distinct"
            and self._follows("of", "in")
            and isinstance(self.last, Phrase)
            and self.last.is_aggregated
        ):
            self._groups(term)
        elif (
            term.role == "count"
            and (
                self.reading.outputs
                or self.reading.groups
                or self.sees("by", "per", "each", "be", "verb", "stop", "end")
            )
            and not (self.sees("of") and self.sees("verb", "value", "number", ahead=1))
        ):
            if (
                isinstance(self.last, Phrase)
                and self.last.term.names_source
                and not self._follows(*JOINERS, "ask", "along")
            ):
                self.last.counted, self.last.word = True, term
            elif not any(one.counted for one in self.reading.outputs):
                self.reading.outputs.append(Phrase(replace(term, role="rows"), counted=True, word=term))
        elif term.role in _MARKS or (term.role == "ask" and term.meaning):
            self._note(term)
        elif term.text.casefold() == "where" and not self.reading.outputs and not self.reading.tests:
            raise Unplaced(term, reason="it does not say which field holds the place")
        elif term.role == "versus" and isinstance(self.last, Phrase):
            pass
        elif term.role not in _GLUE | JOINERS:
            raise Unplaced(term)
        if term.role in JOINERS:
            self.verb = None if term.role in ("stop", "but") else self.verb
            self.clause += term.role != "or"
        self.since.append(term)

    def _note(self, term: Term) -> None:
        earlier = self.reading.marks.get(term.role)
        if (
            earlier
            and term.role in ("window", "against")
            and len({earlier.meaning, term.meaning} - {"share"}) > 1
        ):
            raise Unplaced(earlier, term)
        self.reading.marks[term.role] = term

    def _order(self) -> bool:
        orderings = self.reading.orderings
        if self.take("sort"):
            self.sorting = True
            if self.peek(-1).text.casefold().endswith("order") and self.take("of"):
                self._sort_keys()
        elif word := self.take("direction", "alphabetical"):
            if not orderings or orderings[-1].direction:
                orderings.append(Ordering())
            orderings[-1].direction = "desc" if word.meaning == "desc" else "asc"
            self.reading.marks[word.role] = word
            self.sorting = orderings[-1].by is None
            follows = self.sees("and", "comma") and self.sees("direction", ahead=2)
            if (self.sorting and self.take("of")) or (follows and self.take("and", "comma")):
                self._sort_keys()
        else:
            return False
        return True

    def _sort_keys(self) -> None:
        orderings = self.reading.orderings
        self.skip("along")
        if not (key := self._measure()):
            raise Unplaced(self.peek(-1))
        if not orderings or orderings[-1].by:
            orderings.append(Ordering())
        orderings[-1].by, self.sorting = key, False
        if self.sees("and", "comma") and self.sees("name", "by", ahead=1):
            self.at += 1
            self.take("by")
            self._sort_keys()

    def _by(self) -> bool:
        if not (word := self.take("by")):
            return False
        ranking = self.reading.ranking
        self.skip("along", "each")
        if self.sees("direction", "alphabetical"):
            return True
        if self.sorting and not word.meaning:
            self._sort_keys()
        elif ranking and ranking.by is None and not self.sees("grain", "value") and not self._is_agent(word):
            extreme = self.take("superlative", "most")
            ranking.by = self._measure()
            if ranking.by is None:
                raise Unplaced(word)
            if extreme and extreme.meaning == "asc":
                ranking.word = replace(ranking.word, meaning="asc")
        elif self.sees("aggregate", "count"):
            self._sort_keys()
        elif not self._is_agent(word) and not self.sees("value", "number", "compare", "both", *RANKING):
            self._groups(word)
        return True

    def _is_agent(self, word: Term) -> bool:
        """Whether "by" names who did something, as in "orders placed by customers in Spain"."""
        noun = self.peek()
        if word.meaning or noun.role != "name" or self.sees("each", ahead=-1):
            return False
        if self.sees("value", "named", ahead=1) or (
            noun.definite and self.sees("have", "link", "who", ahead=1)
        ):
            return True
        is_passive = self.sees("name", "verb", ahead=-2) and self.peek(-2).text.endswith("ed")
        if is_passive and noun.plural and noun.names_source and self.sees("have", "link", "who", ahead=1):
            return True
        # In "paid by premium members", the first noun describes the second.
        if is_passive and self.sees("name", ahead=1) and self.peek(1).plural and self.peek(1).names_source:
            return True
        narrowed = noun.names_source or self.sees("in", "have", "link", "who", ahead=1)
        return self.sees("verb", ahead=-2) and narrowed and (noun.plural or noun.definite)

    def _each(self) -> bool:
        if not (word := self.take("each", "per")):
            return False
        self.skip("distinct", "of")
        if not self.sees("stop", "end", "comma", "have"):
            self._groups(word)
        return True

    def _groups(self, word: Term) -> None:
        while True:
            if not (phrase := self.qualified_noun()):
                raise Unplaced(word, self.peek()) if not self.sees("end") else Unplaced(word)
            self.reading.groups.append(phrase)
            self.last = phrase
            if (
                not phrase.term.names_source
                and self.sees("of")
                and self.sees("name", ahead=1)
                and self.peek(1).names_source
            ):
                self.at += 1
                phrase.owner = self.noun()
            if phrase.term.names_source and word.role == "each":
                self._own(phrase)
                self.entity = phrase
            ahead = 0
            while self.sees("and", "comma", "by", ahead=ahead):
                ahead += 1
            opens = word.start == self.terms[0].start and self.sees("comma")
            if not ahead or opens or not self.sees("name", "grain", ahead=ahead):
                return
            if self.sees("compare", "be", "value", "count", ahead=ahead + 1):
                return
            self.at += ahead
