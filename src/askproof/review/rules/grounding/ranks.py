"""Checks what an answer says is highest, lowest or next in line."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise, product
from operator import mul, truediv

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate
from askproof.review.rules.grounding.claims import Tests
from askproof.review.rules.grounding.combinations import PER_UNITS
from askproof.review.rules.grounding.name_runs import listed_with
from askproof.review.rules.grounding.prose import BLANK
from askproof.review.rules.grounding.row_names import RowName
from askproof.review.rules.grounding.superlatives import Subjects, Superlatives
from askproof.review.rules.grounding.table import Rows
from askproof.spec.display import show
from askproof.text.words import words

_MAX_SET_ASIDE = 200
_AMONG = re.compile(r"\b(?:of|among) (?:the|these|those|all) $")
_ITS_FIGURE = re.compile(
    rf"[a-z {BLANK}-]{{0,48}}?(?: \(|,? (?:at|with|averaging) |[,:] )(?:about |just |only )?"
)
# Less of a cost is "the most efficient".
_PRAISES = re.compile(r"(?:most|least) (?:\w+-)?\w+(?:ent|ive|ble|al)\b")
_SLOW_PERIOD = re.compile(r"slowest (?:day|week|month|quarter|year)\b")
_QUOTE = re.compile(r"\b(?:close|closing|price|index|nav)\b")
_SMALLEST = re.compile("smallest|least|weakest")


class Ranks(Superlatives):
    def tests(self) -> Tests:
        return (cues.HIGHEST, 1, self._extreme), (cues.LOWEST, -1, self._extreme)

    def _extreme(self, word: re.Match[str], sign: int) -> Iterator[str | None]:
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        if self._ranks_nothing(word, sign, clause):
            return
        if len(table.rows) == 1:
            yield from self._check_direction(word, sign)
            return
        subjects = [
            one for one in self._subjects(word, clause) if one[1] not in self._judged_by_change(word, clause)
        ]
        measure = self._measure(word, clause)
        columns = self._ranked_by(word, measure, clause)
        if not columns and _SLOW_PERIOD.match(word[0] + measure):
            # With no duration in the rows, the slowest month is the one with the least.
            sign, columns = -1, self._columns(clause)
        if not subjects or not columns:
            return
        if stray := self._figure_of_another(word, subjects):
            yield stray
            return
        # "The biggest drop", or "fell the most".
        verb = "" if measure.strip() else " ".join(sentence.words[clause.start : word.start()].split()[-2:])
        moving = bool(cues.RISE.search(measure + verb)) - bool(cues.FALL.search(measure + verb))
        if "improved" in verb:
            names = " ".join(word for at in columns for word in words(table.names[at]))
            if not self._is_merit(names) or cues.LESS_IS_BETTER.search(names):
                return
            moving = 1
        if not moving and self._is_by_its_move(word, sign, subjects, columns):
            yield None
        elif moving:
            yield from self._largest_move(word, sign * moving, subjects, columns)
        elif not _PRAISES.match(word[0] + measure) and (line := self._quoted_line(word, subjects)):
            yield from self._is_first(word, sign, subjects, [line], measure)
        elif columns_quoted := self._quoted_column(word, sign, subjects, measure):
            lines = [table.numbers(at, table.everything) for at in columns_quoted]
            yield from self._is_first(word, sign, subjects, lines, measure)
        elif self._is_of_ratio(measure) and not self._quotes_its_cell(word, measure):
            if " per " in measure or len(table.measures) == 2:
                yield from self._is_first(word, sign, subjects, self._derived(measure), measure)
        elif not cues.DIFFERENCE.match(sentence.words[word.end() : clause.stop].lstrip()):
            # In "members spend the most, $955", the figure tells the measure better than the nouns do.
            own = None if self._columns_in(measure) else self._its_figure(word)
            quoted = (
                [one.column for one in own.cells if one.table is table] if own and own.how == "cell" else []
            )
            columns = [*columns, *(at for at in quoted if at in table.measures)]
            yield from self._by_cells(word, sign, subjects, columns, measure)

    def _is_by_its_move(self, word: re.Match[str], sign: int, subjects: Subjects, columns: list[int]) -> bool:
        """A share's worst day is that of its largest fall, whatever its price was."""
        table = self._table
        is_quoted = all(_QUOTE.search(table.said(at)) for at in columns)
        if not (table.periods and is_quoted and cues.JUDGING.search(word[0])):
            return False
        verdicts = list(self._is_first(word, sign, subjects, self._moves(columns), " change"))
        return bool(verdicts) and not any(verdicts)

    def _its_figure(self, word: re.Match[str], *, is_strict: bool = False) -> Candidate | None:
        """The figure that comes with a superlative. One after "with" may be of something else."""
        sentence = self._sentence
        for trace in self._figures(range(word.end(), sentence.end))[:1]:
            link = _ITS_FIGURE.fullmatch(sentence.words, word.end(), trace.number.start)
            if link and re.search(r"\b(?:but|yet|while|and \w+s the)\b", link[0]):
                return None
            is_crowded = (
                link
                and BLANK in link[0]
                and sentence.names_in(self._table, range(sentence.clause(word.start()).start, word.start()))
            )
            if link and not is_crowded and not (is_strict and "with" in link[0]):
                return trace.fact
        return None

    def _quotes_its_cell(self, word: re.Match[str], measure: str) -> bool:
        """In "the top maths average (66.8)", the column is the average."""
        fact = self._its_figure(word, is_strict=True)
        return fact is not None and fact.how == "cell" and fact.cells[0].column in self._columns_in(measure)

    def _figure_of_another(self, word: re.Match[str], subjects: Subjects) -> str | None:
        """In "East has the highest yield, at 17%", the 17% must be worked out from East's cells."""
        table, fact = self._table, self._its_figure(word)
        if not fact or fact.how not in ("ratio", "share", "difference", "total") or len(subjects) != 1:
            return None
        rows = {cells.rows for cells in fact.cells if cells.table is table}
        ((said, ours, name),) = subjects
        if name and name in self._names and len(listed_with(name, self._sentence)) > 1:
            return None
        if not name or len(rows) != 1 or len(theirs := rows.pop()) != 1 or not ours.isdisjoint(theirs):
            return None
        if any(
            one.rows == theirs for one in self._sentence.names_in(table, self._sentence.clause(word.start()))
        ):
            return None
        return f"The answer ranks {said} wrongly ('{word[0]}'): the figure is that of {table.label(min(theirs))}."

    def _quoted_line(self, word: re.Match[str], subjects: Subjects) -> dict[int, float]:
        """In "the lowest rate (20%)", a figure worked out from two cells of the row tells what is ranked."""
        table, fact, rows = self._table, self._its_figure(word), subjects[0][1]
        if not fact or len(fact.cells) != 2 or len(table.labels) > 1:
            return {}
        is_own = all(one.table is table and one.rows == rows for one in fact.cells)
        if not is_own or self._left_out(word, "", self._sentence.clause(word.start())):
            return {}
        lines = [table.numbers(one.column, table.everything) for one in fact.cells]
        for (ours, theirs), way in product((lines, lines[::-1]), (truediv, mul)):
            line = {row: way(value, theirs[row]) for row, value in ours.items() if theirs.get(row)}
            own = line.get(min(rows), math.nan)
            if any(math.isclose(own * unit, fact.value) for unit in (0.01, *PER_UNITS)):
                return line
        return {}

    def _quoted_column(self, word: re.Match[str], sign: int, subjects: Subjects, measure: str) -> list[int]:
        """In "the smallest overrun, at 900", 900 tells the column, and may not be the very largest in it."""
        table, said, rows = self._table, word[0] + measure, subjects[0][1]
        is_size = cues.SIZE.search(said) or cues.FREQUENCY.search(said)
        unsure = (cues.JUDGING, cues.PLACING, cues.SPEED, cues.DERIVED, _PRAISES)
        if any(cue.search(said) for cue in unsure) or self._columns_in(measure) or len(table.labels) > 1:
            return []
        fact = self._its_figure(word, is_strict=not is_size)
        if not fact or fact.how != "cell" or (fact.cells[0].table, fact.cells[0].rows) != (table, rows):
            return []
        column = fact.cells[0].column
        values = table.numbers(column, table.everything).values()
        is_last = min(sign * one for one in values) == sign * table.total(column, rows)
        if is_last and 0 <= min(values) < max(values):
            return [column, *(table.counts if is_size else ())]
        return []

    def _by_cells(
        self, word: re.Match[str], sign: int, subjects: Subjects, columns: list[int], measure: str
    ) -> Iterator[str | None]:
        sentence, table = self._sentence, self._table
        clause = sentence.clause(word.start())
        if self._may_be_derived(word, measure, clause):
            firsts = {
                end(line, key=line.__getitem__) for line in self._derived("") if line for end in (min, max)
            }
            subjects = [one for one in subjects if one[1].isdisjoint(firsts)]
        reach = 16 if sentence.words.endswith(("from ", "from the "), 0, word.start()) else 10
        near = sentence.words[max(clause.start, word.start() - reach) : word.end() + 7]
        place = next((at for at, ordinal in enumerate(cues.ORDINALS, 2) if ordinal.search(near)), None)
        sizes = [one.number for one in self._figures(clause) if one.fact and not one.fact.cells]
        sizes = [one for one in sizes if not _AMONG.search(sentence.words, word.end(), one.start)]
        room = max(
            [
                len(subjects),
                *(int(one.value) for one in sizes if one.is_whole and one.value <= len(table.rows)),
            ]
        )
        if word[0].lower() == "most" and not sentence.words.endswith("the ", 0, word.start()):
            # "Most homes have 3 or 4 bedrooms."
            room += " or " in sentence.said(clause)
        room += self._left_out(word, measure, clause)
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

    def _moves(self, columns: list[int]) -> list[dict[int, float]]:
        """Each row's change, by amount and in proportion."""
        table = self._table
        steps = list(pairwise(table.timeline(table.everything)))
        changes = [at for at in table.measures if cues.CHANGE_COLUMN.search(table.said(at))]
        lines = [table.numbers(at, table.everything) for at in changes]
        moves = []
        if len(self._names) == 1 and len(steps) + 1 == len(table.rows):
            moves += [
                {min(new): (table.total(column, old), table.total(column, new)) for old, new in steps}
                for column in columns
                if column not in changes
            ]
        moves += [
            {row: (table.total(*old), table.total(*new)) for old, new in pairs for row in old[1] | new[1]}
            for pairs in table.before_and_after(columns)
        ]
        lines += [{row: new - old for row, (old, new) in ends.items()} for ends in moves]
        ratios = [{row: new / old - 1 for row, (old, new) in ends.items() if old > 0} for ends in moves]
        return lines + ratios

    def _largest_move(
        self, word: re.Match[str], sign: int, subjects: Subjects, columns: list[int]
    ) -> Iterator[str | None]:
        """ "The biggest jump came in May"."""
        lines = self._moves(columns)
        if not cues.LOWEST.search(word[0]) and not cues.SPEED.search(word[0]):
            yield from self._is_first(word, sign, subjects, lines, " change")
        elif _SMALLEST.match(word[0]) and len(subjects) == 1:
            # "The smallest rise" may leave out the falls, but it is not the largest of several rises.
            moves = [sorted((-sign * one, row) for row, one in line.items()) for line in lines]
            if moves and all(
                len(one) > 1 and one[-2][0] > 0 and one[-1][1] in subjects[0][1] for one in moves
            ):
                yield f"The answer ranks {subjects[0][0]} wrongly: its change is the largest, not the {word[0]}."

    def _is_first(
        self, word: re.Match[str], sign: int, subjects: Subjects, lines: list[dict[int, float]], measure: str
    ) -> Iterator[str | None]:
        clause = self._sentence.said_around(word.start())
        lines = list(filter(None, lines))
        if len(subjects) != 1 or not lines or any(one.search(clause) for one in cues.ORDINALS):
            return
        ((said, rows, _),) = subjects
        is_merit = cues.MERITS.search(measure.partition(" per ")[0]) and not cues.LESS_IS_BETTER.search(
            measure
        )
        ways = (sign, -sign) if cues.JUDGING.search(word[0]) and not is_merit else (sign,)
        firsts = [max(line, key=lambda row: way * line[row]) for line in lines for way in ways]
        first = self._table.label(firsts[0])
        wrong = f"The answer ranks {said} wrongly: the {word[0]}{measure.rstrip()} is that of {first}."
        yield wrong if rows.isdisjoint(firsts) else None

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

    def _ranks(self, rows: Rows, name: RowName | None, column: int, sign: int) -> Iterator[tuple[int, int]]:
        """The best and worst rank of the subject, under each valid interpretation."""
        table = self._table
        heading = self._sentence.heading.names_in(table) if self._sentence.heading else []
        scopes = [table.everything, *(one.rows for one in (*self._names, *heading) if rows < one.rows)]
        if aside := self._set_aside() - rows:
            scopes.append(table.everything - aside)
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

    def _set_aside(self) -> Rows:
        """Rows such as "Unknown", and a first or last period that the answer calls incomplete."""
        table = self._table
        line = table.timeline(table.everything)
        caveats = (one for one in self._sentence.others if cues.CAVEAT.search(one.text))
        named = {name.rows for one in caveats if one is not self._sentence for name in one.names_in(table)}
        rows = range(min(len(table.rows), _MAX_SET_ASIDE))
        return frozenset(row for row in rows if cues.NO_ONE.match(table.label(row).strip("("))).union(
            *(edge for edge in (*line[:1], *line[-1:]) if edge in named)
        )


def _places(value: float, among: list[float]) -> tuple[int, int]:
    above = [one for one in among if one > value]
    return len(set(above)) + 1 if above else 1, sum(one >= value for one in among)
