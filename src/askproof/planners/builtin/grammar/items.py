"""Reads nouns, and the tests that stand before or after them."""

from dataclasses import replace

from askproof.planners.builtin.grammar.clauses import JOINERS, RANKING, is_figure_phrase
from askproof.planners.builtin.grammar.phrases import NOUNS, rows_holding
from askproof.planners.builtin.grammar.rankings import Rankings
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.reading import Phrase, Test
from askproof.planners.builtin.terms import Term, Unplaced
from askproof.text.vocabulary import word_set


class Items(Rankings):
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
            self.since = [term for term in self.since if term.role not in JOINERS or self._is_asking()]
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
        shows = shows and (
            number == 1 or any(self.peek(ahead).plural for ahead in (1, 2)) or not self.peek(1).text.isascii()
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
            self._place(one, asking or one.is_aggregated or is_figure_phrase(one))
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
        is_date = operand is not None and bool(operand.meaning)
        is_date = is_date and (test.term.role != "compare" or test.operands[0].role == "period")
        if is_date or test.term.role == "since":
            return not is_entity and not asking and not is_figure_phrase(phrase) and not phrase.is_aggregated
        if prefixed or (asking and self.sees(*RANKING, "name", "value")):
            return False
        return not is_entity or (test.op == "eq" and self.peek(-2) is phrase.term and not phrase.term.plural)
