"""Matches the values in a filter with those that the column really holds."""

import re
from decimal import Decimal

from askproof.catalog.names import fold, looks_like_key, nearest
from askproof.gate.context import Context
from askproof.spec.errors import NeedsClarification
from askproof.spec.plans import Named
from askproof.spec.requests import Condition, Operator, Scalar
from askproof.spec.values import Value

_SHOWN = 12
_PARTS = re.compile(r"\s+(?:&|and|\+|/)\s+")


def spellings(context: Context, column: Named, text: str) -> tuple[str, ...]:
    """The stored values that a text stands for."""
    if context.matching == "exact":
        return (text,)
    found = context.probe.spellings(column.source, column.name, text) or _partial_match(context, column, text)
    if context.probe.values(column.source, column.name).sampled:
        found = tuple(sorted({text, *found}))
        context.notes.add(
            "caution",
            f"{column.source} is too large to search for other spellings, so {column.name} matches exactly "
            + " or ".join(f"'{one}'" for one in found)
            + ".",
        )
        return found
    if not found and context.matching == "ask":
        raise _not_stored(context, column, text)
    if found and found != (text,):
        listed = ", ".join(f"'{one}'" for one in found)
        context.notes.add("choice", f"'{text}' is read as {listed} in {column.source}.{column.name}.")
    return found or (text,)


def for_synonyms(context: Context, column: Named, values: tuple[Scalar, ...]) -> tuple[Scalar, ...]:
    """The values, with each synonym replaced by what it stands for. A stored spelling counts as well."""
    synonyms = context.catalog.defined.value_synonyms(column.source, column.name)
    if not synonyms:
        return values

    def is_shown(value: Scalar) -> bool:
        stored = context.probe.values(column.source, column.name)
        return not stored.complete or fold(str(value)) in {fold(str(one)) for one in stored.values}

    meant: list[Scalar] = []
    for value in values:
        found = synonyms.get(fold(str(value)), ())
        if found and context.matching != "exact":
            own = column.type == "text" and context.probe.spellings(column.source, column.name, str(value))
            found = (*filter(is_shown, found), *[value] * bool(own))
        if found:
            listed = ", ".join(f"'{one}'" for one in found)
            context.notes.add(
                "definition", f"'{value}' stands for {listed} in {column.source}.{column.name}."
            )
            pinned = context.notes.fields.get(column.source, {}).get(column.name, {}).get("values", {})
            pinned |= {str(one): [*pinned.get(str(one), ()), str(value)] for one in found}
            context.notes.pin_field(column.source, column.name, values=pinned)
        meant += found or (value,)
    return tuple(meant)


def check_pattern(context: Context, column: Named, op: Operator, text: str) -> None:
    if _can_check(context, column) and not _any_row(context, column, op, text):
        raise _not_stored(context, column, text)


def check_number(context: Context, column: Named, value: Value) -> None:
    """Checks that some row holds a number. A missing id is asked back; any other gets a caution."""
    if not _can_check(context, column):
        return
    stored = context.probe.values(column.source, column.name)
    if value in stored.values or (not stored.complete and _any_row(context, column, "eq", str(value))):
        return
    if looks_like_key(column.name):
        raise _not_stored(context, column, str(value))
    span = context.probe.profile(column.source, column.name)
    held = f"; it runs from {span.low} to {span.high}" if span.low is not None else ""
    shown = format(value, "f") if isinstance(value, Decimal) else value
    context.notes.add("caution", f"No row of {column.source} has {column.name} {shown}{held}.")


def _can_check(context: Context, column: Named) -> bool:
    if context.matching == "ask" and context.probe.is_large(column.source):
        context.notes.add(
            "method", f"{column.source} is large, so whether any row has that {column.name} was not checked."
        )
        return False
    return context.matching == "ask"


def _any_row(context: Context, column: Named, op: Operator, text: str) -> bool:
    return context.probe.has_row(column.source, Condition(column=column.name, op=op, value=text))


def _partial_match(context: Context, column: Named, text: str) -> tuple[str, ...]:
    """The one stored value that contains the text: 'garden' matches 'Home & Garden'.

    'Virginia' never matches 'West Virginia'.
    """
    stored, wanted = context.probe.values(column.source, column.name), fold(text)
    holders = [value for value in stored.values if wanted in fold(value)]
    unique = stored.complete and len(set(map(fold, holders))) == 1
    return tuple(sorted(holders)) if unique and wanted in _PARTS.split(fold(holders[0])) else ()


def _not_stored(context: Context, column: Named, text: str) -> NeedsClarification:
    stored = [str(value) for value in context.probe.values(column.source, column.name).values]
    shown = list(dict.fromkeys([*nearest(text, stored), *stored[:_SHOWN]]))[:_SHOWN]
    ask = " Which value do you mean?" if shown else " It holds no values at all."
    return NeedsClarification(f"{column.source}.{column.name} does not hold '{text}'.{ask}", shown)
