"""Chooses an analysis's defaults from the catalog's facts: main figures, the date, and the fields to search."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.facts.names import bare, says
from askproof.catalog.facts.rows import document_key, noun_of
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching
from askproof.catalog.paths import is_suggested, paths_up
from askproof.gate.resolve_field import locate
from askproof.gate.wording import describe_group
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.requests import Call, Expression, Filter, Formula, Group, Metric, QueryRequest, field_names
from askproof.spec.values import TEMPORAL
from askproof.text.words import singular, words

_CUSTOMERS = (
    *("customer", "client", "user", "account", "member", "buyer"),
    *("subscriber", "donor", "guest", "patient", "caller", "客户"),
)
_PRODUCTS = ("product", "item", "sku", "article", "stock", "title", "description", "商品", "产品")
_INITIALS = (
    "mrr",
    "arr",
    "gdp",
    "gmv",
    "cogs",
    "id",
    "sku",
    "vat",
    "usd",
    "eur",
    "gbp",
    "nps",
    "tv",
    "co2",
    "roi",
    "ctr",
)
_MAIN_FIGURES = 6
# Longer values are remarks, not categories.
_LONGEST_LABEL = 60


def plain(name: str) -> str:
    """`UnitPrice` and `unit_price` read as "unit price". A name with spaces, or in capitals, is kept."""
    if " " in name or name.isupper() or not name.isascii():
        return name
    return (
        " ".join(word.upper() if word in _INITIALS or len(word) == 1 else word for word in words(name))
        or name
    )


def plural(noun: str) -> str:
    if not noun.isascii() or singular(noun) != noun:
        return noun
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _is_headline(name: str) -> bool:
    """`net_sales` is a main figure. `total_of_special_requests` is some other thing, added up."""
    said = bare(name).split()
    return says(name, "stock") or (bool(said) and says(said[-1], "amount", "quantity", "level"))


def named_metrics(catalog: Catalog) -> list[NamedMetric]:
    """Revenue first, and then totals. The order does not depend on which are declared, so a receipt replays."""
    known = {**catalog.facts.metrics, **catalog.metrics}.values()
    return sorted(
        known,
        key=lambda one: (
            one.name.lower() not in ("revenue", "sales"),
            one.metric.aggregation != "sum",
            one.name,
        ),
    )


class Meaning:
    """What is known of one source, and of the parents that each of its rows has."""

    def __init__(self, catalog: Catalog, source: str) -> None:
        self.catalog = catalog
        self.source = source
        self._facts = catalog.facts

    @cached_property
    def sources(self) -> list[str]:
        """Nearest first. A parent that is reached in two ways, or by a link that is only suggested, is left out."""
        paths = [path for path in paths_up(self.catalog, self.source) if path]
        ends = Counter(path[-1].end for path in paths)
        sure = (path[-1].end for path in paths if not any(map(is_suggested, path)))
        return [self.source, *(one for one in sure if ends[one] == 1 and one != self.source)]

    def fields(self, *roles: str, own: bool = False) -> Iterator[Field]:
        for source in [self.source] if own else self.sources:
            for name in self.catalog.field_names(source):
                usable = self._facts.table(source).type(name) not in (None, "binary", "nested")
                if usable and self._facts.role(source, name) in roles:
                    yield self.catalog.field(source, name)

    def field(self, name: object) -> Field | None:
        """The field that a request's name means, if it means one."""
        if not isinstance(name, str) or self.named(name):
            return None
        try:
            return locate(self.catalog, name, self.source).field
        except Rejected:
            return None

    def reaches(self, name: object) -> bool:
        """Whether each row has one value of this field."""
        try:
            field = self.field(name)
        except NeedsClarification:
            return False
        return not isinstance(name, str) or (field is not None and field.source in self.sources)

    def named(self, name: object) -> NamedMetric | None:
        if not isinstance(name, str):
            return None
        found = self.catalog.find_metric(name)
        is_field = matching(name, self.catalog.field_names(self.source))
        return found if found and (not is_field or matching(name, [found.name])) else None

    def looks_back(self, metric: Metric) -> bool:
        """Whether a metric is cumulative, or is taken from an earlier period."""
        named = self.named(metric.metric)
        used = [named, *map(self.catalog.find_metric, named.uses)] if named else []
        return any(one.cumulative or one.offset for one in used if one)

    def is_level(self, metric: Metric) -> bool:
        """Whether it says how things stand, so that its periods do not add up."""
        named = self.named(metric.metric)
        defined = named.metric if named else metric
        field = self.field(defined.metric)
        return bool(defined.at or (field and self._facts.role(field.source, field.name) == "level"))

    def main_metrics(self) -> list[Metric]:
        """Named metrics, then amounts, then the number of rows, and then rates."""
        named = [one for one in named_metrics(self.catalog) if matching(one.source, [self.source])]
        named = list({one.metric: one for one in reversed(named)}.values())[::-1][:4]
        taken = {name for one in named if isinstance(one.metric.metric, str) for _, name in one.fields}
        amounts = [
            one
            for one in self.fields("amount", "level", own=True)
            if one.name not in taken and not self.catalog.find_metric(one.name) and _is_headline(one.name)
        ]
        revenue = self._facts.table(self.source).named("revenue")
        amounts.sort(key=lambda one: (one.name != revenue, not says(one.name, "money")))
        figures = [Metric(metric=one.name) for one in named] + [Metric(metric=str(one)) for one in amounts]
        if not figures and self.rows == "rows":
            # Rows that are not things, such as daily readings, are not worth counting.
            figures = [
                Metric(metric=str(one)) for one in self.fields("amount", "level", "rate", "number", own=True)
            ]
        lines = self._facts.lines(self.source)
        count = (
            Metric(metric=lines.field, aggregation="count_distinct") if lines else Metric(aggregation="count")
        )
        others = [count] * (not figures or self.rows != "rows") + [
            Metric(metric=str(one)) for one in self.outcomes()[:1]
        ]
        figures = figures[: _MAIN_FIGURES - len(others)]
        # Where no figure is money, how many bookings or tickets there were comes first.
        is_counted = self.rows != "rows" and not named and not any(says(one.name, "money") for one in amounts)
        return [*others, *figures] if is_counted else [*figures, *others]

    def outcomes(self) -> list[Field]:
        """The flags that say that something was lost or won, as churn and cancellation do."""
        ends = (
            "churn",
            "attrit",
            "cancel",
            "convert",
            "default",
            "exit",
            "left",
            "surviv",
            "fraud",
            "won",
            "escalat",
        )
        return [
            one
            for one in self.fields("flag", own=True)
            if any(word.startswith(ends) for word in words(one.name))
        ]

    def date(self) -> tuple[str | Expression, Field, bool] | None:
        """The nearest date, or else a year; its field; and whether there were others to choose from."""
        for source in self.sources:
            if found := [*self.catalog.date_fields(source)]:
                sample = self._facts.table(source).sample
                # An order's other dates follow from its first, and stay empty until they happen.
                best = min(
                    found,
                    key=lambda one: (
                        "birth" in one.name.lower(),
                        -len(sample.present(one.name)),
                        self._lateness(one),
                    ),
                )
                return self.as_date(str(best)), best, len(found) > 1
        return None

    def _lateness(self, field: Field) -> str:
        known = sorted(map(str, self._facts.table(field.source).sample.present(field.name)))
        return known[len(known) // 2] if known else ""

    def as_date(self, name: str) -> str | Expression:
        field = self.field(name)
        is_stored = field is None or field.type in TEMPORAL or field.problem
        return name if is_stored else Call(function="date", of=(name,))

    def categories(self, besides: Sequence[Group | Metric] = ()) -> list[Group]:
        """Text, flags and keys that rows share. A parent with a name is known by it, and not by its key."""
        skipped = self._named_in(besides)
        for source in self.sources:
            for link in self.catalog.parents(source):
                if link.parent in self.sources and link.parent != source:
                    skipped |= {f"{link.parent}.{one}" for one in link.parent_fields}
                    skipped |= {f"{source}.{one}" for one in link.child_fields if self._title(link.parent)}
            for field in self.catalog.date_fields(source):
                axis = self._facts.time_axis(source, field.name)
                skipped |= {f"{source}.{part.field}" for part in (axis.parts if axis else ())}
            if lines := self._facts.lines(source):
                skipped.add(f"{source}.{lines.field}")
        found = [
            one
            for one in self.fields("text", "flag", "key")
            if str(one) not in skipped and self._is_category(one)
        ]
        # Of two fields that mark the same rows, the first is reported.
        found.sort(
            key=lambda one: (
                self._facts.role(one.source, one.name) == "key",
                one.name != self._title(one.source),
            )
        )
        return [Group(column=str(one)) for one in found]

    def _is_category(self, field: Field) -> bool:
        sample = self._facts.table(field.source).sample
        values = sample.present(field.name)
        if (
            field.type == "time"
            or says(field.name, "period")
            or {"phone", "fax", "address"} & set(words(field.name))
        ):
            return False
        if field.source == self.source and len(values) > 20 and len(set(values)) == len(values):
            return False
        return sum(len(str(one)) for one in values) <= _LONGEST_LABEL * len(values)

    def _title(self, source: str) -> str | None:
        """The field that gives each row of a parent a name of its own."""
        table = self._facts.table(source)
        names = (
            one for one in table.fields if {"name", "title"} & set(words(one)) and table.type(one) == "text"
        )
        return next((one for one in names if table.sample.distinct(one) == table.sample.size), None)

    def numbers(self, besides: Sequence[Metric]) -> list[Group]:
        skipped = self._named_in(besides)
        found = self.fields("amount", "level", "rate", "number", "year")
        return [Group(column=str(one)) for one in found if str(one) not in skipped]

    def is_number(self, group: Group) -> bool:
        field = self.field(group.column) if group == Group(column=group.column) else None
        return bool(
            field and self._facts.role(field.source, field.name) in ("amount", "level", "rate", "number")
        )

    def _named_in(self, parts: Sequence[object]) -> set[str]:
        found: set[str] = set()
        for part in parts:
            if isinstance(part, Formula):
                found |= self._named_in([part.left, part.right])
            elif named := self.named(part.metric if isinstance(part, Metric) else part):
                found |= {str(self.field(name)) for _, name in named.fields}
            if isinstance(part, Group | Metric):
                names = (
                    field_names(part.column)
                    if isinstance(part, Group)
                    else (*field_names(part.metric), *field_names(part.filter))
                )
                found |= {str(self.field(name)) for name in names}
            if isinstance(part, Metric) and part.formula:
                found |= self._named_in([part.formula])
        return found

    def group_names(self, group: Group) -> tuple[str, str]:
        """A group's name in a table, and in a sentence."""
        field = self.field(group.column)
        if field is None or group.grain or group.part:
            return (group.name or describe_group(group, self.source),) * 2
        label, owner = plain(field.name), singular(words(field.source)[-1]) if words(field.source) else ""
        if field.source != self.source and label.lower() in ("name", "title", "id", "company name"):
            label = owner
        elif field.source != self.source and matching(field.name, self.catalog.field_names(self.source)):
            label = f"{owner} {label}"
        return field.name if field.source == self.source else str(field), re.sub("(?i) (name|id)$", "", label)

    def members(self, group: Group) -> str:
        """What the values of a field are, in the plural: "customers"."""
        label = self.group_names(group)[1]
        noun = noun_of(label) if label.isascii() else label
        return plural(noun) if noun else self.rows

    @cached_property
    def rows(self) -> str:
        """What the source's rows are, in the plural."""
        key, last = self._facts.row_key(self.source), (words(self.source) or ("",))[-1]
        if lines := self._facts.lines(self.source):
            return f"{lines.noun} lines"
        if len(key) == 1 and self._facts.role(self.source, key[0]) == "key" and noun_of(key[0]):
            return plural(noun_of(key[0]))
        return last if singular(last) != last else "rows"

    def _likeliest(self, nouns: Sequence[str], roles: Sequence[str]) -> Field | None:
        def noun(field: Field) -> str:
            return noun_of(field.name) or (
                singular(words(field.source)[-1]) if field.source != self.source else ""
            )

        fields = [one for role in roles for one in self.fields(role)]
        return next((one for wanted in nouns for one in fields if noun(one) == wanted), None)

    def _ask(self, question: str) -> NeedsClarification:
        return NeedsClarification(question, [one.name for one in self.fields("key", "text", own=True)][:10])

    def customer(self) -> str:
        if found := self._likeliest(_CUSTOMERS, ("key", "text")):
            return str(found)
        raise self._ask("Which field says who the customer is? Name it in `entity`.")

    def _product(self) -> Group | None:
        found = self._likeliest(_PRODUCTS, ("text", "key"))
        found = found or next(
            (one for one in self.fields("text") if set(words(one.name)) & set(_PRODUCTS[:3])), None
        )
        return Group(column=str(found)) if found else None

    def product(self) -> Group:
        if found := self._product():
            return found
        raise self._ask("Which field says what was bought? Name it in `group_by`.")

    def order(self) -> str:
        key = document_key(self._facts.table(self.source))
        return f"{self.source}.{key}" if key else self.customer()

    def _parent_of(self, group: Group) -> tuple[str, str] | None:
        """The source and key that a field points at."""
        field = self.field(group.column)
        links = self.catalog.parents(field.source) if field else ()
        found = [
            one
            for one in links
            if field and one.child_fields == (field.name,) and one.parent in self.sources[1:]
        ]
        return (found[0].parent, found[0].parent_fields[0]) if found else None

    def names_of(self, group: Group) -> list[Group]:
        """The name that goes with a key."""
        parent = self._parent_of(group)
        title = parent and self._title(parent[0])
        return [Group(column=f"{parent[0]}.{title}")] if parent and title else []

    def roster(self, entity: Group, start: Group) -> QueryRequest | None:
        """Every member with its start, if both are in a source of their own."""
        parent, field = self._parent_of(entity), self.field(start.column)
        if parent is None or field is None or field.source != parent[0]:
            return None
        groups = Group(column=".".join(parent)), start.model_copy(update={"column": str(field)})
        return QueryRequest(source_name=parent[0], group_by=groups)

    def goods(self, metric: Metric) -> tuple[Group, str] | None:
        """The product and the quantity, if a metric is a plain total of the money paid for them."""
        table, named = self._facts.table(self.source), self.named(metric.metric)
        quantity, product, defined = (
            table.named("quantity"),
            self._product(),
            named.metric if named else metric,
        )
        field = self.field(defined.metric)
        is_money = says(named.name if named else field.name if field else "", "money") or (
            not isinstance(defined.metric, str) and quantity in {*field_names(defined.metric)}
        )
        if defined.aggregation == "sum" and is_money and quantity and product:
            return product, table.column(quantity)
        return None

    def defining_filter(self, metric: Metric) -> Filter | None:
        named = self.named(metric.metric)
        rules = tuple(one for one in (metric.filter, named and named.metric.filter) if one)
        return Filter(all_of=rules) if rules else None
