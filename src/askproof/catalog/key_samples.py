"""What the data says of a key. A source's first rows settle most questions; an engine answers the rest."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from askproof.spec.schema import Relationship, Schema
from askproof.spec.values import Value

SAMPLED_ROWS = 2_000
_MAX_COLUMNS = 60
_FRACTIONAL = float | Decimal


@dataclass(frozen=True, slots=True)
class Sample:
    """The distinct values among `filled` rows. It is `whole` if those are all the rows of the source."""

    values: frozenset[str]
    filled: int
    whole: bool

    @property
    def repeats(self) -> bool:
        return len(self.values) < self.filled

    @property
    def is_numeric(self) -> bool:
        return all(one.isascii() and one.isdigit() for one in self.values)

    @property
    def is_counter(self) -> bool:
        """Whether these are small whole numbers with few gaps, which any count or other counter falls among."""
        return self.is_numeric and max(map(int, self.values), default=0) <= 4 * len(self.values) + 10


def _text(value: Value) -> str:
    """A join matches 7, 7.0 and '7'."""
    is_whole = isinstance(value, _FRACTIONAL) and float(value).is_integer()
    return str(int(value) if is_whole else value)


def _texts(column: Sequence[Value]) -> Iterable[str]:
    return map(str if set(map(type, column)) <= {int, str, date} else _text, column)


class KeySamples:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self._samples: dict[tuple[str, tuple[str, ...]], Sample] = {}

    def read(self, source: str, columns: Sequence[str]) -> None:
        """Samples several columns in one query."""
        missing = [one for one in columns if (source, (one,)) not in self._samples][:_MAX_COLUMNS]
        if missing:
            self._take(source, missing, [(one,) for one in missing])

    def _take(self, source: str, columns: Sequence[str], keys: Sequence[tuple[str, ...]]) -> None:
        rows = self._schema.first_rows(source, tuple(columns), SAMPLED_ROWS + 1)
        whole = rows is not None and len(rows) <= SAMPLED_ROWS
        cells = dict(zip(columns, zip(*rows or (), strict=True), strict=False))
        for key in keys:
            counts = Counter(zip(*(cells.get(one, ()) for one in key), strict=True))
            filled = [one for one in counts if None not in one]
            texts = zip(*map(_texts, zip(*filled, strict=True)), strict=True)
            self._samples[source, key] = Sample(
                frozenset(map("\0".join, texts)), sum(map(counts.__getitem__, filled)), whole
            )

    def of(self, source: str, *key: str) -> Sample:
        if (source, key) not in self._samples:
            self._take(source, key, [key])
        return self._samples[source, key]

    def is_unique(self, source: str, *key: str) -> bool:
        sample = self.of(source, *key)
        return not sample.repeats and (sample.whole or self._schema.is_unique(source, key))

    def share(self, link: Relationship) -> float | None:
        """The share of the child's keys that the parent holds; None if there are none, or that costs a large scan."""
        schema = self._schema
        for ours, theirs in zip(link.child_fields, link.parent_fields, strict=True):
            types = {schema.column(link.child, ours).type, schema.column(link.parent, theirs).type}
            if not (
                types <= {"text", "integer"}
                or types <= {"integer", "decimal", "float"}
                or types in ({"date"}, {"timestamp"})
            ):
                return 0.0
        if schema.server(link.child) is not schema.server(link.parent):
            return 0.0
        child, parent = self.of(link.child, *link.child_fields), self.of(link.parent, *link.parent_fields)
        if child.whole and not child.values:
            return None
        if parent.whole and child.values:
            share = len(child.values & parent.values) / len(child.values)
            # A child's first rows may be its oldest, whose parents are gone.
            if child.whole or share == 1:
                return share
        return schema.share_with_parent(link)

    def differ_by_zeros(self, link: Relationship) -> bool:
        """Whether the keys of two files match as numbers and not as they are written, as 00001 and 1 do."""
        child, parent = self.of(link.child, *link.child_fields), self.of(link.parent, *link.parent_fields)
        are_files = self._schema.kind(link.child) == self._schema.kind(link.parent) == "file"
        if not (are_files and link.child != link.parent and child.is_numeric and parent.is_numeric):
            return False
        ours, theirs = ({one.lstrip("0") for one in side.values} for side in (child, parent))
        shared, written = len(ours & theirs), len(child.values & parent.values)
        is_enough = shared >= len(ours) / 2 or not parent.whole
        return is_enough and shared > written and len(theirs) == len(parent.values)

    def overlap(self, link: Relationship) -> bool:
        """Whether the samples share a value: a cheap test before `share`, where no name supports a link."""
        child, parent = self.of(link.child, *link.child_fields), self.of(link.parent, *link.parent_fields)
        shared = len(child.values & parent.values)
        return shared > (len(child.values) / 2 if parent.whole else 0)
