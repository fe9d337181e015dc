"""Finds the group key along which time runs, and the length of its periods."""

from askproof.gate.legs import Legs
from askproof.spec.calendar import STEPS, Step
from askproof.spec.errors import Rejected
from askproof.spec.plans import Derived, Expr, Extract, Named, Truncate
from askproof.spec.values import NUMERIC, TEMPORAL
from askproof.text.words import words


def _is_year(key: Expr) -> bool:
    if isinstance(key, Derived) and (key.finest == "year" or isinstance(key.value, Extract)):
        return key.finest == "year" or _is_year(key.value)
    if isinstance(key, Extract):
        return key.part == "year_number"
    return isinstance(key, Named) and key.type == "integer" and bool({"year", "年份"} & set(words(key.name)))


def time_slot(legs: Legs, *, dated: bool = False) -> int | None:
    """The key along which time runs."""
    keys = {slot: legs.first().keys[slot] for slot in legs.unlabelled}
    slots = [slot for slot, key in keys.items() if key.type in TEMPORAL or _is_year(key)]
    if not slots and not dated:
        slots = [slot for slot, key in keys.items() if key.type in NUMERIC and not isinstance(key, Named)]
    if len(slots) > 1:
        raise Rejected("A window needs exactly one group that runs through time.")
    return next(iter(slots), None)


def period_length(key: Expr) -> Step:
    if isinstance(key, Truncate):
        return STEPS[key.grain]
    if _is_year(key):
        return STEPS["year"]
    raise Rejected("Give the date group a `grain`, so that it is clear how long a period is.")
