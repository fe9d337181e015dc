"""The sets of rows that a figure may be worked out over, each with a weight for how likely it is to be meant."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, pairwise, product

from askproof.review.rules.grounding import cues
from askproof.review.rules.grounding.candidates import Candidate
from askproof.review.rules.grounding.name_runs import listed_with, narrowed
from askproof.review.rules.grounding.owners import Owner
from askproof.review.rules.grounding.prose import BLANK, Sentence
from askproof.review.rules.grounding.table import ResultTable, Rows, measure_words
from askproof.review.rules.grounding.wording import is_overall
from askproof.text.patterns import Cue
from askproof.text.quantities import Quantity
from askproof.text.words import STOP_WORDS

_MAX_ROWS = 40
_MAX_RUN_ROWS = 24
_MAX_SUBSET_ROWS = 8
_MAX_PAIRED = 48
_MAX_NAMES = 8
_JOINS = Cue(
    rf"together|plus|combined?|collective\w*|joint\w*|both|between them|adding|including|counting|each|apiece"
    rf"|(?:or|and) {BLANK}+|{BLANK}+ (?:or|and)",
    "[合共]|加起来",
)
_OF_ALL = Cue(
    r"total\w*|overall|averag\w*|mean|median|typical\w*|all|across|whole|\w+wide|than|versus|vs|against|in line"
    r"|team|company|firm|our|your"
)
_LEAVES_OUT = Cue(r"exclud\w+|without|ignor\w+|leav\w+ out|aside|among|of (?:those|these|the two|which)")


class RowSets:
    """The sets that a result suggests by itself, whatever is said of it."""

    def __init__(self, table: ResultTable) -> None:
        self.table = table
        self.singles = [frozenset({row}) for row in range(min(len(table.rows), _MAX_ROWS))]
        self.timeline = table.timeline(table.everything)
        self._shared = {table.everything: table.everything}

    def shared(self, rows: Rows) -> Rows:
        """One object for equal sets, since comparing two large ones at each look-up is slow."""
        return self._shared.setdefault(rows, rows)

    @cached_property
    def groups(self) -> list[list[Rows]]:
        """The rows of each label, year or quarter."""
        table = self.table
        found = [list(table.groups(at).values())[:_MAX_ROWS] for at in table.labels[:3]]
        return [one for one in (*found, *table.spans) if 1 < len(one) < len(table.rows)]

    @cached_property
    def by_word(self) -> dict[str, Rows]:
        """Rows whose labels share a word, as Closed Won and Closed Lost do."""
        found: dict[str, set[int]] = defaultdict(set)
        for row in range(len(self.singles)):
            for word in measure_words(self.table.label(row)) - STOP_WORDS:
                found[word].add(row)
        weekend = set[int]().union(*(found.get(day, ()) for day in ("sat", "saturday", "sun", "sunday")))
        if weekend:
            found |= {"weekend": weekend, "weekday": set(self.table.everything - weekend)}
        return {word: frozenset(rows) for word, rows in found.items() if word.isalpha()}

    @cached_property
    def known(self) -> Rows:
        """All but rows such as "Unknown"."""
        rows = range(len(self.singles))
        return self.table.everything - {
            at for at in rows if cues.NO_ONE.match(self.table.label(at).strip("("))
        }

    @cached_property
    def rankings(self) -> list[list[int]]:
        lines = (self.table.numbers(at, self.table.everything) for at in self.table.measures[:3])
        return [sorted(line, key=line.__getitem__) for line in lines if line]

    @cached_property
    def unnamed(self) -> dict[Rows, float]:
        table, size = self.table, len(self.singles)
        ends = [one for at in range(2, min(size, 13)) for one in (range(at), range(len(table.rows))[-at:])]
        runs = [range(at, end + 1) for at, end in combinations(range(min(size, _MAX_RUN_ROWS)), 2)]
        few = range(2, size if size <= _MAX_SUBSET_ROWS else 0)
        kinds: list[tuple[float, Sequence[Sequence[int] | Rows]]] = [
            (1, self.singles),
            (0.3, [[line[end]] for line in self.rankings for end in (0, -1)]),
            (0.2, [*self.timeline[:1], *self.timeline[-1:]]),
            *((0.6, one) for one in self.groups),
            (0.3, [rows for rows in self.by_word.values() if len(rows) > 1]),
            (0.6, ends),
            (0.2, runs),
            (0.2, [one for many in few for one in combinations(range(size), many)]),
        ]
        weights: dict[Rows, float] = defaultdict(float)
        for weight, sets in kinds:
            for rows in sets:
                weights[self.shared(frozenset(rows))] += weight / max(len(sets), 2)
        return weights

    @cached_property
    def neighbours(self) -> dict[frozenset[Rows], float]:
        """Pairs that are compared with no word said: a period and the next, the two ends, two rows of a group."""
        lines = [self.timeline, *([frozenset({row}) for row in line] for line in self.rankings)]
        lines += [self.table.timeline(rows) for group in self.groups for rows in group]
        lines += self.groups
        weights: dict[frozenset[Rows], float] = defaultdict(float)
        for line in (one for one in lines if len(one) > 1):
            weights[frozenset(map(self.shared, (line[0], line[-1])))] += 3
            for pair in pairwise(line[-_MAX_ROWS:]):
                weights[frozenset(map(self.shared, pair))] += 2
        for rows in (rows for group in self.groups for rows in group if len(rows) <= 4):
            for first, second in combinations(rows, 2):
                weights[frozenset((frozenset({first}), frozenset({second})))] += 2
        return weights


class Scopes:
    """The sets for one figure. `cited` are the figures of its sentence that have been traced."""

    def __init__(
        self,
        sets: RowSets,
        number: Quantity,
        sentence: Sentence,
        owner: Owner | None,
        cited: Sequence[Candidate],
    ) -> None:
        self._sets = sets
        self._table = sets.table
        self._number = number
        self._sentence = sentence
        self._owner = owner
        self._cited = cited

    @cached_property
    def any_side(self) -> dict[Rows, float]:
        """What the figure may be of, or be measured against."""
        weights: dict[Rows, float] = defaultdict(float)
        # The more names a sentence gives, the less it is of rows that it does not name.
        unsaid = 0.3 ** min(len({name.rows for name in self._sentence.names_in(self._table)}), 2)
        for rows, weight in self._sets.unnamed.items():
            weights[rows] += weight * unsaid
        for weight, rows in self._spoken_of():
            weights[self._sets.shared(rows)] += weight
        weights.pop(frozenset(), None)
        return weights

    @cached_property
    def subjects(self) -> dict[Rows, float]:
        """What the figure may be of. Where it is surely said of some rows, it is hardly of others."""
        owner = self._owner
        clause = self._sentence.said_around(self._number.start)
        if is_overall(self._number, self._sentence):
            wholes = (self._table.everything, self._sets.known)
            return {rows: weight * (1 if rows in wholes else 0.03) for rows, weight in self.any_side.items()}
        if not owner or not owner.firm:
            return self.any_side
        is_joint = _JOINS.search(self._sentence.text) or cues.REST.search(clause)
        stray = 0.002 if owner.is_label else 0.3 if cues.REST.search(clause) else 0.03
        wider = 1 if is_joint and not self._sentence.header else 0.005 if owner.is_label else 0.1
        names = self._sentence.names_in(self._table)
        is_sequel = owner.names[0].start not in self._sentence.clause(self._number.start)
        if is_sequel and len({name.rows for name in names}) > 1:
            # "A won 5 and B won 3, a rate of 62%" may be of either.
            stray, wider = 0.3, max(wider, 0.3)
        weights = {
            rows: weight * (1 if rows <= owner.rows else stray if rows.isdisjoint(owner.rows) else wider)
            for rows, weight in self.any_side.items()
        }
        if _OF_ALL.search(clause) and not owner.is_label:
            weights[self._table.everything] = self.any_side[self._table.everything]
        return weights

    @cached_property
    def parts(self) -> list[tuple[float, Rows, Rows]]:
        """A set, and a larger one that it may be given as a share of, likeliest first."""
        sets, sides = self._sets, self.any_side
        leaves_out = _LEAVES_OUT.search(self._sentence.text) or "rate" in self._sentence.lead_in(
            self._number.start
        )
        narrower = 0.7 if leaves_out else 0.01
        wholes = {rows: narrower * weight for rows, weight in sides.items() if weight > 0.05}
        for rows in (*(one for group in sets.groups for one in group), *sets.by_word.values()):
            wholes[rows] = max(0.7 * sides.get(rows, 0), 0.3)
        for rows in sets.singles if leaves_out and len(sets.singles) <= _MAX_SUBSET_ROWS else ():
            wholes.setdefault(self._table.everything - rows, 0.3)
        wholes |= {sets.known: 0.5, self._table.everything: 1.5}
        found = [
            (weight * share, rows, whole)
            for whole, share in wholes.items()
            for rows, weight in self.subjects.items()
            if rows < whole
        ]
        return sorted(found, key=lambda one: -one[0])

    @cached_property
    def pairs(self) -> list[tuple[float, Rows, Rows]]:
        """Two sets that may be compared, likeliest first."""
        sides, subjects, neighbours = self.any_side, self.subjects, self._sets.neighbours
        likely = sorted(sides, key=sides.__getitem__, reverse=True)[:_MAX_PAIRED]
        # A cell of a table compares its row with no other than the one before.
        apart = 0.05 if self._sentence.header else 1
        order = {rows: (len(rows), min(rows), at) for at, rows in enumerate(sides)}
        found = []
        for pair in {*map(frozenset, combinations(likely, 2)), *neighbours}:
            if len(pair) < 2 or not all(rows in order for rows in pair):
                continue
            first, second = sorted(pair, key=order.__getitem__)
            is_against_all = len(second) == len(self._table.rows)
            if is_against_all or first.isdisjoint(second):
                weight = max(subjects[first] * sides[second], subjects[second] * sides[first])
                found.append((weight * (apart + neighbours.get(pair, 0)), first, second))
        return sorted(found, key=lambda one: (-one[0], order[one[1]], order[one[2]]))

    def _spoken_of(self) -> Iterator[tuple[float, Rows]]:
        table, sentence, owner = self._table, self._sentence, self._owner
        yield 0.7, table.everything
        if self._sets.known != table.everything:
            yield 0.5, self._sets.known
        if owner:
            yield 1.5 if owner.firm else 0.7, owner.rows
        names = sentence.names_in(table)[:_MAX_NAMES]
        for name in (
            (*names, *(sentence.previous.names_in(table)[:2] if sentence.previous else ()))
            if len(table.labels) > 1
            else ()
        ):
            # One cell of a label that has several, such as its first year's.
            yield from ((0.6 / len(name.rows), frozenset({row})) for row in sorted(name.rows)[:_MAX_ROWS])
        rest = 0.5 if cues.REST.search(sentence.text) else 0.03
        together = 1 if cues.TOGETHER.search(sentence.text) else 0.3
        yield from ((0.5, rows) for rows in dict.fromkeys(name.rows for name in names))
        crossed = (narrowed([a, b]) for a, b in combinations(names, 2) if a.column != b.column)
        yield from ((0.5, rows) for rows in dict.fromkeys(crossed))
        above = sentence.header.names_in(table) if sentence.header and owner else []
        yield from ((0.5, name.rows & owner.rows) for name in above if owner)
        clause = sentence.clause(self._number.start)
        so_far = [one for one in names if one.start < clause.stop]
        here = [one for one in so_far if one.start in clause]
        runs = [
            [name.rows for name in run]
            for run in (so_far, here, *(listed_with(one, sentence) for one in names))
        ]
        quoted = [cells.rows for one in self._cited for cells in one.cells if cells.table is table]
        quoted = [rows for rows in dict.fromkeys(quoted) if rows != table.everything][:4]
        yield from ((0.7, rows) for rows in quoted)
        for rows in dict.fromkeys(frozenset[int]().union(*run) for run in (*runs, quoted) if run):
            yield from ((together, rows), (rest, table.everything - rows))
        yield from ((0.1, a | b) for a, b in combinations(dict.fromkeys([*quoted, *runs[0]]), 2))
        said = measure_words(sentence.text)
        for rows in dict.fromkeys(rows for word, rows in self._sets.by_word.items() if word in said):
            yield from ((0.5, rows), (0.05, table.everything - rows))
        earlier = sentence.previous.names_in(table)[:_MAX_NAMES] if sentence.previous else []
        yield from (
            (0.1 if names[1:] else 0.3, rows) for rows in dict.fromkeys(name.rows for name in earlier)
        )
        if earlier:
            rows = frozenset[int]().union(*(name.rows for name in (*earlier, *so_far)))
            yield from ((together / 3, rows), (rest / 2, table.everything - rows))
        sizes = {
            int(one.value) for one in sentence.numbers if one.is_whole and 1 < one.value < len(table.rows)
        }
        for size, line in product(sorted(sizes)[:3], self._sets.rankings[:2]):
            for rows in map(frozenset, (line[:size], line[-size:])):
                yield from ((0.3, rows), (rest / 2, table.everything - rows))
        yield from ((1, rows) for rows in self._numbered())
        if cues.YEAR_ON_YEAR.search(sentence.text):
            yield from ((0.7, table.year_before(rows)) for rows in runs[0] or self._sets.timeline[-1:])

    def _numbered(self) -> Iterator[Rows]:
        """Rows whose labels are numbers, by those of the clause: "a 4 or 5", "three or more"."""
        table, clause = self._table, self._sentence.clause(self._number.start)
        said = [one for one in self._sentence.numbers if one.start in clause and one is not self._number]
        for labels in (table.numbers(at, table.everything) for at in table.ids if at not in table.keys):
            yield frozenset(row for row, at in labels.items() if any(one.value == at for one in said))
            for one, least in product((one for one in said if one.bound), (0, 1e-9)):
                yield frozenset(row for row, at in labels.items() if (at - one.value) * one.bound >= least)
