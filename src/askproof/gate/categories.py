"""Turns Yes/No fields and categories into the columns of 0 and 1 that a numeric function needs."""

from askproof.gate.context import Notes
from askproof.gate.gate import Gate
from askproof.gate.resolve_field import locate
from askproof.spec.errors import Rejected
from askproof.spec.requests import Case, Condition, Filter, Group, When
from askproof.spec.values import Value

MAX_CATEGORIES = 50


def as_numbers(gate: Gate, source: str, name: str, notes: Notes, *, several: bool) -> list[str | Group]:
    """The columns that stand for a field. With `several`, a category gets one for each value but its commonest."""
    field = locate(gate.catalog, name, source).field
    if field.type != "text" or field.problem:
        return [name]
    if flag := gate.catalog.facts.flag(field.source, field.name):
        notes.add("method", f"{field.name} counts as 1 where it is '{flag.yes}', and otherwise as 0.")
        return [_indicator(name, field.name, flag.yes)]
    if not several:
        return [name]
    stored = gate.probe.values(field.source, field.name)
    # A condition matches a value whatever its case, so its spellings are one category.
    spellings: dict[str, str] = {}
    for value in stored.values:
        spellings.setdefault(value.strip().casefold(), value)
    if not stored.complete or not 2 <= len(spellings) <= MAX_CATEGORIES:
        raise Rejected(f"{field.name} holds text, and a category needs 2 to {MAX_CATEGORIES} values.")
    reference, *others = spellings.values()
    notes.add("definition", f"Each value of {field.name} is set against '{reference}'.")
    return [_indicator(name, f"{field.name}: {value}", value) for value in sorted(others)]


def _indicator(field: str, name: str, value: Value) -> Group:
    tests = Condition(column=field, value=value), Condition(column=field, op="is_not_null")
    cases = (
        When(when=Filter(conditions=(test,)), then=then) for test, then in zip(tests, (1, 0), strict=True)
    )
    return Group(column=Case(case=tuple(cases)), name=name)
