"""Figures that belong to a parent, such as an order, and are repeated on its rows or given on the first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from askproof.catalog.facts.keys import is_key
from askproof.catalog.facts.model import Repeated, Standing
from askproof.catalog.facts.name_roles import is_flow
from askproof.catalog.facts.names import name_words, says
from askproof.catalog.facts.roles import is_figure, role
from askproof.catalog.facts.rows import (
    document_key,
    has_copies,
    has_row_ids,
    is_one_event,
    lines,
    noun_of,
    repeats,
    whole_groups,
)
from askproof.catalog.facts.series import dimensions_of, time_fields
from askproof.catalog.facts.table import Sample, Table
from askproof.catalog.facts.time import axis_of
from askproof.spec.requests import Condition, Filter, Group, Metric
from askproof.spec.values import Value

# The chance that unrelated values agree as often, below which agreement is proof, or a hint.
_PROOF, _STRONG_HINT, _HINT = 1e-6, 1e-3, 0.05
_PROVING_GROUPS = 5
_MAX_THINGS = 4


def repeated(table: Table, field: str) -> Repeated | None:
    declared = table.declared(field)
    if declared.first_line_of:
        return Repeated(table.source, field, "declared", table.visible(declared.first_line_of) or "", True)
    if declared.once_per is not None:
        given = (declared.once_per,) if isinstance(declared.once_per, str) else declared.once_per or ()
        keys = [table.visible(one) or "" for one in given if one]
        return Repeated(table.source, field, "declared", keys[0], more_keys=tuple(keys[1:])) if keys else None
    if not is_figure(table, field):
        return None
    found = _of_document(table, field) or _of_parent(table, field) or _of_any_key(table, field)
    found = found or _of_copies(table, field)
    for one in [found] if found else _of_thing_and_period(table, field):
        if table.sample.complete:
            return one
        if not table.may_scan:
            return replace(one, standing="suggested")
        if not _varies(table, field, one.keys):
            return one
    return None


def first_only(table: Table, field: str) -> Repeated | None:
    """A field that each order gives on one line and leaves empty on the rest."""
    if table.declared(field).first_line_of or table.declared(field).once_per is not None:
        found = repeated(table, field)
        return found if found and found.first_only else None
    if None not in table.sample[field] or not (order := table.remember("lines", lambda: lines(table))):
        return None
    sample, groups = whole_groups(table, order.field)
    given = [sum(sample[field][at] is not None for at in rows) for rows in groups]
    if not given or max(given) != 1 or sum(given) < 0.9 * len(given):
        return None
    # One sparse field may be a remark on a line. An order's own fields go together.
    rows = [[at for at in rows if sample[field][at] is not None] for rows in groups]
    alike = (
        rows == [[at for at in each if sample[other][at] is not None] for each in groups]
        for other in sample.columns
        if other != field
    )
    is_proven = len(groups) >= 4 * _PROVING_GROUPS or any(alike)
    return Repeated(table.source, field, "proven", order.field, first_only=True) if is_proven else None


def _of_document(table: Table, field: str) -> Repeated | None:
    if (
        says(field, "price", "line")
        and not says(field, "document", "per_document")
        and "total" not in name_words(field)
    ):
        return None
    if role(table, field) == "rate" and not says(field, "document", "reading", "time_taken"):
        return None
    if (key := document_key(table)) is None or table.catalog.primary_key(table.source) == (key,):
        return None
    sample, groups = whole_groups(table, key)
    chance = _chance(sample[field], groups)
    if chance is None:
        return None
    is_count = says(field, "quantity") and not says(field, "money")
    supported = not is_count and says(field, "document", "per_document") and "sale" not in name_words(field)
    one_event = is_one_event(table, sample, groups)
    standing: Standing
    if (supported and (one_event or chance < _HINT)) or _is_sum_of_lines(table, sample, field, groups):
        standing = "proven"
    elif chance < _PROOF and len(groups) >= _PROVING_GROUPS:
        # Equal instalments and tickets at one price are constant too, yet each of them counts.
        standing = "proven" if one_event and _has_line_figure(table, sample, groups) else "suggested"
    elif chance < _HINT and one_event and not is_count and len(groups) > 1:
        standing = "suggested"
    else:
        return None
    return Repeated(table.source, field, standing, key)


def _has_line_figure(table: Table, sample: Sample, groups: Sequence[list[int]]) -> bool:
    figures = (one for one in sample.columns if role(table, one) in ("amount", "rate"))
    return any(_chance(sample[one], groups) is None for one in figures)


def _is_sum_of_lines(table: Table, sample: Sample, field: str, groups: Sequence[list[int]]) -> bool:
    parts = [sample[one] for one in sample.columns if one != field and table.is_number(one)]
    quantity, price = table.named("quantity"), table.named("price")
    if quantity and price:
        parts.append(
            [float(a or 0) * float(b or 0) for a, b in zip(sample[quantity], sample[price], strict=True)]
        )
    wholes = [float(sample[field][rows[0]] or 0) for rows in groups]
    if not all(wholes) or not says(field, "money"):
        return False
    return any(
        all(
            abs(sum(float(part[at] or 0) for at in rows) - whole) < 0.011
            for rows, whole in zip(groups, wholes, strict=True)
        )
        and any(part[at] != 1 for rows in groups for at in rows)
        for part in parts
    )


def _of_parent(table: Table, field: str) -> Repeated | None:
    """A customer's credit limit on each of its orders. A fee that is the same each month is no such figure."""
    said = set(name_words(field))
    is_own = says(field, "per_parent", "stock") or bool({"lifetime", "annual"} & said)
    for key in table.fields:
        noun = noun_of(key).split()
        is_named = bool(noun) and said > set(noun) and key != field
        if (
            not (is_own or is_named)
            or role(table, key) not in ("key", "text")
            or not repeats(table.sample, key)
        ):
            continue
        if not is_own and (says(key, "line") or role(table, field) == "rate" or says(field, "money")):
            continue
        sample, groups = whole_groups(table, key)
        chance = _chance(sample[field], groups)
        # A figure that is 0 for every reason of loss belongs to none of them.
        differs = len({sample[field][rows[0]] for rows in groups}) > 1 or (is_named and len(groups) > 1)
        # A finer key that fits too says more: a store's area is constant in a city with one store.
        if chance is not None and chance < (_HINT if is_named else _PROOF) and differs:
            is_sure = chance < _PROOF and len(groups) >= _PROVING_GROUPS and is_named and is_own
            is_periodic = _is_periodic(table, sample, key)
            if not is_periodic or (is_named and not says(field, "stock", "level")):
                standing: Standing = "proven" if is_sure and not is_periodic else "suggested"
                return Repeated(table.source, field, standing, key)
    return None


