"""Fields that say yes or no, and the values that they say it with."""

import re

from askproof.catalog.facts.keys import is_key
from askproof.catalog.facts.model import Flag
from askproof.catalog.facts.names import is_participle, says, word_set
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold
from askproof.spec.values import Value

_NEGATION = re.compile(r"(?:not[ _-]|non[ _-]?)(.{2,})")


def flag(table: Table, field: str) -> Flag | None:
    return table.remember(("flag", field), lambda: _flag(table, field))


def _flag(table: Table, field: str) -> Flag | None:
    declared, kind = table.declared(field), table.type(field)
    if declared.true_value is not None:
        others = (one for one in table.sample.present(field) if one != declared.true_value)
        return Flag(declared.true_value, next(others, None))
    if declared.role not in (None, "flag"):
        return None
    if kind == "boolean":
        return Flag(yes=True, no=False)
    if kind not in ("integer", "text") or is_key(table, field):
        return None
    seen = set(table.sample.present(field))
    if not seen or _flag_of(seen, field, whole=False) is None:
        return None
    return _flag_of(set(table.values(field)), field, whole=True)


def _flag_of(values: set[Value], field: str, *, whole: bool) -> Flag | None:
    if all(isinstance(one, int) for one in values):
        # Access writes yes as -1.
        if values == {0, -1} and (says(field, "flag") or is_participle(field)):
            return Flag(-1, 0)
        is_flag = values == {0, 1} or (values < {0, 1} and (says(field, "flag") or not whole))
        return Flag(1, 0) if is_flag else None
    if len(values) > 8:
        return None
    if negated := _negated(values):
        return negated
    yes = sorted(one for one in values if fold(one) in word_set("yes", "values"))
    no = sorted(one for one in values if fold(one) in word_set("no", "values"))
    rest = {fold(one) for one in values - {*yes, *no}} - word_set("unknown", "values") - {""}
    if any(not one.startswith(("no ", "not ")) for one in rest) or len({*map(fold, yes)}) > 1:
        return None
    if yes and no:
        return Flag(yes[0], no[0])
    # A lone "F" may be a sex, and a lone "N" the north.
    if yes and (len(yes[0]) > 1 or not yes[0].isalnum()):
        return Flag(yes[0], None)
    return Flag("Yes", no[0]) if no and (not whole or fold(no[0]) == "no") else None


def _negated(values: set[Value]) -> Flag | None:
    """Two values, of which one denies the other: "married" and "not married", "smoker" and "nonsmoker"."""
    if len(values) != 2:
        return None
    yes, no = sorted(values, key=len)
    denied = _NEGATION.fullmatch(fold(no))
    return Flag(yes, no) if denied and denied[1] == fold(yes) else None
