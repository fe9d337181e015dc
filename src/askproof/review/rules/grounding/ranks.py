"""Checks what an answer says is highest, lowest or next in line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.claims import Claims, Tests
from askproof.review.rules.grounding.owners import listed_with, narrowed
from askproof.review.rules.grounding.prose import BLANK
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.table import Rows, measure_words
from askproof.spec.display import show
from askproof.text.numerals import CARDINALS
from askproof.text.patterns import Cue
from askproof.text.words import STOP_WORDS, singular, words

_OBJECT_FOLLOWS = re.compile(rf"\s*(?:(?:the|that|of|both|in|for)\s+)*{BLANK}")
_EXTREME_COLUMN = {
    1: {"max", "maximum", "highest", "largest", "peak"},
    -1: {"min", "minimum", "lowest", "smallest"},
}
# "Below its peak" makes no claim of what is named beside it.
_REFERS_BACK = re.compile(
    r"\b(?:below|above|from|off|than|under|past|of|near|behind|trails?|versus|vs) (?:the|its|their|that|a) (?:\w+ )?$"
)
_PLACES_IT = re.compile(rf"(?: of [^\s,]+(?: [a-z]+)?)? (?:(?:came|was|is) )?(?:in|on|during) (?={BLANK})")
_LOCAL_PEAK = re.compile(
    r"(?:\b(?:a|another) \w+|morning|evening|afternoon|lunch\w*|midday|summer|winter|spring) $"
)
_PLAIN_NOUNS = frozenset(
    {
        "popular",
        "common",
        "frequent",
        "seller",
        "performer",
        "contributor",
        "earner",
        "far",
        "volume",
        "level",
        "spot",
        "place",
    }
)
_OF_PRICE = Cue("expensive|cheapest|priciest|costliest")
_MEASURED = re.compile(
    r"\b(?:highest|lowest|most|fewest|least|largest|smallest)((?: [a-z]+){1,3}?)(?=,| and | \()"
)
_JUDGES = Cue("cheapest|priciest|costliest|best|worst")
_THROUGH = re.compile(r"\s?[–-]\s?| through ")
_Subjects = list[tuple[str, Rows, RowName | None]]


class Ranks(Claims):
    def tests(self) -> Tests:
        return (cues.HIGHEST, 1, self._extreme), (cues.LOWEST, -1, self._extreme)

    def _extreme(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        text, after = sentence.said(clause), sentence.words[word.end() : clause.stop]
        compares = (cues.MORE.match(word[0]) or cues.LESS.match(word[0])) and _OBJECT_FOLLOWS.match(after)
        if compares or cues.VAGUE_RANK.search(text) or self._is_column_word(word, sign, after):
            return
        if word[0].lower().startswith("peak") and _LOCAL_PEAK.search(
            sentence.words, clause.start, word.start()
        ):
            return
        if len(table.rows) == 1:
            yield from self._check_direction(word, sign)
            return
        subjects = self._subjects(word, clause)
        measure = re.split(rf"[{BLANK}(,\d$]| (?:in|at|on|with|but|and|is|was|are|were) ", after)[0][:40]
        if not measure.strip() and (
            earlier := list(_MEASURED.finditer(sentence.words, sentence.start, word.start()))
        ):
            # "A has the highest cost per click, and B the lowest."
            measure = earlier[-1][1]
        if (
            _OF_PRICE.search(word[0] + measure)
            and " per " not in measure
            and self._columns_in("price cost fare fee")
        ):
            measure = " price cost fare fee"
        columns = self._columns_in(measure) or self._columns(clause)
        if cues.SPEED.search(word[0]):
            columns = [at for at in table.measures if cues.DURATION.search(" ".join(words(table.names[at])))]
        if not subjects or not columns:
            return
        # "The biggest drop", or "fell the most".
        verb = "" if measure.strip() else " ".join(sentence.words[clause.start : word.start()].split()[-2:])
        if moving := bool(cues.RISE.search(measure + verb)) - bool(cues.FALL.search(measure + verb)):
            yield from self._largest_move(word, sign * moving, subjects, columns)
            return
        if self._is_of_ratio(measure) and " per " in measure:
            yield from self._is_first(word, sign, subjects, self._derived(measure), measure)
            return
        if cues.DIFFERENCE.match(after.lstrip()) or self._is_of_ratio(measure):
            return
        if self._may_be_derived(word, measure, clause):
            firsts = {
                end(line, key=line.__getitem__) for line in self._derived("") if line for end in (min, max)
            }
            subjects = [one for one in subjects if one[1].isdisjoint(firsts)]
        near = sentence.words[max(clause.start, word.start() - 10) : word.end() + 7]
        place = next((at for at, ordinal in enumerate(cues.ORDINALS, 2) if ordinal.search(near)), None)
        sizes = [one.number for one in self._figures(clause) if one.fact and not one.fact.cells]
        room = max([len(subjects), *(int(one.value) for one in sizes if one.is_whole)])
        if place and re.match("is|was", word[0]):
            subjects = subjects[-1:]
        for said, rows, name in subjects:
            ranks = [
                rank
                for column in columns
                for way in self._ways(word[0], sign, column)
                for rank in self._ranks(rows, name, column, way)
            ]
            if not ranks or not table.numbers(columns[0], table.everything):
                continue
            if any(first <= place <= last if place else first <= room for first, last in ranks):
                yield None
            else:
                values = table.numbers(columns[0], table.everything)
                best = max(values, key=lambda row: sign * values[row])
                end = "highest" if sign > 0 else "lowest"
                yield (
                    f"The answer ranks {said} wrongly ('{near.replace(BLANK, '').strip() if place else word[0]}'): "
                    f"it is number {ranks[0][0]} from the {end} {table.names[columns[0]]}, "
                    f"which is that of {table.label(best)} ({show(table.rows[best][columns[0]])})."
                )

    def _may_be_derived(self, word: re.Match[str], measure: str, clause: range) -> bool:
        """Whether it may rank by something that no column holds: "the largest overrun", "the most efficient"."""
        table = self._table
        if len(table.measures) < 2 or self._columns_in(measure):
            return False
        known = measure_words(" ".join([self._question, *table.names]))
        own = any(one.fact and one.fact.how == "cell" for one in self._figures(clause))
        unknown = measure_words(measure) - known - STOP_WORDS - _PLAIN_NOUNS - CARDINALS.keys()
        judges = _JUDGES.search(word[0]) and self._is_of_ratio("per")
        return not own and bool(unknown or judges or self._quotes_derived())

    def _largest_move(
        self, word: re.Match[str], sign: int, subjects: _Subjects, columns: list[int]
    ) -> Iterator[str | None]:
        """ "The biggest jump came in May", by amount or in proportion."""
        table = self._table
        steps = list(pairwise(table.timeline(table.everything)))
        changes = [at for at in table.measures if cues.CHANGE_COLUMN.search(" ".join(words(table.names[at])))]
        lines = [table.numbers(at, table.everything) for at in changes]
        if len(self._names) == 1 and len(steps) + 1 == len(table.rows):
            for column in (at for at in columns if at not in changes):
                ends = {min(new): (table.total(column, old), table.total(column, new)) for old, new in steps}
                lines.append({row: new - old for row, (old, new) in ends.items()})
                lines.append({row: new / old for row, (old, new) in ends.items() if old > 0})
        for pairs in table.before_and_after(columns):
            ends = {
                row: (table.total(*old), table.total(*new)) for old, new in pairs for row in old[1] | new[1]
            }
            lines.append({row: new - old for row, (old, new) in ends.items()})
            lines.append({row: new / old for row, (old, new) in ends.items() if old > 0})
        if not cues.LOWEST.search(word[0]) and not cues.SPEED.search(word[0]):
            yield from self._is_first(word, sign, subjects, lines, " change")

    def _is_first(
        self, word: re.Match[str], sign: int, subjects: _Subjects, lines: list[dict[int, float]], measure: str
    ) -> Iterator[str | None]:
        clause = self._sentence.said(self._sentence.clause(word.start()))
        lines = list(filter(None, lines))
        if len(subjects) != 1 or not lines or any(one.search(clause) for one in cues.ORDINALS):
            return
        ((said, rows, _),) = subjects
        ways = (sign, -sign) if cues.JUDGING.search(word[0]) else (sign,)
        firsts = [max(line, key=lambda row: way * line[row]) for line in lines for way in ways]
        first = self._table.label(firsts[0])
        wrong = f"The answer ranks {said} wrongly: the {word[0]}{measure.rstrip()} is that of {first}."
        yield wrong if rows.isdisjoint(firsts) else None

    def _is_column_word(self, word: re.Match[str], sign: int, after: str) -> bool:
        """In "the highest price in the West", with a column `max_price`, nothing is ranked."""
        following = set(map(singular, words(after)[:3]))
        if any(
            self._table.column_words(at) & following for at in self._table.ids if at not in self._table.keys
        ):
            return True
        for name in self._table.names:
            parts = set(map(singular, words(name)))
            if word[0].lower() in parts or (not word[0].isascii() and word[0] in name):
                return True
            if parts & _EXTREME_COLUMN[sign] and (parts & following or word[0].lower().endswith("imum")):
                return True
        return word[0].lower().endswith("imum") and word[0].lower()[:3] in self._question.lower()

    def _check_direction(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        """Checks a superlative about a single row against the direction that the question asked for."""
        same, opposite = (cues.HIGHEST, cues.LOWEST)[::sign]
        asked = opposite.search(self._question)
        vague = any(
            cue.search(one[0]) for cue in (cues.JUDGING, cues.PLACING) for one in (word, asked) if one
        )
        blunt = (
            asked
            and (not vague or not cues.PLACING.search(word[0]))
            and asked[0].lower() not in ("most", "least")
        )
        if (
            asked
            and (blunt or not vague)
            and not same.search(self._question)
            and not opposite.search(self._sentence.text)
        ):
            yield f"The answer says '{word[0]}' of the row that was found for '{asked[0]}'."

    def _subjects(self, word: re.Match[str], clause: range) -> _Subjects:
        """The subject of a superlative: names in its clause, else a figure there, else the previous name."""
        sentence, table = self._sentence, self._table
        stop = next(
            (one.start() for one in cues.FOLLOWED.finditer(sentence.words, word.end(), clause.stop)),
            clause.stop,
        )
        names = sentence.names_in(table, range(clause.start, stop))
        placed = _PLACES_IT.match(sentence.words, word.end(), stop)
        when = [
            name for name in names if placed and name.start == placed.end() and name.column in table.periods
        ]
        if when and len(when[0].rows) == 1:
            names = [name for name in names if name.start >= when[0].start or name.column != when[0].column]
        elif _REFERS_BACK.search(sentence.words, clause.start, word.start()):
            return []
        if not names:
            for trace in self._figures(clause):
                if trace.fact and trace.fact.how == "cell" and trace.fact.cells[0].table is table:
                    said = self._answer[trace.number.start : trace.number.end]
                    return [(said, trace.fact.cells[0].rows, None)]
            before = [name for name in self._names if name.start < clause.start]
            later = [name for name in self._names if name.start >= clause.stop]
            continues = len(sentence.words[clause.start : word.start()].split()) <= 4
            bare = later and not sentence.words[clause.stop : later[0].start].strip(" ,，")
            names = before[-1:] if before and continues else later[:1] if bare and not before else []
        if not names:
            return []
        earlier = [name for name in names if name.start < word.start()]
        nearest = earlier[-1] if earlier else names[0]
        if any(_THROUGH.fullmatch(sentence.words, one.end, other.start) for one, other in pairwise(names)):
            return []
        others = [name for name in self._names if name.column != nearest.column and name.start < clause.stop]
        others.sort(key=lambda name: abs(name.start - word.start()))
        run = [name for name in listed_with(nearest, sentence) if name.start in clause or name is nearest]
        return [(self._said(name), narrowed([name, *others]), name) for name in run]

    def _ranks(self, rows: Rows, name: RowName | None, column: int, sign: int) -> Iterator[tuple[int, int]]:
        """The best and worst rank of the subject, under each valid interpretation."""
        table = self._table
        heading = self._sentence.heading.names_in(table) if self._sentence.heading else []
        scopes = [table.everything, *(one.rows for one in (*self._names, *heading) if rows < one.rows)]
        if len(table.labels) > 1 and cues.EVERY.search(self._sentence.text + self._question):
            scopes += [group for at in table.labels for group in table.groups(at).values() if rows < group]
        spans = table.spans_like(rows) if name and name.column in table.periods and len(rows) > 1 else []
        if len(spans) > 1 and len(table.labels) == 1:
            means = [sign * table.total(column, one) / len(one) for one in spans]
            yield _places(means[spans.index(rows)], means)
            yield _places(
                sign * table.total(column, rows), [sign * table.total(column, one) for one in spans]
            )
            if re.search(r"(?i)quarter|year", self._sentence.text.replace("of the year", "")):
                return
        for scope in scopes:
            values = table.numbers(column, scope)
            ours = [sign * values[row] for row in rows if row in values]
            if ours:
                yield _places(max(ours), [sign * value for value in values.values()])
            if name and len(name.rows) > 1:
                totals = [
                    sign * table.total(column, group) for group in table.groups(name.column, scope).values()
                ]
                yield _places(sign * table.total(column, name.rows & scope), totals)


def _places(value: float, among: list[float]) -> tuple[int, int]:
    above = [one for one in among if one > value]
    return len(set(above)) + 1 if above else 1, sum(one >= value for one in among)
