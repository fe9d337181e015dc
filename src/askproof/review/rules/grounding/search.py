"""Decides whether a figure was worked out from a result, or is a slip.

Enough sums and ratios will match any number. So two accounts of the figure are weighed: that it is one of the
values that a writer might work out, and that it is a slip for one of them. 1,537.20 is borne out by a remote
calculation, and 12% only by a likely one, or where no likelier value lies beside it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from askproof.review.rules.grounding.candidates import Candidate, agrees
from askproof.review.rules.grounding.combinations import combined, is_close, scaled
from askproof.review.rules.grounding.formulas import Formula, formulas_of
from askproof.review.rules.grounding.lines import Lines
from askproof.review.rules.grounding.owners import owner_of
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.reckonings import Reckoning, Reckonings
from askproof.review.rules.grounding.scopes import RowSets, Scopes
from askproof.review.rules.grounding.slips import Slip
from askproof.review.rules.grounding.spreads import bounded, leeway
from askproof.review.rules.grounding.table import ResultTable
from askproof.review.rules.grounding.wording import fits_its_words, fitting_ways
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity

# A figure is objected to only if a slip is the better account of it.
_LEAST_ODDS = 0.8
# Below these, even a match that the words led to is taken for a coincidence.
_ODDS_OF_COINCIDENCE = 0.15
# The weight of a figure that is simply made up.
_INVENTED = 0.05
# A writer who reckons with rounded figures may be out by a little more than the rounding.
_ROUNDED_TWICE = 1.25
_LARGEST = 1e300
_COMPOUND = Cue(r"cagr|compound\w*")


@dataclass(frozen=True, slots=True)
class Traced:
    """The figures traced so far: those `beside` one in its sentence, those `near` it, and `all`."""

    beside: Sequence[Candidate]
    near: Sequence[Candidate]
    all: Sequence[Candidate]


class Search:
    """One answer's search."""

    def __init__(self, tables: Sequence[ResultTable]) -> None:
        self._tables = [table for table in tables if table.rows]

    @cached_property
    def _parts(self) -> list[tuple[RowSets, list[Formula]]]:
        return [(RowSets(table), formulas_of(table)) for table in self._tables]

    @cached_property
    def _lines(self) -> list[Lines]:
        return list(map(Lines, self._tables))

    def find(self, number: Quantity, sentence: Sentence, traced: Traced) -> Candidate | None:
        if found := next(filter(None, self._as_it_says(number, sentence)), None):
            return found
        odds, best = self._weigh(number, sentence, traced)
        return best if odds >= _LEAST_ODDS else None

    def doubts(self, number: Quantity, sentence: Sentence, traced: Traced) -> bool:
        """Whether the figure fits some value, but is far more likely a slip for another."""
        return 0 < self._weigh(number, sentence, traced)[0] < _ODDS_OF_COINCIDENCE

    def _as_it_says(self, number: Quantity, sentence: Sentence) -> Iterator[Candidate | None]:
        """Calculations that the words leave no doubt of."""
        for lines in self._lines:
            yield bounded(number, sentence, lines)
            if _COMPOUND.search(sentence.said_around(number.start)):
                yield from (one for one in lines.of_growth(number) if number.fits(one.value))

    def _weigh(self, number: Quantity, sentence: Sentence, traced: Traced) -> tuple[float, Candidate | None]:
        """The odds that the figure is right and no slip, and the likeliest value that it fits."""
        if number.bound:
            # "Over 90 days" would fit nearly anything, in one unit of time or another.
            number = replace(number, divisors=())
        if not 1 / _LARGEST < abs(number.value) < _LARGEST:
            return 0, None
        loose = replace(number, slack=max(number.slack * _ROUNDED_TWICE, leeway(number)))
        given = {round(abs(one.value), 6) for one in traced.all}
        slip = Slip(number)
        against, matches = _INVENTED * slip.width, []
        for value, weight, build in self._reckonings(number, sentence, traced):
            if not (chance := slip.chance(value)):
                continue
            if not is_close(loose, value):
                # What the answer has said elsewhere is not what it meant to say here.
                against += 0 if round(abs(value), 6) in given else weight * chance
            # A cell was tried first, and found to be of another row or column.
            elif (one := build()).how != "cell" and fits_its_words(one, number, sentence):
                fit = 1 if is_close(number, value) else 0.3 * number.slack / loose.slack
                matches.append((weight * fit, one))
        way = sentence.direction(number)
        best = max(matches, key=lambda one: one[0] * (1 if agrees(one[1], way) else 0.05), default=None)
        return sum(weight for weight, _ in matches) / against, best[1] if best else None

    def _reckonings(self, number: Quantity, sentence: Sentence, traced: Traced) -> Iterator[Reckoning]:
        for sets, formulas in self._parts:
            scopes = Scopes(sets, number, sentence, owner_of(number, sentence, sets.table), traced.beside)
            yield from Reckonings(number, sentence, formulas, scopes, traced.beside, traced.all)
        for weight, found in self._from_figures(number, sentence, traced):
            yield from ((one.value, weight, partial(replace, one)) for one in found)

    def _from_figures(
        self, number: Quantity, sentence: Sentence, traced: Traced
    ) -> Iterator[tuple[float, Iterable[Candidate]]]:
        if number.kind == "percent" and number.slack > 0.5:
            # "12.2%, or about 1 in 8"
            yield 3, (one for one in traced.beside[:3] if one.how == "share")
        yield from ((1, lines.of_paces(number, sentence)) for lines in self._lines)
        ways = fitting_ways(number, sentence)
        for weight, found in (
            (0.05, scaled(number, sentence, traced.near)),
            (0.05, combined(number, sentence, traced.near[:4])),
            (0.005, combined(number, sentence, traced.near)),
        ):
            yield weight, (one for one in found if one.how in ways)
