"""Reads a column of numbers that are stored as text, where a request adds, compares or sorts them."""

from askproof.gate.arithmetic import calculate, number
from askproof.gate.context import Context
from askproof.gate.conversions import to_number
from askproof.spec.errors import SourceError
from askproof.spec.plans import Apply, Column, Constant, Expr


def as_number(context: Context, value: Expr, *, or_as_is: bool = False) -> Expr:
    """Any other value is returned as it is; with `or_as_is`, so is a column that has unreadable cells."""
    if not (isinstance(value, Column) and value.type == "text" and not context.as_stored):
        return value
    catalog, name = context.catalog, f"{value.source}.{value.name}"
    found = catalog.text_numbers(value.source, value.name)
    if found is None or (found.problem and or_as_is):
        return value
    if found.problem:
        raise SourceError(catalog.note_text(found.problem), code="ambiguous_data")
    text: Expr = value
    for pair in found.replacements:
        text = Apply("replace", (text, *(Constant(one, "text") for one in pair)), type="text")
    context.notes.add("data", f"{name} is stored as text, and is read as numbers.")
    read = to_number(text, found.scale)
    if found.is_percent:
        context.notes.add("data", f"{name} holds percentages, read as fractions: 15% is 0.15.")
        return calculate("multiply", read, number(0.01))
    return read
