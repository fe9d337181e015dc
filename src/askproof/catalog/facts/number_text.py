"""Numbers that a database holds as text."""

import re
from collections.abc import Sequence

from askproof.catalog.facts.keys import is_key
from askproof.catalog.facts.model import NumberText, Standing
from askproof.catalog.facts.names import says
from askproof.catalog.facts.table import Table
from askproof.spec.probe import MAX_STORED_VALUES
from askproof.spec.values import Value

_NUMBER = re.compile(r"-?[$€£]?(0|[1-9][0-9]{0,14}|[1-9][0-9]{0,2}(,[0-9]{3}){1,4})(\.[0-9]+)?")
_MAX_DIGITS, _SPARE_DIGITS = 12, 6


def number_text(table: Table, field: str) -> NumberText | None:
    """A leading zero makes a code. Files are left out, since reading them has settled their types."""
    declared = table.declared(field).numbers
    if declared is False or table.type(field) != "text":
        return None
    if not declared and (
        table.catalog.kind(table.source) == "file" or is_key(table, field) or says(field, "version")
    ):
        return None

    def are_numbers(values: Sequence[Value]) -> bool:
        return any(values) and all(_NUMBER.fullmatch(one.strip()) for one in values if one.strip())

    if not declared and not are_numbers(table.sample.present(field)):
        return None
    values = table.values(field)
    if not declared and not are_numbers(values):
        return None
    marks = tuple(mark for mark in ",$€£" if any(mark in one for one in values))
    # With no point anywhere, "1,250" may be one and a quarter. Two signs are two currencies.
    if not declared and (
        ("," in marks and not any("." in one for one in values)) or len({*marks} - {","}) > 1
    ):
        return None
    digits = min(max((len(one.strip().partition(".")[2]) for one in values), default=0), _MAX_DIGITS)
    is_all = table.sample.complete or (table.may_scan and len(values) < MAX_STORED_VALUES)
    standing: Standing = "declared" if declared else "proven"
    return NumberText(table.source, field, standing, digits if is_all else max(digits, _SPARE_DIGITS), marks)
