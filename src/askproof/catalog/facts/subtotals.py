"""Subtotals that only their codes mark, as account 1000 above 1100 and 1200.

The codes' spelling proposes a tree, and the figures must bear it out. A table is scanned only if its sample does.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from heapq import nlargest
from math import comb, gcd, log, sqrt

from askproof.catalog.facts.code_trees import Tree, are_codes, may_be_whole, trees
from askproof.catalog.facts.model import Totals
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.sums import HINT, PROOF, in_cents
from askproof.catalog.facts.table import Sample, Table
from askproof.spec.requests import Group, Metric
from askproof.spec.values import Value

_MAX_CODES = 10_000
# More codes than this, each on one row, number those rows if they follow one another or each has its date.
_SERIAL = 100
_NEIGHBOURS = 60
_MOSTLY = 0.75
_ROUNDING = 0.01
# That each code which is spelled like a heading adds up is a hint in itself, however round the figures.
_SPELLED_AS_HEADINGS = 0.05
_SMALL_COUNT = in_cents(100)

# A figure's number, and a setting such as a year.
Cell = tuple[int, Hashable]


@dataclass(frozen=True)
class _Figures:
    """Each code's cells, in cents. `steps` are what each figure is rounded to, and a cell sums up `rows`."""

    cells: dict[str, dict[Cell, int]]
    steps: Sequence[int]
    rows: Counter[str] = field(default_factory=Counter)

    def beside(self, parent: str, parts: Sequence[str]) -> Iterator[tuple[Cell, int, list[int]]]:
        """Each of a parent's figures, with those of its parts in the same cell."""
        found = defaultdict(list)
        for part in parts:
            for cell, value in self.cells[part].items():
                found[cell].append(value)
        return ((cell, value, found[cell]) for cell, value in self.cells[parent].items())


@dataclass(frozen=True)
class _Match:
    """`chance` is a logarithm. A `full` match holds in every cell of a figure, and an `exact` one with no rounding."""

    chance: float
    full: bool
    exact: bool


def subtotals(table: Table, code: str, figures: Sequence[str]) -> Totals | None:
    sample = table.sample
    if _numbers_rows(table, code) or not are_codes({*map(str, sample.present(code))}):
        return None
    labels = [None if one is None else str(one) for one in sample[code]]
    columns = [[*map(in_cents, sample[one])] for one in figures]
    means = _means(labels, columns)
    settings = _settings(sample, code, figures) if _may_hold_tree(means) else None
    if settings is None:
        return None
    likely = [tree for tree in _trees(means[0]) if any(_has_large_parent(tree, one) for one in means)]
    seen = _Figures({one: {} for one in means[0]}, [gcd(*one) or 1 for one in columns])
    for setting, rows in sample.groups(*settings).items():
        for row in rows:
            if (label := labels[row]) is not None:
                seen.cells[label] |= {(at, setting): one[row] for at, one in enumerate(columns) if one[row]}
    found = _likeliest(table, code, likely, seen)
    if sample.complete:
        return found
    # The first rows may hold only some of a parent's parts.
    if not found and not any(_covers(seen, *branch, least=5) for tree in likely for branch in tree.items()):
        return None
    whole = _scanned(table, code, figures, seen.steps)
    confirmed = whole and _likeliest(table, code, _trees(_sizes(whole)), whole)
    return confirmed or (found and replace(found, standing="suggested"))


def _numbers_rows(table: Table, code: str) -> bool:
    sample = table.sample
    values = set(sample.present(code))
    if len(values) < 3:
        return True
    if len(values) < sample.size or sample.size <= _SERIAL:
        return False
    if table.type(code) == "integer" and max(values) - min(values) < 1.1 * sample.size:
        return True
    return any(role(table, one) == "date" and sample.distinct(one) > 1 for one in sample.columns)


def _means(labels: Sequence[str | None], columns: Sequence[Sequence[int]]) -> list[dict[str, float]]:
    counts, found = Counter(labels), []
    for column in columns:
        means = {one: 0.0 for one in counts if one is not None}
        for label, value in zip(labels, column, strict=True):
            if label is not None:
                means[label] += value / counts[label]
        found.append(means)
    return found


