"""Metrics that nobody declared but the data implies: revenue, profit, spending and income, and a table's own figure."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from askproof.catalog.facts.directions import direction, is_signed
from askproof.catalog.facts.implied import Implied, sum_of
from askproof.catalog.facts.mixed import moved_amount
from askproof.catalog.facts.names import bare, listed, lists, name_words, says, word_set
from askproof.catalog.facts.revenue import revenue_metrics
from askproof.catalog.facts.table import Table
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching, squash
from askproof.spec.requests import Arithmetic, Condition, Formula, Metric, field_names
from askproof.text.words import words

# Each table that may imply a metric is sampled, so among many only those named for sales are.
_MAX_TABLES = 40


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
        *revenue_metrics(others, alone=_are_alike(tables) and len(catalog.sources) <= _MAX_TABLES),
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
        spending, income = sum_of(money_out), sum_of(money_in)
        net = Metric(formula=Formula(op="subtract", left=income, right=spending))
    elif amount and (sides := direction(table, amount)):
        spending = sum_of(amount, Condition(column=sides.field, op="in", values=sides.outgoing))
        income = sum_of(amount, Condition(column=sides.field, op="in", values=sides.incoming))
        net = Metric(formula=Formula(op="subtract", left=income, right=spending))
    elif amount and bare(amount) != "value" and is_signed(table, amount):
        negated = Arithmetic(op="multiply", left=amount, right=-1)
        spending = sum_of(negated, Condition(column=amount, op="lt", value=0))
        income, net = sum_of(amount, Condition(column=amount, op="gt", value=0)), sum_of(amount)
    else:
        return []
    named = {"spending": spending, "income": income, "net amount": net}
    return [Implied(name, table.source, metric) for name, metric in named.items()]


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
