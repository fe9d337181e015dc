"""The revenue that the data implies, with its profit and its average order value."""

from collections.abc import Sequence

from askproof.catalog.facts.directions import or_zero
from askproof.catalog.facts.implied import Implied, sum_of
from askproof.catalog.facts.mixed import statement_lines
from askproof.catalog.facts.names import bare, name_words, says
from askproof.catalog.facts.roles import is_fraction, role
from askproof.catalog.facts.rows import document_key
from askproof.catalog.facts.scales import scale_of
from askproof.catalog.facts.table import Table
from askproof.spec.requests import Arithmetic, Call, Formula, Metric, field_names
from askproof.text.words import words

_LINES_THAT_PROVE = 10


def is_spent(table: Table, *, beside_revenue: bool = True) -> bool:
    """Whether the rows are money spent. Beside a revenue, a supplier alone may be that of the goods sold."""
    if says(table.source, "outlays") or any(says(one, "payees") for one in table.fields):
        return True
    if not any(says(one, "suppliers") for one in table.fields) or table.named("revenue"):
        return False
    said = set(name_words(table.source))
    is_sold = says(table.source, "line") or bool(said & {"sale", "order", "booking", "till", "pos"})
    is_sold = (is_sold and not said & {"purchase", "po", "ap", "payable"}) or any(
        says(one, "buyers") for one in table.fields
    )
    return not beside_revenue or (not is_sold and table.named("amount") is not None)


def _only_takings(tables: Sequence[Table]) -> list[Implied]:
    """A figure such as `Food Sales (inc VAT)`, where no other field could be the revenue."""
    figures = [
        (table, one)
        for table in tables
        for one in table.fields
        if says(one, "takings") and table.is_number(one)
    ]
    if len(figures) != 1 or any(table.named("amount") for table in tables):
        return []
    table, field = figures[0]
    name = bare(field.partition("(")[0])
    is_plain = says(name.rpartition(" ")[2], "takings") and not says(field, "other_takings")
    if not is_plain or role(table, field) != "amount" or is_spent(table):
        return []
    return [Implied("revenue", table.source, sum_of(field), table.named("quantity"))]


def revenue_metrics(tables: Sequence[Table], *, alone: bool) -> list[Implied]:
    """Lines come before their orders' totals, since only lines can be split by product."""
    ranked: dict[int, list[Implied]] = {}
    for table in tables:
        if not is_spent(table) and (found := _revenue_of(table, alone=alone)):
            ranked.setdefault(found[0], []).append(found[1])
    best = ranked[min(ranked)] if ranked else _only_takings(tables)
    if len(best) > 1:
        best = [one for one in best if "purchase" not in name_words(one.source)]
    if len(best) != 1:
        return []
    revenue = best[0]
    table = tables[0].other(revenue.source)
    orders: Metric | None = None
    if not ranked and not says(table.source, "sales"):
        return best  # Its rows need not be orders: most abandoned checkouts bring nothing.
    if key := document_key(table):
        orders = Metric(metric=key, aggregation="count_distinct")
    elif says(table.source, "sales") and not says(table.source, "line") and "id" in map(bare, table.fields):
        orders = Metric(aggregation="count")
    if orders is not None:
        value = Metric(formula=Formula(op="divide", left=revenue.metric, right=orders))
        best.append(Implied("average order value", revenue.source, value))
    return [*best, *_profit(table, revenue)]


def _profit(table: Table, revenue: Implied) -> list[Implied]:
    """Revenue less what the goods cost, where every row's cost is known and no field gives a profit."""
    parents = [table.other(link.parent) for link in table.catalog.parents(table.source)]
    costs = [(one, cost) for one in (table, *parents) if (cost := one.named("unit_cost"))]
    sold = revenue.metric.metric
    whole = table.named("goods_cost")
    is_known = whole or (len(costs) == 1 and revenue.quantity)
    if not is_known or sold is None or any(says(one, "profit") for one in table.fields):
        return []
    owner, cost = (table, whole) if whole else costs[0]
    scales = {scale_of(one)[0] for one in (cost, *field_names(sold)) if says(one, "money")}
    if None in owner.sample[cost] or len(scales) > 1:
        return []
    column = cost if owner is table else owner.column(cost)
    spent = whole or Arithmetic(op="multiply", left=revenue.quantity or 1, right=column)
    figure = Arithmetic(op="subtract", left=sold, right=spent)
    return [Implied("profit", table.source, sum_of(figure), description="It is before any other costs.")]