def _may_hold_tree(means: Sequence[dict[str, float]]) -> bool:
    """A quick test, which most identifiers fail. Of many codes, one of the largest must be above its neighbours."""
    labels = sorted(means[0])
    if len(labels) <= 2 * _NEIGHBOURS:
        return any(_has_large_parent(tree, one) for tree in _trees(means[0]) for one in means)
    for largest in nlargest(2, labels, key=lambda one: abs(means[0][one])):
        at = labels.index(largest)
        near = {one: means[0][one] for one in labels[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS]}
        if any(_has_large_parent({largest: tree.get(largest, [])}, near) for tree in _trees(near)):
            return True
    return False


def _sizes(figures: _Figures) -> dict[str, float]:
    return {label: sum(cells.values()) for label, cells in figures.cells.items()}


def _trees(sizes: dict[str, float]) -> list[Tree]:
    return list(trees(sizes, max(filter(may_be_whole, sizes), key=lambda one: abs(sizes[one]), default=None)))


def _has_large_parent(tree: Tree, means: dict[str, float]) -> bool:
    return any(
        len(parts) > 1 and abs(means[parent]) >= _MOSTLY * abs(sum(map(means.__getitem__, parts))) > 0
        for parent, parts in tree.items()
    )


def _settings(sample: Sample, code: str, figures: Sequence[str]) -> list[str] | None:
    """The fewest fields, such as a year, in each of whose values a code has one row. None for a log of events."""
    codes = sample.distinct(code)
    if codes == sample.size:
        return []
    sizes = {one: sample.distinct(one) for one in sample.columns if one != code and one not in figures}
    kept = [one for one in sizes if 2 * sizes[one] <= sample.size and sample.distinct(code, one) > codes]
    coded = [at for at, one in enumerate(sample[code]) if one is not None]

    def is_enough(fields: Sequence[str]) -> bool:
        rows = list(zip(*(sample[one] for one in (code, *fields)), strict=True))
        return len({rows[at] for at in coded}) == len(coded)

    if not is_enough(kept):
        return None
    for one in sorted(kept, key=lambda one: -sizes[one]):
        if is_enough(rest := [each for each in kept if each != one]):
            kept = rest
    return kept if not kept or 2 * sample.distinct(*kept) <= sample.size else None


def _scanned(table: Table, code: str, figures: Sequence[str], steps: Sequence[int]) -> _Figures | None:
    sums = (Metric(metric=table.column(one), aggregation="sum") for one in figures)
    rows: Sequence[Sequence[Value]] = table.query(
        group_by=(Group(column=table.column(code)),),
        metrics=(Metric(aggregation="count"), *sums),
        limit=_MAX_CODES,
    )
    if not 0 < len(rows) < _MAX_CODES:
        return None
    found = _Figures({}, steps)
    for label, count, *values in (one for one in rows if one[0] is not None):
        cents = enumerate(map(in_cents, values))
        found.cells[str(label)] = {(at, None): one for at, one in cents if one}
        found.rows[str(label)] = count
    return found


def _likeliest(table: Table, code: str, candidates: Sequence[Tree], figures: _Figures) -> Totals | None:
    found = (one for tree in candidates if (one := _judge(table, code, tree, figures)))
    return min(found, key=lambda one: (one[0], -len(one[1].values)), default=(0, None))[1]


