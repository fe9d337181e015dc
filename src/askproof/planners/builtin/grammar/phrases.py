"""The grammar's small phrases: nouns, measures and predicates."""

from dataclasses import replace

from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.terms import Target, Term, Unplaced

NOUNS = ("name", "grain", "rows", "everything")
_END = Term("end", "", 0, 0)
_EXTREMES = {"desc": "max", "asc": "min"}


def rows_holding(value: Term) -> Phrase:
    sources = dict.fromkeys(one.source for one in value.targets)
    return Phrase(replace(value, role="name", meaning="value", targets=tuple(map(Target, sources))))


class Phrases:
    """A cursor over the terms. A method that finds no phrase leaves the cursor where it was."""

    def __init__(self, terms: list[Term]) -> None:
        self.terms = terms
        self.at = 0
        # Words that stood before a noun and narrow it: the "cancelled" of "cancelled orders".
        self.qualifiers: list[Test] = []
        self.periodic: list[Term] = []

    def peek(self, ahead: int = 0) -> Term:
        at = self.at + ahead
        return self.terms[at] if 0 <= at < len(self.terms) else _END

    def sees(self, *roles: str, ahead: int = 0) -> bool:
        return self.peek(ahead).role in roles

    def take(self, *roles: str) -> Term | None:
        if not self.sees(*roles):
            return None
        self.at += 1
        return self.terms[self.at - 1]

    def skip(self, *roles: str) -> None:
        while self.take(*roles):
            pass

    def mark(self) -> tuple[int, int, int]:
        return self.at, len(self.qualifiers), len(self.periodic)

    def back_to(self, mark: tuple[int, int, int]) -> None:
        self.at = mark[0]
        del self.qualifiers[mark[1] :], self.periodic[mark[2] :]

    def noun(self) -> Phrase | None:
        """A noun, with the nouns before it as its owners: "customer's country"."""
        if not (term := self.take(*NOUNS)):
            return None
        phrase = Phrase(term)
        while True:
            gap = 1 if self.sees("possessive") else 0
            if not self.sees("name", "everything", "rows", ahead=gap) or phrase.term.role != "name":
                return phrase
            if (
                self.peek().start > phrase.term.end + 1
                or not phrase.term.names_source
                or (phrase.term.plural and not gap and self.peek().names_source)
            ):
                return phrase
            if (
                phrase.term.plural
                and not gap
                and self.sees("compare", "between", "number", "be", "in", ahead=1)
            ):
                return phrase
            self.at += gap + 1
            phrase = Phrase(self.peek(-1), owner=phrase)

    def qualified_noun(self) -> Phrase | None:
        """A noun after any values, periods and participles that narrow it."""
        start = self.mark()
        first = len(self.qualifiers)
        while self._qualifier():
            pass
        if not (phrase := self.noun() or self._value_as_noun(first)):
            self.back_to(start)
            return None
        for test in self.qualifiers[first:]:
            test.near = test.near or (phrase.owner or phrase)
        return phrase

    def _value_as_noun(self, first: int) -> Phrase | None:
        """In "how many managers", a stored value stands for the rows that hold it."""
        values = [test for test in self.qualifiers[first:] if test.term.role == "value" and test.term.targets]
        if not values:
            return None
        term = next((test.term for test in values if test.term.plural), values[-1].term)
        before = self.peek(-1 - len(self.qualifiers[first:]))
        if not term.plural and not (before.meaning == "asked" or before.role == "most"):
            return None
        return rows_holding(term)

    def _qualifier(self) -> bool:
        inverted = self.take("non") is not None
        term = self.peek()
        if self.sees("value"):
            test = self.values()
            self.take("possessive")
            if self.sees(*NOUNS, ahead=1) and self.holds(self.peek(), test):
                test.subject = Phrase(self.peek())
                self.at += 1
        elif self.sees("period") or (self.sees("number") and term.meaning):
            test = Test(term, op="eq", operands=(term,))
            self.at += 1
            self.take("possessive")
        elif self.take("periodic"):
            self.periodic.append(term)
            return True
        elif self.sees("verb") or (self.sees("name") and self._is_adjective()):
            test = Test(term, subject=Phrase(term) if term.role == "name" else None)
            self.at += 1
        else:
            return False
        test.inverted = inverted
        self.qualifiers.append(test)
        return True

    def _is_adjective(self) -> bool:
        term, after = self.peek(), self.peek(1)
        is_field = not term.names_source and not any(one.is_figure for one in term.targets)
        is_things = (
            after.role == "name"
            and after.plural
            and (after.names_source or after.is_thing or (after.additive and not term.measurable))
        )
        return is_field and not term.plural and is_things and after.start <= term.end + 1

    @staticmethod
    def holds(noun: Term, test: Test) -> bool:
        """Whether a noun names the field in which a test's value was found."""
        fields = {one.column for one in noun.targets if one.field}
        return noun.role == "name" and any(one.column in fields for one in test.operands[0].targets)

    def measures(self, extremes: bool) -> list[Phrase]:
        """One noun under any number of aggregates. With `extremes`, "highest" is one of them."""
        start = self.mark()
        percentile = self._percentile()
        words = self._aggregates(extremes)
        counting = self.take("count")
        self.skip("of", "count")
        distinct = self.take("distinct") is not None
        self.skip("of")
        of_totals = bool(words or counting) and self.peek().meaning == "sum" and self.sees("aggregate")
        if of_totals:
            if any(one.role == "superlative" for one in words) and not counting:
                self.back_to(start)
                return []
            self.at += 1
        is_qualified = words or counting or percentile or self.sees("periodic")
        phrase = self.qualified_noun() if is_qualified else self.noun()
        if phrase is None:
            self.back_to(start)
            return []
        if counting and phrase.owner and phrase.owner.term.plural and self.peek(-2) is phrase.owner.term:
            phrase, self.at = phrase.owner, self.at - 1
        phrase.distinct, phrase.counted, phrase.word = distinct, counting is not None, counting
        phrase.of_totals = of_totals
        self._suffixes(phrase)
        if percentile:
            return [replace(phrase, aggregation="percentile", percentile=percentile.number, word=percentile)]
        return [
            replace(phrase, aggregation=_EXTREMES.get(one.meaning, one.meaning), word=one) for one in words
        ] or [phrase]

    def quantity(self) -> Phrase | None:
        found = self.measures(extremes=not self.peek().scale)
        if len(found) > 1:
            raise Unplaced(found[0].term, reason="only one figure can stand here")
        return found[0] if found else None

    def _percentile(self) -> Term | None:
        if self.sees("number") and self.sees("percentile", ahead=1):
            self.at += 2
            return self.peek(-2)
        return None

    def _aggregates(self, extremes: bool) -> list[Term]:
        roles = ("aggregate", "superlative") if extremes else ("aggregate",)
        words = []
        while word := self.take(*roles):
            roles = ("aggregate", "superlative")
            words.append(word)
            ahead = 0
            while self.sees("and", "comma", ahead=ahead):
                ahead += 1
            if not ahead or not self.sees(*roles, ahead=ahead):
                break
            self.at += ahead
        return words

    def _suffixes(self, phrase: Phrase) -> None:
        if self.sees("arithmetic"):
            word = self.peek()
            self.at += 1
            number = self.take("number")
            if (right := number.number if number else self.quantity()) is None:
                self.at -= 1
                return
            if isinstance(right, Phrase) and right.operand:
                raise Unplaced(word, reason="it takes only one step of arithmetic")
            phrase.operand = (word.meaning, right)
        stands_last = not self.sees("of", "name", "distinct", "value", "aggregate", ahead=1)
        if (
            stands_last
            and self.sees("count")
            and not self.peek().meaning
            and not self.peek().text.startswith("number")
        ):
            phrase.counted, phrase.word = True, self.take("count")
        elif stands_last and self.sees("aggregate") and not phrase.is_aggregated:
            phrase.aggregation, phrase.word = self.peek().meaning, self.take("aggregate")

    def values(self) -> Test:
        """Values of one field, joined by commas, "and" or "or"."""
        first = self.peek()
        self.at += 1
        test = Test(first, op="eq", operands=(first,))
        fields = {one.column for one in first.targets}
        while True:
            ahead = 0
            while self.sees("and", "or", "comma", "versus", ahead=ahead):
                ahead += 1
            joiner = self.peek(ahead - 1).role
            ahead += bool(ahead) and self.sees("in", ahead=ahead)
            term = self.peek(ahead)
            held = {one.column for one in term.targets}
            if not ahead or term.role != "value" or (fields and held and not fields & held):
                return test
            test.operands, test.listed_with = (*test.operands, term), joiner
            self.at += ahead + 1

    def predicate(self) -> Test | None:
        """What is said of a subject: "over 30", "between 1 and 5", "missing", "Paris or Rome"."""
        start = self.mark()
        test = self._comparison() or self._between() or self._text() or self._equality()
        if test is None:
            self.back_to(start)
        return test

    def _amount(self) -> Term | None:
        self.take("unit")
        return self.take("number", "period")

    def _unit(self, test: Test) -> None:
        is_percent = self.sees("window") and self.peek().meaning == "percent"
        if self.sees("unit", "grain") or is_percent or self.peek().text == "times":
            test.unit = self.peek()
            self.at += 1
        if bound := self.take("bound"):
            if test.op != "eq":
                raise Unplaced(bound)
            test.op = bound.meaning

    def _comparison(self) -> Test | None:
        if not (word := self.take("compare", "since")):
            return None
        test = Test(word, op=word.meaning)
        if word.text.casefold() == "over" and self.sees("period"):
            test.op = "eq"
        if self.sees("or") and self.sees("be", ahead=1) and test.op in ("gt", "lt"):
            test.op += "e"
            self.at += 2
        gap = 1 + self.sees("of", ahead=1)
        if self.sees("grain") and self.sees("number", ahead=gap):
            self.at += gap
        if operand := self._amount() or self.take("value"):
            test.operands = (operand,)
            self._unit(test)
        elif other := self.quantity():
            test.other = other
        elif aggregate := self.take("aggregate"):
            test.other = Phrase(aggregate, aggregation=aggregate.meaning)
        else:
            return None
        return test

    def _between(self) -> Test | None:
        word = self.take("between")
        low = self._amount()
        if low is None or not (self.peek().meaning == "to" or (word and self.sees("and"))):
            if low and not word:
                self.at -= 1
            return None
        self.at += 1
        if not (high := self._amount()):
            raise Unplaced(low)
        test = Test(word or low, op="between", operands=(low, high))
        self._unit(test)
        return test

    def _text(self) -> Test | None:
        if word := self.take("missing"):
            return Test(word, op="is_null")
        if not (word := self.take("text", "named")):
            return None
        if self.sees("number"):
            self.peek().role = "value"
        if not self.sees("value"):
            raise Unplaced(word)
        test = self.values()
        test.term, test.op = word, word.meaning or "eq"
        return test

    def _equality(self) -> Test | None:
        if self.sees("value"):
            return self.values()
        if not (first := self._amount()):
            return None
        test = Test(first, op="eq", operands=(first,))
        while self.sees("and", "or", "comma", "versus"):
            ahead = 1 + self.sees("and", "or", "in", ahead=1)
            term = self.peek(ahead)
            alike = term.role == first.role or bool(term.meaning and first.meaning)
            counts = term.role == "number" and not self.sees("versus") and self.sees("name", ahead=ahead + 1)
            if not alike or term.role not in ("number", "period") or counts:
                break
            test.operands, test.listed_with = (*test.operands, term), self.peek().role
            self.at += ahead + 1
        self._unit(test)
        return test
