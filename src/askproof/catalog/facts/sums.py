"""Totals that no word marks as such, and that only their figures show: a country above its regions."""

from collections import defaultdict
from collections.abc import Sequence
from math import gcd, isclose, isfinite

from askproof.catalog.facts.table import Sample
from askproof.spec.values import Value

_HALF, _SAMPLING_ERROR, _ROUNDING = 0.5, 0.02, 0.0005
_MOST_PARTS = 60
# The chance of such sums among unrelated figures, below which they are proof, or a hint.
PROOF, HINT = 1e-4, 0.02


def in_cents(value: Value) -> int:
    cents = float(value or 0) * 100
    return round(cents) if isfinite(cents) else 0


def half_of_all(sample: Sample, field: str, figure: str) -> Value:
    """The label whose rows hold as much as those of all the others."""
    sums: dict[Value, float] = defaultdict(float)
    for label, value in zip(sample[field], sample[figure], strict=True):
        sums[label] += float(value or 0)
    top, whole = max(sums, key=sums.__getitem__), sum(sums.values())
    error = _ROUNDING if sample.complete else _SAMPLING_ERROR
    return top if len(sums) > 2 and whole > 0 and abs(sums[top] / whole - _HALF) <= error else None


def higher_levels(sample: Sample, field: str, figure: str) -> list[str]:
    """Of labels such as Store, Region and Country, those whose fewer rows hold as much as the commonest does."""
    groups = sorted(sample.groups(field).items(), key=lambda one: -len(one[1]))
    sums = [(label, sum(float(sample[figure][at] or 0) for at in rows)) for (label,), rows in groups]
    return [label for label, size in sums[1:] if label and isclose(size, sums[0][1])]


def has_large_blanks(sample: Sample, field: str, figure: str) -> bool:
    """Whether the rows with no label hold half of all or more, as those that SQL's ROLLUP adds do."""
    if None not in sample[field]:
        return False
    values = [float(one or 0) for one in sample[figure]]
    blank = [value for label, value in zip(sample[field], values, strict=True) if label is None]
    share = sum(blank) / (sum(values) or 1)
    return share >= _HALF - _SAMPLING_ERROR and share > 1.2 * len(blank) / sample.size


def outline(sample: Sample, figures: Sequence[str]) -> tuple[list[int], float]:
    """The rows that sum up those just above them, or just below; and how likely that is to be chance."""
    cents = [[*map(in_cents, sample[figure])] for figure in figures]
    # Round figures add up by chance far more often.
    steps = [gcd(*column) or 1 for column in cents]
    rows = [
        tuple(one // step for one, step in zip(row, steps, strict=True)) for row in zip(*cents, strict=True)
    ]
    order = [at for at, row in enumerate(rows) if any(row)]
    return min((_closing_rows(rows, one) for one in (order, order[::-1])), key=lambda found: found[1])


def _closing_rows(rows: Sequence[tuple[int, ...]], order: Sequence[int]) -> tuple[list[int], float]:
    """Each total takes the place of its parts, so that totals of totals are found too."""
    pending: list[int] = []
    heads: dict[int, None] = {}
    chance = 1.0
    for at in order:
        size = _parts_of(rows[at], [rows[one] for one in pending[-_MOST_PARTS:]])
        if size:
            del pending[-size:]
            heads[at] = None
        for value in rows[at] if size > 1 else ():
            chance *= min(1, 2 * size / (abs(value) or 1))
        pending.append(at)
    loose = sum(one not in heads for one in pending)
    return (sorted(heads), chance) if loose <= 0.25 * len(order) else ([], 1.0)


def _parts_of(total: tuple[int, ...], before: Sequence[tuple[int, ...]]) -> int:
    """How many of the last rows add up to a total."""
    first = 0
    for size, row in enumerate(reversed(before), 1):
        first += row[0]
        if first == total[0] and tuple(map(sum, zip(*before[-size:], strict=True))) == total:
            return size
    return 0


def is_half_in_each(sample: Sample, field: str, label: Value, figure: str, period: str) -> bool:
    """Whether a label's rows equal the others' sum in every period. Over all periods, chance may make them equal."""
    own: dict[object, float] = defaultdict(float)
    rest: dict[object, float] = defaultdict(float)
    for when, name, number in zip(sample[period], sample[field], sample[figure], strict=True):
        (own if name == label else rest)[when] += float(number or 0)
    return period == field or all(
        isclose(own[one], rest[one], rel_tol=0.01) for one in own.keys() & rest.keys()
    )