def _judge(table: Table, code: str, tree: Tree, figures: _Figures) -> tuple[float, Totals] | None:
    """The totals of a tree, after the logarithm of the chance that unrelated figures would add up so."""
    matches, doubtful, ordinary = _walk(tree, figures)
    parents = {one for one in tree if figures.cells[one]} - ordinary
    tried = len(parents)
    if 2 * len(matches) < tried:
        # Among many codes that do not add up, each that does must be beyond chance by itself.
        matches = {label: one for label, one in matches.items() if one.chance + log(tried) < log(PROOF)}
        doubtful = set()
    if not matches:
        return None
    # A code above totals is hardly an ordinary one.
    doubtful |= {one for one in parents - matches.keys() if not matches.keys().isdisjoint(tree[one])}
    chance = sum(one.chance for one in matches.values()) + log(comb(tried, len(matches)))
    are_headings = len(matches) == tried and any(
        len(one) > 1 and max(map(abs, figures.cells[one].values())) >= _SMALL_COUNT for one in matches
    )
    if chance + log(_SPELLED_AS_HEADINGS) * are_headings >= log(HINT):
        return None
    is_full = not doubtful and all(one.full for one in matches.values())
    values = tuple(sorted({*matches, *doubtful}))
    # Where the parts were rounded or some are withheld, the row above them all has the better figure.
    tops = figures.cells.keys() - {one for parts in tree.values() for one in parts}
    is_exact = is_full and all(one.exact for one in matches.values())
    whole = tops.pop() if len(tops) == 1 and tops <= {*values} and not is_exact else None
    is_proven = is_full and chance < log(PROOF)
    return chance, Totals(table.source, code, "proven" if is_proven else "suggested", values, whole)


def _walk(tree: Tree, figures: _Figures) -> tuple[dict[str, _Match], set[str], set[str]]:
    """The parents that equal their parts; those that exceed them; and those that a total above shows to be none."""
    matches: dict[str, _Match] = {}
    doubtful: set[str] = set()
    ordinary: set[str] = set()

    def parts_of(parent: str, closed: set[str]) -> Iterator[str]:
        """The codes under an ordinary one count beside it, as region 11 does beside 10."""
        for one in tree[parent]:
            yield one
            if one in tree and one not in matches and one not in closed:
                yield from parts_of(one, closed)

    for parent in tree:
        readings = [[*parts_of(parent, doubtful)], [*parts_of(parent, set())]]
        for parts in readings[: 1 + (readings[0] != readings[1])]:
            if match := _match(figures, parent, parts):
                matches[parent] = match
                ordinary |= {one for one in parts if one in tree and tree[one][0] in parts}
                break
        else:
            if _covers(figures, parent, readings[0]):
                doubtful.add(parent)
    return matches, doubtful - ordinary, ordinary - matches.keys()


def _covers(figures: _Figures, parent: str, parts: Sequence[str], least: int = 1) -> bool:
    """Whether a parent holds as much as its parts, as a total does some of whose parts are not listed."""
    held = [abs(own) >= abs(sum(others)) for _, own, others in figures.beside(parent, parts) if others]
    return len(held) >= least and sum(held) >= _MOSTLY * len(held)


def _match(figures: _Figures, parent: str, parts: Sequence[str]) -> _Match | None:
    """None unless the parts add up to the parent in half the cells of some figure."""
    cells: Counter[int] = Counter()
    agreeing: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
    rows = sum(figures.rows[one] for one in (parent, *parts))
    for (figure, _), own, others in figures.beside(parent, parts):
        cells[figure] += 1
        slack = min(_slack(rows or len(others) + 1) * figures.steps[figure], _ROUNDING * abs(own))
        if abs(own - sum(others)) <= slack:
            agreeing[figure].append((own, others))
    kept = {figure: each for figure, each in agreeing.items() if 2 * len(each) >= cells[figure]}
    if not kept:
        return None
    # Figures that are copied or scaled from one cell to the next count once.
    chances: dict[float, float] = {}
    for figure, each in kept.items():
        for own, others in (one for one in each if len(one[1]) > 1):
            # Round figures add up by chance far more often.
            width = (
                gcd(own, *others)
                if own == sum(others)
                else 2 * abs(own - sum(others)) + figures.steps[figure]
            )
            share = round(others[0] / own, 2)
            chances[share] = min(chances.get(share, 0), log(width / abs(own)))
    misses = sum(log(comb(cells[figure], len(each))) for figure, each in kept.items())
    return _Match(
        min(0, sum(chances.values()) + misses),
        full=all(len(each) == cells[figure] for figure, each in kept.items()),
        exact=all(own == sum(others) for each in kept.values() for own, others in each),
    )


def _slack(rounded: int) -> float:
    """By how many steps so many rounded figures may miss. Their errors mostly cancel."""
    return min(rounded / 2, 1.5 * sqrt(rounded))
