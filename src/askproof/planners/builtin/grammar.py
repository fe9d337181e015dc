"""Applies the table of constructions to a question's terms.

A pattern is a list of slots, such as `~have? x:num|dim not? bound`. A slot has an optional name, the roles that fit it
(`role` or `role.meaning`), and `?`, `*` or `+`. A slot that starts with `~` is context: it must match, and it stays.
`^` and `$` are the roles of the question's two ends.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.terms import NOTHING, Term, spans_of

_SLOT = re.compile(r"(~?)(?:(\w+):)?([\w.|^$]+)([?*+]?)")
_GROUPS = {
    "field": "num|dim|date|flag",
    "thing": "table|num|dim|date|flag",
    "measure": "num|figure",
    "noun": "table|dim",
    "function": "agg|extreme|adjective",
}


@dataclass(frozen=True)
class _Slot:
    name: str
    roles: frozenset[str]
    is_context: bool
    is_optional: bool
    repeats: bool


class Match:
    """The terms that fit a pattern. A named slot's first term is an attribute, and `all` gives every one."""

    def __init__(self, schema: Schema, filled: list[tuple[_Slot, Term]], question: list[Term]) -> None:
        self.schema = schema
        self.question = question
        self.terms = [term for slot, term in filled if not slot.is_context]
        self.first = question.index(self.terms[0])
        self.before, self.after = question[self.first - 1], question[self.first + len(self.terms)]
        self._filled = filled

    def __getattr__(self, name: str) -> Term:
        return next((term for slot, term in self._filled if slot.name == name), NOTHING)

    def all(self, name: str) -> list[Term]:
        return [term for slot, term in self._filled if slot.name == name]

    def has(self, role: str) -> bool:
        return any(term.role == role for term in self.terms)

    def make(self, role: str, *, apart: Sequence[Term] = (), **fields: Any) -> list[Term]:
        """One new term for all that matched, followed by those that stay `apart`."""
        own = spans_of(*(term for term in self.terms if term not in apart))
        return [Term(role, own, **fields), *apart]

    def keep(self, term: Term, **changes: Any) -> list[Term]:
        """One of the terms, now standing for all that matched."""
        return [term.but(spans=spans_of(*self.terms), **changes)]


@dataclass(frozen=True)
class Construction:
    """`build` gives the terms that replace a match, or None if it does not apply after all."""

    pattern: str
    build: Callable[[Match], list[Term] | None]

    @cached_property
    def slots(self) -> list[_Slot]:
        found = [_SLOT.fullmatch(text) for text in self.pattern.split()]
        return [
            _Slot(
                one[2] or "",
                frozenset(role for said in one[3].split("|") for role in _GROUPS.get(said, said).split("|")),
                bool(one[1]),
                one[4] in ("?", "*"),
                one[4] in ("*", "+"),
            )
            for one in found
            if one
        ]

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """The roles of each slot that must be filled, the most particular first."""
        roles = [
            frozenset(role.partition(".")[0] for role in one.roles)
            for one in self.slots
            if not one.is_optional
        ]
        return sorted(roles, key=len)


def parse(terms: list[Term], constructions: Sequence[Construction], schema: Schema) -> list[Term]:
    """Each construction in turn, wherever it fits, from left to right."""
    terms = [Term("^"), *terms, Term("$")]
    present = {term.role for term in terms}
    for construction in constructions:
        needs = construction.needs
        if needs[0].isdisjoint(present) or any(roles.isdisjoint(present) for roles in needs):
            continue
        at = 0
        while at < len(terms):
            filled = _fill(construction.slots, 0, terms, at)
            built = None if filled is None else construction.build(match := Match(schema, filled, terms))
            if built is None:
                at += 1
                continue
            terms[match.first : match.first + len(match.terms)] = built
            present = {term.role for term in terms}
            # A shorter list may fit again at the same place; anything else would fit for ever.
            at += 0 if len(built) < len(match.terms) else max(len(built), 1)
    return terms[1:-1]


def _fill(slots: list[_Slot], index: int, terms: list[Term], at: int) -> list[tuple[_Slot, Term]] | None:
    if index == len(slots):
        return []
    slot, end = slots[index], at
    while end < len(terms) and (slot.repeats or end == at):
        term = terms[end]
        if term.role not in slot.roles and f"{term.role}.{term.meaning}" not in slot.roles:
            break
        end += 1
    for stop in range(end, at - slot.is_optional, -1):
        if (rest := _fill(slots, index + 1, terms, stop)) is not None:
            return [*((slot, term) for term in terms[at:stop]), *rest]
    return None
