"""Lists the values that a writer may have worked out for one figure, each with a weight for how likely that is."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import OF_ANOTHER, Candidate, move_between
from askproof.review.rules.grounding.combinations import PER_UNITS, time_factors
from askproof.review.rules.grounding.formulas import Formula
from askproof.review.rules.grounding.prose import Sentence
from askproof.review.rules.grounding.scopes import Scopes
from askproof.review.rules.grounding.table import Rows, measure_words
from askproof.spec.outcome import Derivation
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import root

# A value, its weight, and how to build its candidate, which is needed for few.
Reckoning = tuple[float, float, Callable[[], Candidate]]

_LEAST_WEIGHT = 1e-4
_LONG = 500
_OUT_OF_100 = re.compile(
    r" (?:(?:cents?|pence) (?:on|of|in|for|per)|(?:of|in|out of) every)\b|p (?:in|of|for) "
)
_PER = re.compile(r"(?: [a-z]+){0,2} (?:per|an?) (\w+)")
_LEFT = Cue(r"keep\w*|kept|lea[fv]\w+|abandon\w*|los[set]+|un[a-z]+ed|miss\w+|drop\w* (?:out|off)|non-?\w+")
_PER_MANY = Cue(r"(?:per|every) +(?:hundred|thousand|million|[$€£]?10|  )|cpm|per(?=  )|\w+(?=/  )")


class Reckonings:
    """`cited` are the figures of its sentence that have been traced, and `earlier` those before it."""

    def __init__(
        self,
        number: Quantity,
        sentence: Sentence,
        formulas: Sequence[Formula],
        scopes: Scopes,
        cited: Sequence[Candidate],
        earlier: Sequence[Candidate],
    ) -> None:
        self._number = number
        self._sentence = sentence
        self._formulas = formulas
        self._scopes = scopes
        self._cited = cited
        self._earlier = earlier
        self._text = f"{sentence.text} {sentence.column_header(number.start)}"
        self._clause = f"{sentence.said_around(number.start)} {sentence.column_header(number.start)}"
        self._way = sentence.direction(number)
        # Each value of a long result costs more to work out, so only the likelier ones are.
        is_long = any(len(one.table.rows) > _LONG for one in formulas[:1])
        self._least = _LEAST_WEIGHT * (100 if is_long else 1)
        self._kind = number.kind
        self._is_of_another = OF_ANOTHER.match(sentence.words, number.end) or _OUT_OF_100.match(
            sentence.words, number.end
        )
        if number.kind == "plain" and _OUT_OF_100.match(sentence.words, number.end):
            self._kind = "percent"
        elif cues.FOR_EVERY.match(sentence.words, number.end):
            self._kind = "times"

    def __iter__(self) -> Iterator[Reckoning]:
        for formula in self._formulas:
            weight = formula.weight * self._fit(formula)
            if self._kind != "times":
                yield from self._levels(formula, weight)
            elif formula.how == "ratio":
                yield from self._each(formula, weight, 1, "ratio")
            # Few go on to reckon with what they had to work out first.
            weight *= 1 if len(formula.columns) == 1 else 0.3
            yield from self._compared(formula, weight)
            if formula.adds_up and self._kind == "percent":
                yield from self._shares(formula, weight)
        yield from self._across_columns()

    @cached_property
    def _gap(self) -> float:
        """How likely the figure is to be a gap or a change, where 1 means surely."""
        sentence, number = self._sentence, self._number
        if self._way or number.kind == "points" or cues.GAP_OF.search(sentence.lead_in(number.start)):
            return 1
        if any(cue.search(self._clause) for cue in cues.COMPARING):
            return 0.3
        return 0.1 if any(cue.search(self._text) for cue in cues.COMPARING) else 0.02

    @cached_property
    def _per_many(self) -> float:
        """How likely a quotient is to be given for a hundred or a thousand."""
        return 0.5 if _PER_MANY.search(self._sentence.words) else 0.003

    @cached_property
    def _rest(self) -> float:
        """How likely a percentage is to be what a rate leaves of 100%."""
        others = (cues.REST, cues.FAULTS, cues.DENIAL, _LEFT)
        return 0.4 if any(cue.search(self._clause) for cue in others) else 0.03

    def _fit(self, formula: Formula) -> float:
        """How much likelier the words, and the figures so far, make a formula."""
        table, fit = formula.table, 1.0
        near, far = (set(map(root, measure_words(one))) for one in (self._clause, self._text))
        quoted = {cells.column for one in self._cited for cells in one.cells if cells.table is table}
        for at in formula.columns[:2]:
            own = set(map(root, table.column_words(at)))
            fit *= 2 if own & near else 1.4 if own & far or at in quoted else 1
        per = _PER.match(self._sentence.words, self._number.end)
        if (
            per
            and formula.how == "ratio"
            and set(map(root, measure_words(per[1])))
            & set(map(root, table.column_words(formula.columns[-1])))
        ):
            fit *= 4
        used = ({cells.column for cells in one.cells if cells.table is table} for one in self._earlier)
        if len(formula.columns) > 1 and set(formula.columns) in used:
            fit *= 3
        if formula.how == "average":
            fit *= 2 if cues.AVERAGE.search(self._text) else 0.7 if cues.USUAL.search(self._text) else 0.1
        elif formula.how == "ratio" and self._kind == "plain":
            fit *= (
                2
                if cues.AVERAGE.search(self._text) or cues.DERIVED.search(self._text) or "/" in self._text
                else 0.3
            )
        return fit

    def _levels(self, formula: Formula, weight: float) -> Iterator[Reckoning]:
        """The formula itself, for each set of rows."""
        is_gap = formula.how == "difference"
        # A word of direction may belong to another figure.
        weight *= (4 if is_gap else 0.02) if self._gap == 1 else 1
        how = formula.how
        if self._kind in ("plain", "points"):
            yield from self._each(formula, weight, 1, how)
            for factor in time_factors(self._text):
                yield from self._each(formula, weight * 0.1, factor, "difference" if is_gap else "ratio")
            for factor in PER_UNITS[1:] if how == "ratio" else ():
                yield from self._each(formula, weight * self._per_many, factor, how)
        if self._kind != "plain" and formula.percent:
            weight *= 0.05 if self._kind == "points" and formula.how == "ratio" else 1
            yield from self._each(formula, weight, formula.percent, "share" if how == "ratio" else how)
        if self._kind == "percent" and formula.percent and not is_gap:
            yield from self._each(formula, weight * self._rest, -formula.percent, "share", 100)

    def _each(
        self, formula: Formula, weight: float, factor: float, how: Derivation, base: float = 0
    ) -> Iterator[Reckoning]:
        for rows, share in self._scopes.subjects.items():
            if share * weight < self._least:
                continue
            is_cell = len(rows) == len(formula.columns) == 1 and factor in (1, formula.percent) and not base
            if (
                (value := formula.value(rows))
                and (said := base + value * factor)
                and (not base or 0 < said < 100)
            ):
                # Few parts are larger than their whole.
                odd = 0.1 if how == "share" and said > 130 else 1
                yield (
                    said,
                    share * weight * odd,
                    partial(Candidate, said, "cell" if is_cell else how, formula.cells(rows)),
                )

    def _compared(self, formula: Formula, weight: float) -> Iterator[Reckoning]:
        """One set of rows against another."""
        for share, first, second in self._scopes.pairs:
            if share * weight < self._least:
                break
            ours, theirs = formula.value(first), self._side(formula, second, first)
            if not ours or not theirs:
                continue
            build = partial(self._candidate, formula, first, formula, second)
            if formula.adds_up and len(second) == len(formula.table.rows):
                if not cues.AVERAGE.search(self._text):
                    continue
                theirs *= len(first) / len(second)
            # A sum of many rows is seldom held against a sum of few.
            even = 0.1 if len(first) != len(second) and (formula.adds_up or len(first) > 1) else 1
            yield from self._between(ours, theirs, share * weight * even, formula, build)

    def _side(self, formula: Formula, rows: Rows, other: Rows) -> float | None:
        """A row's own figure may be held against the average of several."""
        if formula.how == "total" and not formula.adds_up and len(rows) > len(other) == 1:
            means = (one for one in self._formulas if one.how == "average")
            ours = (one for one in means if one.columns[0] == formula.columns[0])
            return max(ours, key=lambda one: one.weight, default=formula).value(rows)
        return formula.value(rows)

    def _across_columns(self) -> Iterator[Reckoning]:
        """The change from one column to another, and the gap between a row's shares of each."""
        plain = [one for one in self._formulas if one.how == "total" and len(one.columns) == 1]
        for first, second in combinations(plain if self._kind in ("percent", "points") else (), 2):
            weight = 0.4 * self._fit(first) * self._fit(second)
            for rows, share in self._scopes.subjects.items():
                if share * weight < self._least:
                    continue
                ours, theirs = first.value(rows), second.value(rows)
                if ours and theirs and self._kind == "percent":
                    build = partial(self._candidate, first, rows, second, rows)
                    yield from self._between(ours, theirs, share * weight, first, build)

    def _shares(self, formula: Formula, weight: float) -> Iterator[Reckoning]:
        weight *= 0.02 if self._gap == 1 else 1
        for share, rows, whole in self._scopes.parts:
            if share * weight < self._least:
                break
            if (part := formula.value(rows)) and (total := formula.value(whole)):
                value, cells = 100 * part / total, formula.cells(rows) + formula.cells(whole)
                yield value, share * weight, partial(Candidate, value, "share", cells)

    def _between(
        self,
        ours: float,
        theirs: float,
        weight: float,
        formula: Formula,
        build: Callable[[float, Derivation], Candidate],
    ) -> Iterator[Reckoning]:
        low, high = sorted((ours, theirs), key=abs)
        gap, sign = abs(high - low), -1 if self._number.value < 0 else 1
        is_column = len(formula.columns) == 1 or formula.how == "average"
        found: list[tuple[float, float, Derivation]] = []
        if self._kind == "times":
            found = [(high / low, 1, "ratio")]
        elif self._kind == "plain":
            found = [(gap, self._gap, "difference"), (high / low, 0.003, "ratio")]
        elif self._kind == "points":
            found = [(gap * (formula.percent or 1), 1 if formula.percent else 0.3 * is_column, "difference")]
            if formula.adds_up and (whole := formula.value(formula.table.everything)):
                found.append((100 * gap / whole, 0.3, "difference"))
        else:
            # A rise is measured from the lower value.
            bases = [base for base, way in ((low, 1), (high, -1)) if self._way != -way]
            found = [(100 * gap / abs(base), self._gap / len(bases), "change") for base in bases]
            found.append((100 * low / high, 1 if self._is_of_another else 0.003, "share"))
            found.append((gap * formula.percent, self._gap * 0.02, "difference"))
        for value, share, how in found:
            if value and share:
                yield value * sign, weight * share, partial(build, value * sign, how)

    @staticmethod
    def _candidate(
        first: Formula, ours: Rows, second: Formula, theirs: Rows, value: float, how: Derivation
    ) -> Candidate:
        ends = first.candidate(ours), second.candidate(theirs)
        move = move_between(*ends) if how in ("difference", "change") else None
        return Candidate(value, how, ends[0].cells + ends[1].cells, move)