def _of_any_key(table: Table, field: str) -> Repeated | None:
    """A figure that belongs to a policy, a household or a hospital stay, which no list of names could cover."""
    if role(table, field) == "rate" or says(field, "line"):
        return None
    sample = table.sample
    for key in (one for one in sample.columns if role(table, one) in ("key", "text")):
        size = sample.distinct(key)
        is_constant = 1 < size < sample.size and sample.distinct(key, field) == size
        if is_constant and None not in sample[key] and (standing := _standing_under(table, field, key)):
            return Repeated(table.source, field, standing, key)
    return None


def _standing_under(table: Table, field: str, key: str) -> Standing | None:
    """How surely a figure that never varies within a key is that key's own."""
    sample, groups = whole_groups(table, key)
    if (chance := _chance(sample[field], groups)) is None:
        return None
    noun, one_event = set(noun_of(key).split()), is_one_event(table, sample, groups)
    is_named = bool(noun) and noun < set(name_words(field))
    if one_event and _is_sum_of_lines(table, sample, field, groups):
        return "proven" if is_named or len(groups) > 1 else "suggested"
    # Each sale of a product has its price, and each row with a number of its own is an event.
    if says(field, "quantity") or says(key, "line", "tariff") or has_row_ids(table) or len(groups) < 2:
        return None
    if _is_periodic(table, sample, key):
        return None
    if is_named:
        is_sure = one_event and chance < _PROOF and len(groups) >= _PROVING_GROUPS
        return "proven" if is_sure else "suggested" if chance < _HINT else None
    if is_key(table, key):
        return "suggested" if one_event and chance < _STRONG_HINT else None
    # A title with two or three rows names a thing. A label with many is a kind.
    return "suggested" if one_event and chance < _PROOF and 3 * sample.distinct(key) > sample.size else None


