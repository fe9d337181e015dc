"""The fields that an analysis searches for segments."""

from collections.abc import Sequence

from askproof.analyses.meaning import Meaning
from askproof.catalog.catalog import Field
from askproof.catalog.facts.names import says
from askproof.catalog.facts.rows import noun_of
from askproof.spec.requests import Formula, Group, Metric, field_names

# Longer values are remarks, not categories.
_LONGEST_LABEL = 60


def categories(meaning: Meaning, besides: Sequence[Group | Metric] = ()) -> list[Group]:
    """Text, flags and keys that rows share. A parent with a name is known by it, and not by its key."""
    skipped = _named_in(meaning, besides)
    for source in meaning.sources:
        for link in meaning.catalog.parents(source):
            if link.parent in meaning.sources and link.parent != source:
                skipped |= {f"{link.parent}.{one}" for one in link.parent_fields}
                skipped |= {f"{source}.{one}" for one in link.child_fields if meaning.title(link.parent)}
        for field in meaning.catalog.date_fields(source):
            axis = meaning.facts.time_axis(source, field.name)
            skipped |= {f"{source}.{part.field}" for part in (axis.parts if axis else ())}
        if lines := meaning.facts.lines(source):
            skipped.add(f"{source}.{lines.field}")
    found = [
        one
        for one in meaning.fields("text", "flag", "key")
        if str(one) not in skipped and _is_category(meaning, one)
    ]
    # Of two fields that mark the same rows, the first is reported.
    found.sort(
        key=lambda one: (
            meaning.facts.role(one.source, one.name) == "key",
            one.name != meaning.title(one.source),
        )
    )
    return [Group(column=str(one)) for one in found]


def _is_category(meaning: Meaning, field: Field) -> bool:
    sample = meaning.facts.table(field.source).sample
    values = sample.present(field.name)
    # `OverTime` is a flag, and `phone_service` a category: it is a name's last word that says what it holds.
    last = (noun_of(field.name) or field.name).rpartition(" ")[2]
    is_flag = meaning.facts.role(field.source, field.name) == "flag"
    if not is_flag and (field.type == "time" or says(last, "period") or last in ("phone", "fax", "address")):
        return False
    if field.source == meaning.source and len(values) > 20 and len(set(values)) == len(values):
        return False
    return sum(len(str(one)) for one in values) <= _LONGEST_LABEL * len(values)


def number_fields(meaning: Meaning, besides: Sequence[Metric]) -> list[Group]:
    skipped = _named_in(meaning, besides)
    found = meaning.fields("amount", "level", "rate", "number", "year")
    return [Group(column=str(one)) for one in found if str(one) not in skipped]


def is_number(meaning: Meaning, group: Group) -> bool:
    field = meaning.field(group.column) if group == Group(column=group.column) else None
    return bool(
        field and meaning.facts.role(field.source, field.name) in ("amount", "level", "rate", "number")
    )


def _named_in(meaning: Meaning, parts: Sequence[object]) -> set[str]:
    found: set[str] = set()
    for part in parts:
        if isinstance(part, Formula):
            found |= _named_in(meaning, [part.left, part.right])
        elif named := meaning.named(part.metric if isinstance(part, Metric) else part):
            found |= {str(meaning.field(name)) for _, name in named.fields}
        if isinstance(part, Group | Metric):
            names = (
                field_names(part.column)
                if isinstance(part, Group)
                else (*field_names(part.metric), *field_names(part.filter))
            )
            found |= {str(meaning.field(name)) for name in names}
        if isinstance(part, Metric) and part.formula:
            found |= _named_in(meaning, [part.formula])
    return found
