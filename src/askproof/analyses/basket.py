"""Finds the pairs of items that are most often in the same order, and how much more often than by chance."""

import numpy as np
from scipy import sparse

from askproof.analyses.coded import coded_columns
from askproof.analyses.report import Report, table
from askproof.analyses.study import Study
from askproof.analyses.trade import order_field, product_group
from askproof.spec.display import show
from askproof.spec.errors import Rejected
from askproof.spec.requests import Group
from askproof.spec.values import Type

MAX_PAIRS = 50_000_000
_LISTED = 20


def run(study: Study) -> Report:
    request, meaning = study.request, study.meaning
    (item,) = request.query.groups or [product_group(meaning)]
    holder = Group(column=request.entity or order_field(meaning))
    baskets, held_items = coded_columns(study.rows([], [holder, item], study.period_rule), 2, keys=2)
    if not baskets.values:
        raise Rejected("No rows match, so there are no baskets.", code="no_data")
    study.cite(holder, item)
    items = sorted(held_items.values)
    cells = baskets.codes, held_items.mapped({key: at for at, key in enumerate(items)})
    sizes, counts, total = np.bincount(cells[0]), np.bincount(cells[1]), len(baskets.values)
    if int((sizes * (sizes - 1) // 2).sum()) > MAX_PAIRS:
        message = (
            f"These baskets hold more than {MAX_PAIRS:,} pairs. Filter them, or name a smaller `entity`."
        )
        raise Rejected(message, code="too_many_rows")
    held = sparse.csr_array((np.ones(len(baskets.codes), dtype=np.int64), cells))
    pairs = sparse.triu(held.T @ held, k=1).tocoo()
    lifts = pairs.data * total / (counts[pairs.row] * counts[pairs.col])
    listed = []
    for at in np.lexsort((pairs.col, pairs.row, -lifts, -pairs.data))[: request.limit or _LISTED]:
        # The rarer item comes first: it is the one whose buyers are likelier to take the other.
        first, second = sorted((pairs.row[at], pairs.col[at]), key=lambda place: counts[place])
        together = int(pairs.data[at])
        names = (show(items[place], grouped=False) for place in (first, second))
        listed.append([*names, together, together / total, together / int(counts[first]), float(lifts[at])])
    columns: dict[str, Type] = {"item": "text", "with_item": "text", "baskets": "integer"}
    columns |= dict.fromkeys(("support", "confidence", "lift"), "float")
    summary = {
        "baskets": total,
        "baskets_with_several": int((sizes > 1).sum()),
        "items": len(items),
        "pairs": pairs.nnz,
    }
    noun = meaning.members(holder)
    chart = {"type": "heatmap", "x": "with_item", "y": "item", "value": "baskets", "noun": noun}
    return Report(table(columns, listed), summary, chart, about={"noun": noun})
