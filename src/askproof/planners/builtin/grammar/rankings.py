"""Reads "top 5", "the cheapest" and "with the most orders"."""

from dataclasses import replace

from askproof.planners.builtin.grammar.clauses import RANKING, Clauses, is_figure_phrase
from askproof.planners.builtin.grammar.phrases import NOUNS
from askproof.planners.builtin.lexicon import stems
from askproof.planners.builtin.reading import Phrase, Ranking, Test
from askproof.planners.builtin.terms import Unplaced
from askproof.text.tokens import has_han
from askproof.text.vocabulary import word_set


class Rankings(Clauses):
    def _ranking(self) -> bool:
        start = self.mark()
        number = self.take("number") if self.sees(*RANKING, ahead=1) and not self.peek().meaning else None
        if not self.sees(*RANKING) or (number is None and self._extreme()):
            return self.at > start[0]
        word = self.peek()
        self.at += 1
        number = number or (self.take("number") if not self.peek().meaning else None)
        if word.role == "top" and self.sees(*RANKING):
            word = self.take(*RANKING) or word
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
            self._place(noun, all(one.is_aggregated or is_figure_phrase(one) for one in self.reading.outputs))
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
            else noun.measurable and (not noun.names_source or is_figure_phrase(Phrase(noun)))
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
            noun and noun.names_source and not found[0].counted and not is_figure_phrase(found[0])
        )
        if noun is None or ranks or (found[0].word and found[0].word.scale and not _fits_scale(found[0])):
            self.back_to(start)
            return False
        self.reading.outputs += found
        self.last = found[-1]
        return True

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


def _fits_scale(phrase: Phrase) -> bool:
    """Whether "latest" or "largest" stands before a figure, rather than before a thing."""
    word = phrase.word
    assert word is not None
    columns = {one.column for one in word.targets}
    is_size = word.scale == "size" and phrase.term.measurable
    return phrase.counted or is_size or any(one.column in columns for one in phrase.term.targets)
