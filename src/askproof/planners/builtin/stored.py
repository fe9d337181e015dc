"""Finds words of a question among the stored values, reading a column only when it must."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from askproof.catalog.names import fold
from askproof.planners.builtin.layout import Layout
from askproof.planners.builtin.terms import CLOSE, EXACT, PARTIAL, Target
from askproof.spec.requests import Condition, Filter, QueryRequest, Scalar
from askproof.text.tokens import HAN, has_han, matches
from askproof.text.vocabulary import spellings_of_values, word_set
from askproof.text.words import root, singular

MAX_SOURCES_SEARCHED = 16
_MAX_CATEGORIES = 60
_FEW_CATEGORIES = 12
_MAX_ROWS_INDEXED = 100_000
_SAMPLE = 2_000
_MAX_VALUE_LENGTH = 120
_WORD = rf"[{HAN}]|[^\W_{HAN}]+"


def value_key(text: str) -> str:
    """A value without its case, accents and punctuation."""
    if not text.isascii():
        text = "".join(one for one in unicodedata.normalize("NFKD", text) if not unicodedata.combining(one))
    return " ".join(word[0] for word in matches(_WORD, text.casefold().replace("&", " and ")))


@dataclass(frozen=True, slots=True)
class _Column:
    source: str
    field: str
    by_key: dict[str, list[str]]
    complete: bool
    indexed: bool = True

    def target(self, value: str, cost: float, said: str) -> Target:
        note = (
            ""
            if fold(said) == fold(value)
            else f"'{said}' is read as '{value}' in {self.source}.{self.field}."
        )
        return Target(self.source, self.field, cost, values=(value,), note=note)


class Stored:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._columns = lru_cache(maxsize=256)(self._read)
        self._spellings = lru_cache(maxsize=1024)(self._search)
        self.find = lru_cache(maxsize=4096)(self._find)

    def near(self, named: Sequence[str]) -> tuple[str, ...]:
        """The sources worth searching for a question that names these."""
        tables = self._layout.lexicon.tables
        if len(tables) <= MAX_SOURCES_SEARCHED:
            return tuple(dict.fromkeys((*tables, *named)))
        distances: dict[str, float] = {}
        for source in named[:MAX_SOURCES_SEARCHED]:
            for other, distance in self._layout.distances(source).items():
                distances[other] = min(distance, distances.get(other, distance))
        return tuple(sorted(distances, key=distances.__getitem__)[:MAX_SOURCES_SEARCHED])

    def _read(self, source: str) -> list[_Column]:
        fields = self._layout.catalog.fields(source)
        names = [field.name for field in fields if field.type == "text" and not field.problem]
        varied = self._varied(source, names) if names else set()
        columns = [
            _Column(source, name, {}, complete=False, indexed=False) for name in names if name in varied
        ]
        for name in (name for name in names if name not in varied):
            stored = self._layout.probe.values(source, name)
            by_key: dict[str, list[str]] = {}
            for value in stored.values:
                if isinstance(value, str) and len(value) <= _MAX_VALUE_LENGTH:
                    by_key.setdefault(value_key(value), []).append(value)
            columns.append(_Column(source, name, by_key, stored.complete))
        return columns

    def _varied(self, source: str, names: list[str]) -> set[str]:
        """The columns of a large table that have too many values to be worth listing. A server samples its own."""
        if self._layout.probe.is_large(source) or self._layout.rows(source) <= _MAX_ROWS_INDEXED:
            return set()
        fields = tuple(f"{source}.{name}" for name in names)
        rows = self._layout.probe.query(QueryRequest(source_name=source, fields=fields, limit=_SAMPLE)).rows
        columns = zip(names, zip(*rows, strict=True), strict=True)
        return {name for name, cells in columns if len(set(cells)) > _MAX_CATEGORIES}

    def _all(self, sources: tuple[str, ...]) -> Iterator[_Column]:
        return (column for source in sources for column in self._columns(source))

    def _find(self, text: str, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """The fields that hold this text, its singular or plural, or another spelling of it."""
        key = value_key(text)
        if not key:
            return ()
        others = (
            spellings_of_values("chinese").get(text)
            if has_han(text)
            else spellings_of_values("english").get(key)
        )
        forms = dict.fromkeys(others or (), CLOSE)
        if len(key) > 2:
            forms |= {singular(key): CLOSE / 2, f"{key}s": CLOSE / 2}
        forms[key] = EXACT
        found = []
        for column in self._all(sources):
            held = [form for form in forms if form in column.by_key]
            # "M" and "F" stand for words only in a column of few values.
            held = [form for form in held if form == key or len(form) > 1 or len(column.by_key) <= 3]
            if held:
                form = min(held, key=forms.__getitem__)
                values = column.by_key[form]
                same = [value for value in values if fold(value) == fold(text)]
                if same or len({fold(value) for value in values}) == 1:
                    found.append(column.target((same or values)[0], forms[form], text))
        return tuple(found)

    def find_rare(self, text: str, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """Looks in the columns that have too many values to keep."""
        return tuple(
            column.target(spelt[0], EXACT, text)
            for column in self._all(sources)
            if not column.complete
            and (spelt := self._spellings(column.source, column.field, text, column.indexed))
        )

    def _search(self, source: str, field: str, text: str, indexed: bool) -> tuple[str, ...]:
        if indexed:
            return self._layout.probe.spellings(source, field, text)
        column, forms = f"{source}.{field}", dict.fromkeys((text, text.title(), text.upper(), text.lower()))
        rule = Filter(conditions=(Condition(column=column, op="in", values=tuple(forms)),))
        request = QueryRequest(source_name=source, fields=(column,), distinct=True, filter=rule)
        return tuple(row[0] for row in self._layout.probe.query(request).rows)

    def find_loosely(self, text: str, sources: tuple[str, ...]) -> tuple[Target, ...]:
        """The one category that has this text as a word, or lies one typing slip from it."""
        key = value_key(text)
        # "Won" is in 'Closed Won', and "Ann" in 'Ann Lee'; "new" is not in 'New York'.
        may_be_part = key.endswith("ed") or key in word_set("states") or text.istitle()
        found = [
            column.target(values[0], PARTIAL, text)
            for column in self._all(sources)
            if len(key) > 2 and len(column.by_key) <= _MAX_CATEGORIES
            for other, values in column.by_key.items()
            if is_slip(key, other)
            or key in other.split(" and ")
            or _is_its_verb(key, other)
            or (may_be_part and key in other.split() and self._is_category(column))
        ]
        return tuple(found) if len({fold(str(one.values[0])) for one in found}) == 1 else ()

    def _is_category(self, column: _Column) -> bool:
        """Whether a few values each stand in several rows."""
        count, probe = len(column.by_key), self._layout.probe
        if count > _FEW_CATEGORIES or probe.is_large(column.source):
            return count <= _FEW_CATEGORIES
        profile = probe.profile(column.source, column.field)
        return profile.rows - profile.nulls > count

    def categories(self, sources: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
        """The name and values of each column that has only a few."""
        for column in self._all(sources):
            if len(column.by_key) > 1 and self._is_category(column):
                yield f"{column.source}.{column.field}", [values[0] for values in column.by_key.values()]

    def truth(self, target: Target) -> tuple[Scalar, Scalar] | None:
        """How a yes-or-no field spells yes and no."""
        if target.field is None or self._layout.is_date(target):
            return None
        if self._layout.catalog.field(target.source, target.field).type == "boolean":
            return True, False
        values = self._layout.probe.values(target.source, target.field).values
        yes = [value for value in values[:3] if fold(str(value)) in word_set("true")]
        no = [value for value in values[:3] if fold(str(value)) in word_set("false")]
        return (yes[0], no[0]) if len(values) == 2 and yes and no else None


def _is_its_verb(said: str, state: str) -> bool:
    """ "Churn" and "escalations" speak of rows that are "churned" and "escalated"."""
    return state.endswith("ed") and " " not in state and root(singular(said)) == root(state)


def is_slip(typed: str, meant: str) -> bool:
    """One letter added, dropped or swapped. A changed letter too often makes another short word."""
    if len(typed) < 4 or len(meant) < 5 or typed[0] != meant[0] or abs(len(typed) - len(meant)) > 1:
        return False
    if typed in word_set("no_slips") or not typed.replace(" ", "").isalpha():
        return False
    from rapidfuzz.distance import OSA

    if len(typed) == len(meant) < 7 and sorted(typed) != sorted(meant):
        return False
    return (len(typed) > 4 or typed != meant[:-1]) and OSA.distance(typed, meant) == 1
