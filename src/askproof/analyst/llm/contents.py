"""What a model is told of the data itself: row counts, date ranges, common values and stored types."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from askproof.analyst.session import Session
from askproof.catalog.catalog import Field
from askproof.catalog.names import fold, looks_like_key
from askproof.catalog.search import relevance
from askproof.gate.wording import describe_metric
from askproof.spec.display import shorten
from askproof.spec.errors import AskproofError
from askproof.spec.requests import QueryRequest
from askproof.spec.values import TEMPORAL, to_json
from askproof.text.words import STOP_WORDS, words

_TABLES = 8
_MOST_FOR_METRICS = 30
# How many columns are looked at. Each takes a query, which on a server is slow.
_COLUMNS, _COLUMNS_ON_A_SERVER = 60, 12
_LISTED_WHOLE, _EXAMPLES = 12, 3
_MAX_LETTERS = 40
_MAX_NAMED = 12
_LONGEST_NAME_IN_WORDS = 6
_YEARS = range(1700, 2200)


@dataclass
class Contents:
    """Short texts by source, and by source and field. `named` are the stored values that the words name."""

    sizes: dict[str, str] = field(default_factory=dict)
    values: dict[tuple[str, str], str] = field(default_factory=dict)
    storage: dict[str, list[str]] = field(default_factory=dict)
    facts: dict[str, list[str]] = field(default_factory=dict)
    named: list[str] = field(default_factory=list)


def facts_of(session: Session, sources: Sequence[str], *, with_values: bool) -> Contents:
    """What the first sources mean, with the metrics that their data implies."""
    contents, catalog = Contents(), session.catalog
    for source in sources[:_TABLES]:
        with suppress(AskproofError):
            said = catalog.facts.sentences(source, with_values=with_values)
            contents.facts[source] = [f"fact: {one}" for one in said]
    # Finding them opens every source, and a definition may quote a stored value.
    if with_values and len(catalog.sources) <= _MOST_FOR_METRICS:
        with suppress(AskproofError):
            for name, named in catalog.facts.metrics.items():
                if named.source in contents.facts and name not in catalog.metrics:
                    defined = describe_metric(named.metric, named.source)
                    contents.facts[named.source].append(f"metric {name} = {defined}")
    return contents


def look_at(session: Session, sources: Sequence[str], text: str, *, with_values: bool) -> Contents:
    """Looks at the first sources, under the policy. What cannot be had cheaply is left out."""
    contents = facts_of(session, sources, with_values=with_values)
    fields: list[tuple[str, Field]] = []
    rows: dict[str, int] = {}
    for source in sources[:_TABLES]:
        with suppress(AskproofError):
            if session.probe.is_large(source):
                contents.sizes[source] = "large"
                continue
            count = QueryRequest(source_name=source, aggregation="count")
            rows[source] = int(session.probe.query(count).rows[0][0])
            contents.sizes[source] = f"{rows[source]:,} row{'s' * (rows[source] != 1)}"
            fields += [(source, one) for one in session.catalog.fields(source) if _has_telling_values(one)]
            contents.storage[source] = list(_storage(session, source))
    if not with_values:
        return contents
    most = _COLUMNS_ON_A_SERVER if session.runner.snapshot.servers else _COLUMNS
    phrases = _phrases(text)
    for source, one in sorted(fields, key=lambda pair: -relevance(text, pair[1].name))[:most]:
        with suppress(AskproofError):
            if one.type != "text":
                contents.values[source, one.name] = _range(session, source, one)
                continue
            stored = session.sample_probe.values(source, one.name)
            is_first_text = one is next(f for s, f in fields if s == source and f.type == "text")
            listed = stored.complete and len(stored.values) <= _LISTED_WHOLE
            # Values that never repeat belong to one person or thing, unless they name a lookup table's rows.
            if 0 < len(stored.values) * 2 <= min(rows[source], 2_000) or (listed and is_first_text):
                shown = stored.values if listed else stored.values[:_EXAMPLES]
                contents.values[source, one.name] = ", ".join(map(_quoted, shown)) + ", ..." * (not listed)
            if not listed or (source, one.name) not in contents.values:
                named = (value for value in stored.values if _is_named(value, phrases))
                contents.named += [f"{source}.{one.name} = {_quoted(value)}" for value in named]
    del contents.named[_MAX_NAMED:]
    return contents


def _has_telling_values(one: Field) -> bool:
    if one.problem:
        return False
    return one.type in TEMPORAL or (one.type in ("text", "integer") and not looks_like_key(one.name))


def _range(session: Session, source: str, one: Field) -> str:
    """Of dates, and of integers that are years or flags."""
    profile = session.probe.profile(source, one.name)
    low, high = profile.low, profile.high
    if low is None or (
        one.type == "integer" and (low, high) != (0, 1) and not (low in _YEARS and high in _YEARS)
    ):
        return ""
    return f"{str(to_json(low))[:10]} to {str(to_json(high))[:10]}"


def _storage(session: Session, source: str) -> Iterator[str]:
    """Where SQL reads a column differently from its listed type."""
    if not session.policy.allow_sql or session.sql_dialect([source]) != "sqlite":
        return
    raw = session.runner.engine_for_sql({source}, "sqlite").raw_sql()
    for one in session.catalog.fields(source):
        if one.type in TEMPORAL:
            yield f"{one.name} is stored as text."
        # These describe cells of the whole table.
        if not session.gate.visibility.hides_rows(source):
            yield from raw.cautions(source, one.name) or ()


def _phrases(text: str) -> set[str]:
    said = [one.strip("?.,!;:'\"()") for one in text.split()]
    runs = (
        " ".join(run[at : at + size])
        for run in (said, words(text))
        for at in range(len(run))
        for size in range(1, _LONGEST_NAME_IN_WORDS + 1)
    )
    # "IS" may be a stored code, but "is" is only a word.
    return {fold(one) for one in runs if one not in STOP_WORDS}


def _is_named(value: str, phrases: set[str]) -> bool:
    """The word China names 'CHINA (MAINLAND)'."""
    name = fold(value.partition("(")[0])
    return len(name) > 1 and name in phrases


def _quoted(value: str) -> str:
    return "'" + shorten(value.replace("\n", " "), _MAX_LETTERS).replace("'", "''") + "'"
