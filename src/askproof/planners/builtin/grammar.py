"""Stage 4: reads terms, left to right, as outputs, groups, tests, a ranking and an order.

A term that no clause takes stops the reading.
"""

from dataclasses import replace

from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.phrases import NOUNS, Phrases, rows_holding
from askproof.planners.builtin.reading import Ordering, Phrase, Ranking, Reading, Test
from askproof.planners.builtin.terms import Term, Unplaced
from askproof.planners.builtin.tokens import has_han
from askproof.planners.builtin.vocabulary import word_set

_RANKING = ("top", "superlative", "most", "best", "common")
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
_JOINERS = frozenset({"and", "or", "but", "comma", "stop"})


def read(terms: list[Term]) -> Reading:
    return _Grammar(terms).read()


class _Grammar(Phrases):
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

    def _follows(self, *roles: str) -> bool:
        return any(term.role in roles for term in self.since)

    def _is_asking(self) -> bool:
        """Whether a noun here would be something to show."""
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
            and (self.reading.outputs or self.reading.groups or self.sees("by", "per", "each", "be", "verb"))
            and not (self.sees("of") and self.sees("verb", "value", "number", ahead=1))
        ):
            if (
                isinstance(self.last, Phrase)
                and self.last.term.names_source
                and not self._follows(*_JOINERS, "ask", "along")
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
        elif term.role not in _GLUE | _JOINERS:
            raise Unplaced(term)
        if term.role in _JOINERS:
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

    def _add(self, test: Test) -> None:
        if self.denial:
            test.negated, test.inverted = (
                self.denial.role == "not",
                test.inverted or self.denial.role == "non",
            )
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
        elif not self._is_agent(word) and not self.sees("value", "number", "compare", "both", *_RANKING):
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
        if (
            noun.plural
            and noun.names_source
            and self.sees("have", "link", "who", ahead=1)
            and self.sees("name", ahead=-2)
            and self.peek(-2).text.endswith("ed")
        ):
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

    def _own(self, owner: Phrase) -> None:
        for phrase in self.reading.outputs:
            if phrase.owner is None and phrase is not owner and not phrase.term.names_source:
                phrase.owner = owner

    def _ranking(self) -> bool:
        start = self.mark()
        number = self.take("number") if self.sees(*_RANKING, ahead=1) and not self.peek().meaning else None
        if not self.sees(*_RANKING) or (number is None and self._extreme()):
            return self.at > start[0]
        word = self.peek()
        self.at += 1
        number = number or (self.take("number") if not self.peek().meaning else None)
        if word.role == "top" and self.sees(*_RANKING):
            word = self.take(*_RANKING) or word
        earlier = self.reading.ranking
        if earlier and earlier.by and word.role == "top" and has_han(word.text) and not earlier.count:
            # 营收最高的前5个产品: the 前 only says how many.
            earlier.count = int(number.number or 1) if number else None
            self._ranked_by(earlier)
            return True
        if (
            earlier
            and earlier.word.role == "top"
            and earlier.by is None
            and number is None
            and not self.denial
        ):
            earlier.word = word
            self._ranked_by(earlier)
            return True
        if earlier or self.denial or (number and not (isinstance(number.number, int) and number.number > 0)):
            raise Unplaced(word)
        ranking = self.reading.ranking = Ranking(word, int(number.number or 0) if number else None)
        ranking.of = self._last_noun()
        self._ranked_by(ranking)
        return True

    def _last_noun(self) -> Phrase | None:
        tests = [test.subject for test in self.reading.tests if test.subject and not test.op]
        nouns = [*tests, *(one for one in self.reading.outputs if not one.is_aggregated)]
        return max(nouns, key=lambda phrase: phrase.term.start, default=None)

    def _ranked_by(self, ranking: Ranking) -> None:
        word = ranking.word
        is_merit = not word_set("merits").isdisjoint(
            stems(self.peek().text + " " + self.peek(1).text * self.sees("aggregate"))
        )
        is_figure = (word.role == "top" and self.peek().measurable and self._follows("have")) or (
            word.role == "best" and is_merit and self.peek(self.sees("aggregate")).measurable
        )
        takes_figure = (
            is_figure
            or word.role == "most"
            or (word.role == "superlative" and self._is_figure_after_superlative())
        )
        if takes_figure and (figure := self._measure()):
            ranking.by = figure
        elif word.role == "most" and (verb := self.take("verb")):
            self._add(Test(verb))
        start = self.mark()
        self.skip("modifies")
        if self.sees("number") and self.sees("name", ahead=1) and ranking.count is None:
            ranking.count = int(self.peek().number or 1)
            self.at += 1
        if not self.sees("verb") and (noun := self.qualified_noun()):
            ranking.of = noun
            self._flush()
            self._place(noun, all(one.is_aggregated or _is_figure(one) for one in self.reading.outputs))
            says_of_what = self.sees("in") and self.sees("name", ahead=1) and self.peek(1).additive
            if says_of_what and ranking.by is None and word.role in ("best", "top"):
                self.at += 1
                ranking.by = self._measure()
        else:
            self.back_to(start)

    def _is_figure_after_superlative(self) -> bool:
        """Whether "highest" goes on to say of what, rather than to name the thing that is ranked."""
        ahead = 0
        while self.sees("value", "verb", ahead=ahead):
            ahead += 1
        noun = self.peek(ahead)
        if ahead and self.peek(-1).scale and noun.role != "name":
            return False
        if noun.role != "name" or self.sees("count", ahead=ahead + 1):
            return True
        return (
            self.peek(ahead + 1).measurable
            if noun.names_source and self.sees("name", ahead=ahead + 1)
            else noun.measurable and (not noun.names_source or _is_figure(Phrase(noun)))
        )

    def _extreme(self) -> bool:
        """Reads "the highest price" as a figure to show, where no noun is there to be ranked."""
        if (
            not self.sees("superlative")
            or not self._is_asking()
            or self._follows("have", "which", "who", "when")
        ):
            return False
        start = self.mark()
        found = self.measures(extremes=True)
        noun = found[0].term if found else None
        ranks = self.sees("name", "grain") or (
            noun and noun.names_source and not found[0].counted and not _is_figure(found[0])
        )
        if noun is None or ranks or (found[0].word and found[0].word.scale and not _fits_scale(found[0])):
            self.back_to(start)
            return False
        self.reading.outputs += found
        self.last = found[-1]
        return True

    def _leading_test(self) -> bool:
        """A test whose subject follows it or is left unsaid: "over 5 orders", "in Spain", "older than 30"."""
        if self.sees("percentile", ahead=1):
            return False
        if self.sees("number") and not self.peek().meaning and self._takes_limit():
            return True
        if (test := self.predicate()) is None:
            return False
        operand = test.operands[0] if test.operands else test.term
        if operand.role == "value":
            self.take("possessive")
            if self.holds(self.peek(), test) and (not self.peek().names_source or self.sees(*NOUNS, ahead=1)):
                test.subject = self.noun()
            elif self.sees("name") and self.peek().names_source:
                test.near = Phrase(self.peek())
            elif operand.meaning and self.sees("in") and self._is_field_next():
                self.skip("in", "along")
                test.subject = self.noun()
                is_whole = (
                    test.subject is not None
                    and self.holds(test.subject.term, test)
                    and stems(test.subject.term.text)[-1] not in word_set("labels")
                )
                test.op = "contains" if test.op == "eq" and not is_whole else test.op
        elif test.op == "is_null":
            test.subject = self.noun()
        elif operand.role == "number" and not (operand.meaning and test.term.role != "compare"):
            self.skip("in_total")
            start = self.mark()
            if (
                self.take("of", "in")
                and not (test.unit and self.sees("name", "aggregate"))
                and not self._is_figure_next()
            ):
                self.back_to(start)
            else:
                test.subject = self.quantity() or self.qualified_noun()
            if test.subject and (bound := self.take("bound")):
                test.op = bound.meaning
            is_count = test.subject is not None and test.op == "eq" and test.subject.term.names_source
            if is_count and (
                self._follows("in", "of", "by") or self.qualifiers or not (self.since or self.verb)
            ):
                raise Unplaced(test.term)
        since = self.since
        self._add(test)
        if (
            operand.role == "value"
            and operand.definite
            and operand.targets
            and self.sees("link", "which", "who")
            and not test.subject
        ):
            # In "a cat that is 3 years old", the age is the cat's.
            self.entity = rows_holding(operand)
        self.since = since if operand.role in ("value", "period") and self.sees("name") else []
        return self._continues()

    def _continues(self) -> bool:
        """Reads the noun that a value stood before, in the light of the words before that value."""
        if self.since:
            self.since = [term for term in self.since if term.role not in _JOINERS or self._is_asking()]
            self._item()
        return True

    def _is_field_next(self) -> bool:
        noun = self.peek(2 if self.sees("along", ahead=1) else 1)
        return noun.role == "name" and not noun.names_source

    def _is_figure_next(self) -> bool:
        return self.sees("aggregate") or any(one.is_figure for one in self.peek().targets)

    def _takes_limit(self) -> bool:
        number = self.peek().number
        if self.sees("grain", ahead=1) and self.peek(2).meaning == "moving_average":
            self.reading.marks["span"] = self.peek()
            self.reading.groups.append(Phrase(self.peek(1)))
            self.at += 2
            return True
        shows = (
            self._is_asking()
            and not self._follows("have", "be", "and")
            and self.sees(*NOUNS, "value", ahead=1)
        )
        shows = shows or (self._follows("be") and not self.reading.outputs and self.peek(1).plural)
        owns = self._follows("of") and self.peek(1).plural and self.peek().definite
        if not (shows or owns) or not isinstance(number, int) or number < 1 or self.reading.limit:
            return False
        self.reading.limit = number
        self.at += 1
        return self._item() or True

    def _item(self) -> bool:
        asking = self._is_asking()
        found = self.measures(extremes=False)
        if not found:
            return False
        phrase = found[-1]
        if (
            phrase.term.role == "name"
            and not phrase.is_aggregated
            and self.sees("name")
            and self.peek().names_source
            and self.peek().start <= phrase.term.end + 1
        ):
            # A field straight before a source qualifies it: "discontinued products".
            self._add(Test(phrase.term, subject=phrase, near=Phrase(self.peek())))
            return True
        self._flush()
        figures = [one for one in self.reading.outputs if one.is_aggregated]
        if phrase.distinct and not phrase.is_aggregated and figures and not asking:
            # "The average amount for different types" is one for each type.
            self.reading.groups.append(replace(phrase, distinct=False))
            return True
        if len(found) == 1 and (self._tested(phrase, asking) or self._ranks(phrase, asking)):
            return True
        for one in found:
            self._per(one)
            self._place(one, asking or one.is_aggregated or _is_figure(one))
        return True

    def _tested(self, phrase: Phrase, asking: bool) -> bool:
        """Reads what is said of this noun, if anything is."""
        is_thing = phrase.term.is_thing and self.sees("compare", "between")
        is_entity = (phrase.term.names_source or is_thing) and not phrase.is_aggregated
        if (
            phrase.is_aggregated
            and asking
            and (not self.reading.outputs or (phrase.word and phrase.word.meaning == "asked"))
        ):
            return False
        start = self.mark()
        self._per(phrase)
        self.skip("link", "of", "be")
        inverted = self.take("not") is not None
        self.skip("be")
        prefixed = self.take("in")
        test = self.predicate()
        if test is None or not self._is_said_of(phrase, test, is_entity, prefixed, asking):
            self.back_to(start)
            return False
        self._show_subject(phrase, asking)
        test.subject, test.inverted = phrase, inverted
        self._add(test)
        return True

    def _show_subject(self, phrase: Phrase, asking: bool) -> None:
        """In "which products cost over 5", what is asked for is also what is tested."""
        if not asking or self.reading.outputs or self.sees("modifies") or phrase.is_aggregated:
            return
        owner = phrase.owner
        if owner and (owner.term.plural or self._follows("which")) and stems(phrase.term.text) != ("name",):
            self._place(owner, True)
        elif self._follows("which"):
            self._place(replace(phrase), True)

    def _is_said_of(
        self, phrase: Phrase, test: Test, is_entity: bool, prefixed: Term | None, asking: bool
    ) -> bool:
        operand = test.operands[0] if test.operands else None
        if test.term.scale and (is_entity or asking):
            return False
        if operand and operand.role == "value":
            if test.op not in ("eq", "neq") or not operand.targets:
                return not is_entity and not (
                    asking and test.term.role == "value" and self.sees("of", ahead=-2)
                )
            return (
                self.holds(phrase.term, test)
                and (not is_entity or any(one.field and one.cost == 0 for one in phrase.term.targets))
                and not (asking and (phrase.term.plural or prefixed))
            )
        if (
            phrase.term.is_thing
            and not phrase.term.plural
            and test.op == "eq"
            and operand
            and operand.start <= phrase.term.end + 2
        ):
            return True
        is_date = operand is not None and bool(operand.meaning) and test.term.role != "compare"
        if is_date or test.term.role == "since":
            return not is_entity and not asking and not _is_figure(phrase) and not phrase.is_aggregated
        if prefixed or (asking and self.sees(*_RANKING, "name", "value")):
            return False
        return not is_entity or (test.op == "eq" and self.peek(-2) is phrase.term and not phrase.term.plural)

    def _ranks(self, phrase: Phrase, asking: bool) -> bool:
        """Reads a figure that comes before its superlative: "whose price is the highest"."""
        start = self.mark()
        self.skip("be", "sort")
        word = self.peek()
        follows = self.peek(1)
        bare = (
            word.role in ("superlative", "most")
            and not word.scale
            and follows.role not in (*NOUNS, "count", "aggregate")
        )
        fronted = follows.role == "modifies" or (word.role == "top" and not word.text.isascii())
        if not (bare and (self.reading.outputs or fronted or phrase.owner)) and not (
            word.role == "top" and fronted
        ):
            self.back_to(start)
            return False
        if phrase.term.names_source and asking and word.role != "most":
            self.back_to(start)
            return False
        if phrase.owner and not fronted:
            self._show_subject(phrase, asking)
        self._ranking_word_first(phrase)
        return True

    def _ranking_word_first(self, phrase: Phrase) -> None:
        word = self.peek()
        self.at += 1
        number = self.take("number")
        if self.reading.ranking or self.denial:
            raise Unplaced(word)
        count = int(number.number or 1) if number else None
        ranking = self.reading.ranking = Ranking(replace(word, role="top"), count, phrase, self._last_noun())
        self._ranked_by(ranking)
        ranking.word = word

    def _place(self, phrase: Phrase, asking: bool) -> None:
        """Makes a noun an output, or else a mention."""
        reading = self.reading
        is_entity = phrase.term.names_source and not phrase.is_aggregated and not _is_figure(phrase)
        joined = bool(self.since) and self.since[-1].role in ("and", "or")
        if is_entity and joined and isinstance(self.last, Test) and not self.last.op:
            if self.last.subject is reading.subject:
                raise Unplaced(phrase.term, reason="it names two kinds of row")
            asking = False
        if is_entity and self.sees("modifies") and not self._follows("which") and not reading.ranking:
            asking = False
        if self.denial and not is_entity and not phrase.is_aggregated and not _is_figure(phrase):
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


def _is_figure(phrase: Phrase) -> bool:
    targets = phrase.term.targets
    return bool(targets) and min(targets, key=lambda one: one.cost).is_figure


def _fits_scale(phrase: Phrase) -> bool:
    """Whether "latest" or "largest" stands before a figure, rather than before a thing."""
    word = phrase.word
    assert word is not None
    columns = {one.column for one in word.targets}
    is_size = word.scale == "size" and phrase.term.measurable
    return phrase.counted or is_size or any(one.column in columns for one in phrase.term.targets)