def _revenue_of(table: Table, *, alone: bool) -> tuple[int, Implied] | None:
    """The revenue that one table gives, and its rank: the lowest is the surest."""
    source, sells = table.source, says(table.source, "sales")
    quantities = [
        one for one in table.fields if {"quantity", "unit"} & set(name_words(one)) and table.is_number(one)
    ]
    quantities = [one for one in quantities if not says(one, "money")]
    quantity, price = table.named("quantity"), table.named("price")
    # Of `transaction_qty` and `qty_returned`, only the first says how many were sold.
    quantity = quantity or next(
        (one for one in quantities if says(one, "sales") and len(quantities) == 1), None
    )
    if own := table.named("revenue"):
        return 0 if sells or alone else 3, Implied("revenue", source, sum_of(own), quantity)
    amount = table.named("amount")
    is_pipeline = says(source, "prospects") and any("stage" in name_words(one) for one in table.fields)
    if amount and (is_pipeline or statement_lines(table)):
        return None
    if amount and not sells and _is_of_costs(table):
        return None
    if amount and not sells and "amount" not in name_words(amount):
        # A bare `Total` may be of anything.
        amount = amount if price or any(says(one, "sales", "trade") for one in table.fields) else None
    if amount and not sells and "paid" in name_words(amount) and "payment" not in name_words(source):
        # What was paid may be a fine, a claim or a wage.
        is_sold = any(says(one, "sales", "trade", "buyers") or "sold" in words(one) for one in table.fields)
        amount = amount if price or is_sold else None
    is_whole_order = amount is not None and says(amount, "document") and bool(quantity and price)
    is_billed = any("fare" in name_words(one) for one in table.fields) or "invoice" in name_words(
        amount or ""
    )
    if amount and not is_whole_order and (sells or alone or is_billed or "payment" in name_words(source)):
        rank = 1 if quantity else 2 if sells else 4
        return rank, Implied("revenue", source, sum_of(amount), quantity)
    is_stock = {"product", "inventory", "stock", "catalog"} & set(name_words(source))
    if quantity is None:
        # With no quantity, each line of an order is one item.
        is_line = (
            sells
            and price
            and not quantities
            and (says(source, "line") or "sale" in name_words(f"{source} {price}"))
        )
        # A dealer's cars each have a cost and a price that they sold for.
        is_line = is_line or (
            price
            and not quantities
            and not {"sale", "sold"}.isdisjoint(name_words(price))
            and any("cost" in name_words(one) for one in table.fields)
        )
        return (2, Implied("revenue", source, sum_of(price))) if price and is_line else None
    if price is None and (sells or says(source, "line")):
        parents = (table.other(link.parent) for link in table.catalog.parents(source))
        price = next((one.column(found) for one in parents if (found := one.named("price"))), None)
    if price is None or (is_stock and not sells):
        return None
    if price in table.fields and _is_for_the_line(table, price, quantity):
        return 1 if sells or alone else 3, Implied("revenue", source, sum_of(price), quantity)
    figure, remark = Arithmetic(op="multiply", left=quantity, right=price), ""
    for discount in (one for one in table.fields if "discount" in name_words(one) and table.is_number(one)):
        if is_fraction(table, discount):
            kept = Arithmetic(op="subtract", left=1, right=_or_zero(table, discount))
            figure, remark = Arithmetic(op="multiply", left=figure, right=kept), ""
            break
        remark = f"It is before {discount}."
    return 1 if sells or alone else 3, Implied("revenue", source, sum_of(figure), quantity, remark)


def _is_for_the_line(table: Table, price: str, quantity: str) -> bool:
    """Whether a price already holds the quantity: a line of three has three times the price of a line of one."""
    pairs = zip(table.sample[price], table.sample[quantity], strict=True)
    lines = [(float(cost), float(count)) for cost, count in pairs if cost and count]
    singles = {round(cost, 2) for cost, count in lines if count == 1}
    several = [(cost, count) for cost, count in lines if count > 1]
    as_whole = sum(round(cost / count, 2) in singles for cost, count in several)
    as_each = sum(round(cost, 2) in singles for cost, _ in several)
    return as_whole >= max(_LINES_THAT_PROVE, 0.9 * len(several), 2 * as_each)


def _is_of_costs(table: Table) -> bool:
    """Amounts by cost centre, or for a budget beside the actuals, are lines of the accounts and no takings."""
    said = [name_words(one) for one in table.fields]
    return any(one[:2] in (("cost", "center"), ("cost", "centre")) for one in said) or (
        ("scenario",) in said and not any(says(one, "sales", "trade", "buyers") for one in table.fields)
    )


def _or_zero(table: Table, field: str) -> str | Call:
    """An empty discount is none, and must not empty the line."""
    if table.sample.complete and None not in table.sample[field]:
        return field
    return or_zero(field)
