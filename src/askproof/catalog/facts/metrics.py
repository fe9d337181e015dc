"""Metrics that nobody declared but the data implies: revenue, profit, spending and income, and a table's own figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from askproof.catalog.facts.directions import direction, is_signed, or_zero
from askproof.catalog.facts.mixed import moved_amount, statement_lines
from askproof.catalog.facts.names import bare, listed, lists, name_words, says, word_set
from askproof.catalog.facts.roles import is_fraction, role
from askproof.catalog.facts.rows import document_key
from askproof.catalog.facts.scales import scale_of
from askproof.catalog.facts.table import Table
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching, squash
from askproof.spec.definitions import MetricDefinition
from askproof.spec.requests import Arithmetic, Call, Condition, Filter, Formula, Metric, field_names
from askproof.text.words import words

# Each table that may imply a metric is sampled, so among many only those named for sales are.
_MAX_TABLES = 40
_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}


@dataclass(frozen=True, slots=True)
class Implied:
    """`quantity` is how many were sold for a revenue, where that is known."""

    name: str
    source: str
    metric: Metric
    quantity: str | None = None
    description: str = ""

    @property
    def definition(self) -> MetricDefinition:
        """As askproof.yaml would declare it."""
        return MetricDefinition(source=self.source, expression=_sql(self.metric))


@cache
def _fixed_names() -> frozenset[str]:
    return frozenset(squash(one) for name in lists()["synonyms"] for one in (name, *listed("synonyms", name)))


@lru_cache(maxsize=16)
def _subjects(sources: tuple[str, ...]) -> frozenset[str]:
    return frozenset(squash(_subject(one)) for one in sources)


def may_be_implied(name: str, sources: tuple[str, ...]) -> bool:
    """By its name alone, so that looking for a field never reads the data."""
    return squash(name) in _fixed_names() or squash(name) in _subjects(sources)


def implied_metrics(tables: Sequence[Table]) -> dict[str, tuple[Implied, NamedMetric]]:
    """A name that a field or a declared metric has is left to it, and so is one that two sources could claim."""
    if not tables:
        return {}
    catalog = tables[0].catalog
    declared = catalog.definitions.metrics
    taken = {squash(one) for name, metric in declared.items() for one in (name, *metric.synonyms)}
    for table in tables:
        taken.update(map(squash, table.fields))
        for field in table.fields if matching(table.source, catalog.definitions.sources) else ():
            taken.update(map(squash, table.declared(field).synonyms))
    if len(tables) > _MAX_TABLES:
        tables = [one for one in tables if says(one.source, "sales")]
        tables = tables if len(tables) <= _MAX_TABLES else []
    # A view repeats its tables' figures. But where periods are headings, only the long form has one figure.
    long_forms = [
        one for one in tables if one.source.endswith("_long") and catalog.kind(one.source) == "view"
    ]
    stored = [one for one in tables if catalog.kind(one.source) != "view"] or tables
    tables = [one for one in stored if all(f"{one.source}_long" != long.source for long in long_forms)]
    tables += [one for one in long_forms if one not in tables]
    ledgers = [one for table in tables for one in _ledger(table)]
    others = [one for one in tables if all(one.source != each.source for each in ledgers)]
    found = [
        *ledgers,
        *_revenue(others, alone=_are_alike(tables) and len(catalog.sources) <= _MAX_TABLES),
        *filter(None, map(_own_figure, others)),
    ]
    metrics: dict[str, tuple[Implied, NamedMetric]] = {}
    for one in found:
        if squash(one.name) not in taken and sum(other.name == one.name for other in found) == 1:
            listed_ones = listed("synonyms", one.name) if one.name in lists()["synonyms"] else ()
            synonyms = tuple(word for word in listed_ones if squash(word) not in taken)
            taken |= {squash(word) for word in (one.name, *synonyms)}
            metrics[one.name] = one, _named(one, synonyms, tables)
    return metrics


def _are_alike(tables: Sequence[Table]) -> bool:
    return len({frozenset(one.fields) for one in tables}) == 1


def _named(implied: Implied, synonyms: tuple[str, ...], tables: Sequence[Table]) -> NamedMetric:
    fields = frozenset((implied.source, name) for name in _fields(implied.metric))
    known = [table.source for table in tables]
    parents = {one for _, name in fields for one in matching(name.rpartition(".")[0], known)}
    sources = frozenset({implied.source, *parents})
    return NamedMetric(
        implied.name,
        implied.source,
        implied.metric,
        implied.description,
        synonyms,
        sources,
        fields,
        frozenset(),
    )


def _fields(part: object) -> Iterator[str]:
    if isinstance(part, Formula):
        yield from (*_fields(part.left), *_fields(part.right))
    elif isinstance(part, Metric):
        yield from (*field_names(part.metric), *field_names(part.filter), *_fields(part.formula))


def _sum(of: str | Arithmetic, where: Condition | None = None) -> Metric:
    return Metric(metric=of, aggregation="sum", filter=Filter(conditions=(where,)) if where else None)


def _ledger(table: Table) -> list[Implied]:
    if says(table.source, "outlays") or (says(table.source, "sales") and table.named("quantity")):
        return []
    amount, money_out, money_in = moved_amount(table), *map(table.named, ("money_out", "money_in"))
    if money_out and money_in:
        # In double entry the two sides are equal, and neither is spending.
        totals = [sum(table.sample.present(one)) for one in (money_out, money_in)]
        is_journal = {"account", "gl", "ledger", "journal"} & {
            word for one in (table.source, *table.fields) for word in name_words(one)
        }
        has_balance = any("balance" in name_words(one) for one in table.fields)
        if totals[0] == totals[1] or totals[0] < 0 or (is_journal and not has_balance):
            return []
        spending, income = _sum(money_out), _sum(money_in)
        net = Metric(formula=Formula(op="subtract", left=income, right=spending))
    elif amount and (sides := direction(table, amount)):
        spending = _sum(amount, Condition(column=sides.field, op="in", values=sides.outgoing))
        income = _sum(amount, Condition(column=sides.field, op="in", values=sides.incoming))
        net = Metric(formula=Formula(op="subtract", left=income, right=spending))
    elif amount and bare(amount) != "value" and is_signed(table, amount):
        negated = Arithmetic(op="multiply", left=amount, right=-1)
        spending = _sum(negated, Condition(column=amount, op="lt", value=0))
        income, net = _sum(amount, Condition(column=amount, op="gt", value=0)), _sum(amount)
    else:
        return []
    named = {"spending": spending, "income": income, "net amount": net}
    return [Implied(name, table.source, metric) for name, metric in named.items()]


def is_spent(table: Table, *, beside_revenue: bool = True) -> bool:
    """Whether the rows are money spent. Beside a revenue, a supplier alone may be that of the goods sold."""
    if says(table.source, "outlays") or any(says(one, "payees") for one in table.fields):
        return True
    if not any(says(one, "suppliers") for one in table.fields) or table.named("revenue"):
        return False
    said = set(name_words(table.source))
    is_sold = says(table.source, "line") or bool(said & {"sale", "order", "booking", "till", "pos"})
    is_sold = (is_sold and not said & {"purchase", "po"}) or any(says(one, "buyers") for one in table.fields)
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
    return [Implied("revenue", table.source, _sum(field), table.named("quantity"))]


def _revenue(tables: Sequence[Table], *, alone: bool) -> list[Implied]:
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
    return [Implied("profit", table.source, _sum(figure), description="It is before any other costs.")]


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
        return 0 if sells or alone else 3, Implied("revenue", source, _sum(own), quantity)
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
    if amount and not is_whole_order and (sells or alone or "payment" in name_words(source)):
        rank = 1 if quantity else 2 if sells else 4
        return rank, Implied("revenue", source, _sum(amount), quantity)
    is_stock = {"product", "inventory", "stock", "catalog"} & set(name_words(source))
    if quantity is None:
        # With no quantity, each line of an order is one item.
        is_line = (
            sells
            and price
            and not quantities
            and (says(source, "line") or "sale" in name_words(f"{source} {price}"))
        )
        return (2, Implied("revenue", source, _sum(price))) if price and is_line else None
    if price is None and (sells or says(source, "line")):
        parents = (table.other(link.parent) for link in table.catalog.parents(source))
        price = next((one.column(found) for one in parents if (found := one.named("price"))), None)
    if price is None or (is_stock and not sells):
        return None
    figure, remark = Arithmetic(op="multiply", left=quantity, right=price), ""
    for discount in (one for one in table.fields if "discount" in name_words(one) and table.is_number(one)):
        if is_fraction(table, discount):
            kept = Arithmetic(op="subtract", left=1, right=_or_zero(table, discount))
            figure, remark = Arithmetic(op="multiply", left=figure, right=kept), ""
            break
        remark = f"It is before {discount}."
    return 1 if sells or alone else 3, Implied("revenue", source, _sum(figure), quantity, remark)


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


def _subject(source: str) -> str:
    """`gdp_by_country_2024` is about "gdp"."""
    said = list(words(source))
    said = said[: said.index("by")] if "by" in said[1:] else said
    return " ".join(word for word in said if word not in word_set("table_noise") and not word.isdigit())


def _own_figure(table: Table) -> Implied | None:
    fields = [one for one in table.fields if bare(one) in word_set("anonymous") and table.is_number(one)]
    subject = _subject(table.source)
    if len(fields) != 1 or not subject:
        return None
    # "Orders" are counted, whatever their amount.
    is_figure = says(subject, "amount", "stock", "level", "ratio", "reading", "price") and not says(
        subject, "document"
    )
    if bare(fields[0]) != "value" and not is_figure:
        return None
    if says(subject, "document", "line") and not is_figure and "sale" not in name_words(subject):
        return None
    if not is_figure and any(name_words(one)[-1:] == ("id",) for one in table.fields):
        return None
    averaged = says(subject, "ratio", "reading", "price")
    return Implied(subject, table.source, Metric(metric=fields[0], aggregation="avg" if averaged else "sum"))


def _sql(part: object) -> str:
    """The text that `parse_metric` reads back as this."""
    match part:
        case Metric(formula=None):
            inner = "*" if part.metric is None else _sql(part.metric)
            call = (
                f"count(DISTINCT {inner})"
                if part.aggregation == "count_distinct"
                else f"{part.aggregation}({inner})"
            )
            return f"{call} FILTER (WHERE {_sql(part.filter.conditions[0])})" if part.filter else call
        case Metric():
            return _sql(part.formula)
        case Arithmetic() | Formula():
            sides = (
                f"({_sql(one)})" if isinstance(one, Arithmetic) else _sql(one)
                for one in (part.left, part.right)
            )
            return f" {_SIGNS[part.op]} ".join(sides)
        case Call():
            return f"{part.function}({', '.join(map(_sql, part.of))})"
        case Condition(op="in"):
            quoted = ", ".join("'" + str(one).replace("'", "''") + "'" for one in part.values or ())
            return f"{_sql(part.column)} IN ({quoted})"
        case Condition():
            return f"{_sql(part.column)} {'<' if part.op == 'lt' else '>'} {part.value}"
        case str():
            return '"' + part.replace('"', '""') + '"'
    return str(part)
