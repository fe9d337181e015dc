"""What a row is: the fields that tell rows apart, and the lines of an order."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from askproof.catalog.facts.keys import is_key
from askproof.catalog.facts.model import Lines
from askproof.catalog.facts.names import name_words, says, word_set
from askproof.catalog.facts.roles import role
from askproof.catalog.facts.table import Sample, Table

_KEYS_LOOKED_UP = 100
_MAX_DIMENSIONS = 10


def row_key(table: Table) -> tuple[str, ...]:
    """The declared key; or else the fewest keys, labels and dates that are unique together in the sample."""
    if key := table.catalog.primary_key(table.source):
        return key
    sample = table.sample
    fields = [one for one in sample.columns if role(table, one) in ("key", "text", "date", "year")]
    fields = [one for one in fields if None not in sample[one]]
    fields = sorted(fields, key=lambda one: role(table, one) != "key")[:_MAX_DIMENSIONS]
    for size in (1, 2, 3):
        for key in combinations(fields, size):
            if sample.size > 1 and sample.distinct(*key) == sample.size:
                return key
    return ()


def noun_of(key: str) -> str:
    """`Order ID` numbers orders."""
    endings = word_set("key") | word_set("key_ending") | {"name"}
    return " ".join(word for word in name_words(key) if word not in endings)


def document_key(table: Table) -> str | None:
    """The field that numbers the order, invoice or receipt that a row is, or is a line of."""
    own = name_words(table.source)
    found = []
    for field in table.fields:
        noun = noun_of(field).split()
        if noun and noun[-1] in word_set("document") and table.type(field) in ("text", "integer"):
            named = is_key(table, field) or (len(name_words(field)) == 1 and table.type(field) == "text")
            if named and not says(field, "line") and (is_key(table, field) or _has_digits(table, field)):
                found.append(field)
    if not found and says(table.source, "document") and not says(table.source, "line"):
        # A shop's export calls it `Name` or `Id`.
        plain = (one for one in table.fields if not noun_of(one) and table.type(one) in ("text", "integer"))
        found = [one for one in plain if _has_digits(table, one) and repeats(table.sample, one)]
        found = [one for one in found if _may_have_lines(table) or has_copies(table, one)]
    return next(
        (one for one in found if noun_of(one).split()[-1:] == list(own[-1:])), next(iter(found), None)
    )


def _may_have_lines(table: Table) -> bool:
    """With no date for lines to share and no item on them, a repeated `id` may as well be the shopper's."""
    return bool(table.named("quantity")) or any(
        role(table, one) == "date" or says(one, "line") or "sku" in name_words(one) for one in table.fields
    )


def _has_digits(table: Table, field: str) -> bool:
    return all(any(map(str.isdigit, str(one))) for one in table.sample.present(field)[:50])


def repeats(sample: Sample, field: str) -> bool:
    values = sample.present(field)
    return len(set(values)) < len(values)


def whole_groups(table: Table, key: str) -> tuple[Sample, list[list[int]]]:
    """Rows that share a key and differ in something else. Copies of one row show nothing."""

    def find() -> tuple[Sample, list[list[int]]]:
        sample = table.sample
        if not repeats(sample, key):
            sample = table.sample_where(key, sample.present(key)[:_KEYS_LOOKED_UP] or [""])
        whole = list(zip(*sample.columns.values(), strict=True))
        groups = [
            rows for (value,), rows in sample.groups(key).items() if value is not None and len(rows) > 1
        ]
        return sample, [rows for rows in groups if any(whole[rows[0]] != whole[at] for at in rows)]

    return table.remember(("groups", key), find)


def is_one_event(table: Table, sample: Sample, groups: Sequence[list[int]]) -> bool:
    """The lines of an order share a date. Its instalments, or its changes of status, do not."""
    dates = [one for one in sample.columns if role(table, one) == "date"]
    return not dates or any(
        sum(len({str(sample[one][at])[:10] for at in rows} - {"None"}) <= 1 for rows in groups)
        >= 0.9 * len(groups)
        for one in dates
    )


def lines(table: Table) -> Lines | None:
    for field in table.fields:
        if (noun := table.declared(field).lines_of) is not None:
            return Lines(table.source, field, "declared", noun) if noun else None
    key = document_key(table)
    if key is None:
        key = _key_of_numbered_lines(table)
        return Lines(table.source, key, "proven", noun_of(key).split()[-1]) if key else None
    if table.catalog.primary_key(table.source) == (key,):
        return None
    sample, groups = whole_groups(table, key)
    if not (is_one_event(table, sample, groups) if groups else has_copies(table, key)):
        return None
    noun = noun_of(key) or next(one for one in name_words(table.source) if one in word_set("document"))
    return Lines(table.source, key, "proven", noun.split()[-1])


def _key_of_numbered_lines(table: Table) -> str | None:
    """The key within which a column such as `line_no` starts again, whatever it is called."""
    numbers = (one for one in table.fields if noun_of(one).split()[-1:] == ["line"])
    number = next((one for one in numbers if table.type(one) == "integer"), None)
    if number is None or None in (sample := table.sample)[number]:
        return None
    for key in (one for one in sample.columns if one != number and noun_of(one) and is_key(table, one)):
        if not 1 < sample.distinct(key) < sample.size or sample.distinct(key, number) < sample.size:
            continue
        groups = list(sample.groups(key).values())
        starts = Counter(min(sample[number][at] for at in rows) for rows in groups)
        if starts[min(starts)] >= 0.9 * len(groups) and is_one_event(table, sample, groups):
            return key
    return None


def has_row_ids(table: Table) -> bool:
    sample = table.sample
    keys = (one for one in sample.columns if role(table, one) == "key")
    return any(len(set(sample.present(one))) == sample.size for one in keys)


def has_copies(table: Table, key: str) -> bool:
    """Whether some numbered rows are in the table twice, as when two exports overlap."""
    sample = table.sample
    size = sample.distinct(key)
    is_repeated = sample.size / 2 < size < sample.size and None not in sample[key]
    return is_repeated and len(sample.columns) > 2 and sample.distinct(*sample.columns) == size
