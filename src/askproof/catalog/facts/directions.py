"""Money in against money out: a column that gives an amount's direction, or the amount's own sign."""

from dataclasses import dataclass

from askproof.catalog.facts.names import says, word_set
from askproof.catalog.facts.table import Table
from askproof.catalog.names import fold
from askproof.spec.requests import Call

_MAX_KINDS = 8
# With fewer of its rows below zero than this, a table holds sales and refunds, and is no statement.
_LEAST_OUTGOING = 0.25


@dataclass(frozen=True, slots=True)
class Direction:
    """`field` says whether an amount, which has no sign, went out or came in."""

    field: str
    outgoing: tuple[str, ...]
    incoming: tuple[str, ...]


def few_values(table: Table) -> dict[str, set[str]]:
    def find() -> dict[str, set[str]]:
        texts = (one for one in table.sample.columns if table.type(one) == "text")
        seen = {one: set(table.sample.present(one)) for one in texts}
        return {field: values for field, values in seen.items() if 0 < len(values) <= _MAX_KINDS}

    return table.remember("few values", find)


def direction(table: Table, amount: str) -> Direction | None:
    return table.remember(("direction", amount), lambda: _direction(table, amount))


def _direction(table: Table, amount: str) -> Direction | None:
    if any(one < 0 for one in table.sample.present(amount)):
        return None
    outs, ins = word_set("money_out", "values"), word_set("money_in", "values")
    for field, seen in few_values(table).items():
        # Debit and credit are also kinds of card.
        if says(field, "tender") or not (outs | ins) & {*map(fold, seen)}:
            continue
        values = table.values(field)
        outgoing = tuple(sorted(one for one in values if fold(one) in outs))
        incoming = tuple(sorted(one for one in values if fold(one) in ins))
        rest = {*map(fold, values)} - outs - ins
        letters = all(len(one.strip()) == 1 for one in (*outgoing, *incoming))
        if outgoing and incoming and (not rest or (not letters and all("transfer" in one for one in rest))):
            return Direction(field, outgoing, incoming)
    return None


def or_zero(field: str) -> Call:
    return Call(function="coalesce", of=(field, 0))


def is_signed(table: Table, amount: str) -> bool:
    """Whether an amount is a statement's, with money out below zero."""
    values = table.sample.present(amount)
    below = sum(one < 0 for one in values)
    return below > 0 and below >= _LEAST_OUTGOING * len(values)