def _of_thing_and_period(table: Table, field: str) -> Iterator[Repeated]:
    """A state's population in a year, beside each disease of that year. The widest parent comes first."""
    is_own = says(field, "per_parent", "stock") and not is_flow(field)
    if role(table, field) == "rate" or not (is_own or table.sample.complete) or not time_fields(table):
        return
    time = time_fields(table)[0]
    axis = axis_of(table, time)
    times = tuple(one.field for one in axis.parts) if axis else (time,)
    if field in times or (not is_own and (has_row_ids(table) or not all(table.sample[field]))):
        return
    first = table.sample
    things = [one for one in dimensions_of(table) if 1 < first.distinct(one) <= first.size / 2]
    for thing in sorted(things, key=first.distinct)[:_MAX_THINGS]:
        keys, sample = (thing, *times), first
        # Each sale of a product on one day has its price.
        if not is_own and (says(thing, "line", "tariff") or None in first[thing]):
            continue
        if not sample.complete and sample.distinct(*keys) == sample.size:
            # The first rows may all be of one disease.
            sample = table.sample_where(thing, list(dict.fromkeys(first.present(thing)))[:_PROVING_GROUPS])
        size = sample.distinct(*keys)
        if size > 0.6 * sample.size or sample.distinct(*keys, field) > size:
            continue
        # A figure that never changes, or is the same for all things, has a simpler parent or none.
        is_simpler = any(
            sample.distinct(*part, field) == sample.distinct(*part) for part in (keys[:1], times)
        )
        groups = [rows for rows in sample.groups(*keys).values() if len(rows) > 1]
        chance = _chance(sample[field], groups)
        if chance is None or chance >= _PROOF or len(groups) < _PROVING_GROUPS or (is_simpler and not is_own):
            continue
        # Rows that are there twice show nothing.
        if sample.distinct(*sample.columns) > size:
            standing: Standing = (
                "proven" if is_own and says(field, "stock") and not is_simpler else "suggested"
            )
            is_of_all = sample.distinct(*times, field) == sample.distinct(*times) < size
            key, *more = times if is_of_all else keys
            yield Repeated(table.source, field, standing, key, more_keys=tuple(more))


def _of_copies(table: Table, field: str) -> Repeated | None:
    keys = (one for one in table.sample.columns if is_key(table, one) and not says(one, "line", "tariff"))
    key = next((one for one in keys if has_copies(table, one)), None)
    return Repeated(table.source, field, "suggested", key) if key else None


def _is_periodic(table: Table, sample: Sample, key: str) -> bool:
    """Whether each parent has one row a period, as in a monthly budget that happens not to change."""
    times = (
        one for one in sample.columns if role(table, one) in ("date", "year") or says(one, "period", "term")
    )
    return any(
        sample.distinct(key, one) == sample.size
        and 2 * sample.size > sample.distinct(key) * sample.distinct(one)
        for one in times
    )


def _chance(values: Sequence[Value], groups: Sequence[list[int]]) -> float | None:
    """How likely unrelated values are to agree within every group. None if they do not agree."""
    filled = [rows for rows in groups if any(values[at] is not None for at in rows)]
    if not filled or any(values[at] != values[rows[0]] for rows in filled for at in rows):
        return None
    counts = Counter(one for one in values if one is not None)
    total = counts.total()
    alike = sum(count * (count - 1) for count in counts.values()) / (total * (total - 1))
    return float(alike ** sum(len(rows) - 1 for rows in filled))


def _varies(table: Table, field: str, keys: Sequence[str]) -> bool:
    """Whether any key in the whole table has two values."""
    column = table.column(field)
    rows = table.query(
        group_by=tuple(Group(column=table.column(key), hidden=True) for key in keys),
        metrics=(Metric(name="values", metric=column, aggregation="count_distinct"),),
        filter=Filter(
            conditions=tuple(Condition(column=table.column(key), op="is_not_null") for key in keys)
        ),
        order="desc",
        limit=1,
    )
    return not rows or rows[0][0] > 1
