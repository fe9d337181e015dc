"""A result as a grid of texts: with one label's values across the top, and with totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from typing import Any

from askproof.present.charts.columns import ChartColumn, read_columns, typed_request
from askproof.present.metrics import adds_up_over_groups
from askproof.spec.display import show_column
from askproof.spec.errors import AskproofError
from askproof.spec.outcome import OutcomeFields

MAX_ACROSS = 100


@dataclass(frozen=True)
class Grid:
    """The first `labels` columns name the rows. `totals` is a last row, or empty."""

    header: list[str]
    rows: list[list[str]]
    labels: int
    totals: list[str]


def pivot(outcome: OutcomeFields, rows: Sequence[Sequence[Any]], across: str | None, *, totals: bool) -> Grid:
    """`rows` is the whole result, as JSON. Only plain sums and counts are totalled."""
    columns = read_columns(outcome, rows)
    labels, figures = ([one for one in columns if one.is_figure == wanted] for wanted in (False, True))
    top = next((one for one in labels if one.name == across), None)
    if across is not None and top is None:
        names = [one.name for one in labels]
        raise AskproofError(
            f"No label column is named '{across}'.", code="invalid_intent", nearest_matches=names
        )
    request = typed_request(outcome)
    added = [
        totals and request is not None and adds_up_over_groups(request, one.name, outcome.receipt)
        for one in figures
    ]
    if totals and not any(added):
        raise _refused("Only the sums and counts of a typed query can be totalled.")
    side = [one for one in labels if one is not top]
    heads = _places([top], len(rows)) if top else {(): list(range(len(rows)))}
    lines = _places(side, len(rows)) if top else {(str(at),): [at] for at in range(len(rows))}
    if len(heads) > MAX_ACROSS:
        raise _refused(f"'{across}' has {len(heads):,} values, and at most {MAX_ACROSS} fit across.")
    if top and top.moments and None not in top.moments:
        heads = dict(sorted(heads.items(), key=lambda one: top.cells[one[1][0]]))
    header = [one.title for one in side]
    body = [[one.texts[places[0]] for one in side] for places in lines.values()]
    last = ["Total", *[""] * len(side)][: len(side)]
    for figure, adds in zip(figures, added, strict=True):
        for places in map(set, heads.values()):
            name = [top.texts[min(places)]] if top else []
            header.append(", ".join([*name, *[figure.title] * (len(figures) > 1 or not top)]))
            for line, held in zip(body, lines.values(), strict=True):
                found = places.intersection(held)
                if len(found) > 1:
                    raise _refused("Two rows have the same labels, so they would share a cell.")
                line.append(figure.texts[found.pop()] if found else "")
            last.append(_total(figure, list(places)) if adds else "")
        if top and adds:
            header.append("Total" + f", {figure.title}" * (len(figures) > 1))
            for line, held in zip(body, lines.values(), strict=True):
                line.append(_total(figure, held))
            last.append(_total(figure, range(len(rows))))
    return Grid(header, body, len(side), last if totals and side else [])


def _refused(message: str) -> AskproofError:
    return AskproofError(message, code="invalid_intent")


def _places(labels: Sequence[ChartColumn], size: int) -> dict[tuple[str, ...], list[int]]:
    found: dict[tuple[str, ...], list[int]] = {}
    for at in range(size):
        found.setdefault(tuple(repr(one.cells[at]) for one in labels), []).append(at)
    return found


def _total(figure: ChartColumn, places: Sequence[int]) -> str:
    """The exact sum, with as many decimals as the column shows."""
    cells = [Decimal(str(figure.cells[at])) for at in places if figure.cells[at] is not None]
    if not cells:
        return ""
    with localcontext(prec=400):
        total = sum(cells, Decimal(0))
    shown = next(figure.texts[at] for at in places if figure.cells[at] is not None)
    if "e" in shown or not total.is_finite():
        return show_column(figure.name, "float", [float(total)])[0]
    return f"{total:,.{len(shown.partition('.')[2])}f}"
