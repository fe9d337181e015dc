"""How sources lie to one another, and the parts that their fields conventionally play."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from heapq import heappop, heappush

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import looks_like_key
from askproof.catalog.paths import Path, hops_from, paths_between, paths_up
from askproof.planners.builtin.lexicon import Lexicon, stems
from askproof.planners.builtin.terms import CLOSE, PARTIAL, WEAK, Target
from askproof.spec.probe import Probe
from askproof.spec.requests import Arithmetic, QueryRequest
from askproof.spec.schema import Relationship
from askproof.spec.values import NUMERIC, TEMPORAL, Value
from askproof.text.tokens import has_han
from askproof.text.vocabulary import word_list, word_set
from askproof.text.words import singular, words

FAR = 50.0
_STEP_UP, _STEP_DOWN = 1.0, 1.3


class Layout:
    def __init__(self, catalog: Catalog, probe: Probe, lexicon: Lexicon) -> None:
        self.catalog = catalog
        self.probe = probe
        self.lexicon = lexicon
        remember = lru_cache(maxsize=4096)
        self.above = remember(self._above)
        self.distances = remember(self._distances)
        self.label = remember(self._label)
        self.has_rival_paths = remember(self._has_rival_paths)
        self.rows = remember(self._rows)
        self.paths = remember(self._paths)

    def _above(self, source: str) -> frozenset[str]:
        """The source, and all of which each of its rows has at most one."""
        return frozenset({source, *(path[-1].end for path in paths_up(self.catalog, source) if path)})

    def _paths(self, start: str, end: str) -> list[Path]:
        """A path that is declared all the way wins over one that is partly guessed."""
        paths = paths_between(self.catalog, start, end)
        paths = [
            path for path in paths if self.lexicon.views.isdisjoint(hop.end for hop in path[:-1])
        ] or paths
        return [path for path in paths if all(hop.link.origin != "inferred" for hop in path)] or paths

    def _has_rival_paths(self, start: str, end: str) -> bool:
        return len(paths_between(self.catalog, start, end)) > 1

    def _distances(self, source: str) -> dict[str, float]:
        found: dict[str, float] = {}
        waiting = [(0.0, source)]
        while waiting:
            distance, at = heappop(waiting)
            if at not in found:
                found[at] = distance
                for hop in hops_from(self.catalog, at):
                    heappush(waiting, (distance + (_STEP_UP if hop.up else _STEP_DOWN), hop.end))
        return found

    def distance(self, start: str, end: str) -> float:
        return 0.0 if start == end else self.distances(start).get(end, FAR)

    def lowest(self, sources: Iterable[str]) -> str | None:
        """The one of these from which all the others are many-to-one."""
        wanted = list(dict.fromkeys(sources))
        return next((one for one in wanted if len(wanted) == 1 or self.above(one).issuperset(wanted)), None)

    def link_of(self, target: Target) -> Relationship | None:
        """The relationship for which this field is the foreign key."""
        links = self.catalog.parents(target.source)
        return next((link for link in links if link.child_fields == (target.field,)), None)

    def named(self, source: str, names: Iterable[str]) -> str | None:
        """The field that has the first of these names, with or without the source's own before it."""
        own = self.lexicon.words_of(source)
        fields = {self.lexicon.words_of(source, field): field for field in self.catalog.field_names(source)}
        for name in names:
            for spelling in (stems(name), (*own, *stems(name)), (*own[-1:], *stems(name))):
                if spelling in fields:
                    return fields[spelling]
        return None

    def _label(self, source: str) -> tuple[str, ...]:
        """The fields by which a person knows a row."""
        first, last = self.named(source, ["first name"]), self.named(source, ["last name"])
        if own := self.named(source, ["name", "full name", "名称", "姓名"]):
            return (own,)
        if first and last:
            return first, last
        # A `model_list` is known by its Model.
        *stem, tail = self.lexicon.words_of(source) or ("",)
        own_names = ["", *[" ".join(stem)] * (tail in word_set("containers"))]
        if (label := self.named(source, [*own_names, *word_list("labels")])) and self.is_text(
            Target(source, label)
        ):
            is_description = self.lexicon.words_of(source, label)[-1] == "description"
            key = self.catalog.primary_key(source)
            if is_description and len(key) == 1 and self.is_text(Target(source, key[0])):
                return key
            if not is_description or len(self.catalog.field_names(source)) <= 4:
                return (label,)
        names = [
            field
            for field in self.catalog.field_names(source)
            if self.words(Target(source, field))[-1:] == ("name",)
        ]
        return tuple(names) if len(names) == 1 and not self.is_sale(source) else ()

    def key(self, source: str) -> tuple[str, ...]:
        if key := self.catalog.primary_key(source):
            return key
        if children := self.catalog.children(source):
            return children[0].parent_fields
        if own := self.named(source, ["id", "number", "code", "key"]):
            return (own,)
        first = [Target(source, name) for name in self.catalog.field_names(source)[:1]]
        return tuple(one.field or "" for one in first if self.is_key(one) and self.is_unique(one))

    def is_same_thing(self, source: str, other: str) -> bool:
        """Whether each row of one adds to a single row of the other, as a gymnast does to a person."""
        links = (*self.catalog.parents(source), *self.catalog.parents(other))
        return source == other or any(
            {link.child, link.parent} == {source, other}
            and self.catalog.is_unique(link.child, link.child_fields)
            for link in links
        )

    def is_unique(self, target: Target) -> bool:
        return self.catalog.is_unique(target.source, (target.field or "",))

    def words(self, target: Target) -> tuple[str, ...]:
        return self.lexicon.words_of(target.source, target.field)

    def fields(self, source: str) -> list[Target]:
        return [Target(source, name) for name in self.catalog.field_names(source)]

    def has_word(self, target: Target, kind: str) -> bool:
        """Whether a word of the target's name is in one of the vocabulary's lists."""
        return not word_set(kind).isdisjoint(self.words(target))

    def _has_type(self, target: Target, types: Iterable[str]) -> bool:
        return target.field is not None and self.catalog.field(target.source, target.field).type in types

    def is_text(self, target: Target) -> bool:
        return self._has_type(target, ("text",))

    def is_date(self, target: Target) -> bool:
        return self._has_type(target, TEMPORAL)

    def is_number(self, target: Target) -> bool:
        return self._has_type(target, NUMERIC)

    def is_key(self, target: Target) -> bool:
        return target.field is not None and (
            looks_like_key(target.field)
            or self.words(target)[-1:] == ("id",)
            or stems(target.field)[-1:] in (("ref",), ("reference",))
            or self.link_of(target) is not None
        )

    def is_quantity(self, target: Target) -> bool:
        return target.is_figure or (self.is_number(target) and not self.is_key(target))

    def is_additive(self, target: Target) -> bool:
        if target.is_figure:
            return True
        said = set(self.words(target))
        adds_up = said & word_set("additive") or self.words(target)[:1] == ("number",)
        known = (
            bool(adds_up)
            or self._counts_things(target)
            or "".join(self.words(target)) in word_set("amounts") | word_set("quantities")
        )
        known = known and self.words(target) != ("unit", "cost")
        return known and ("total" in said or not said & word_set("intensive")) and self.is_quantity(target)

    def _counts_things(self, target: Target) -> bool:
        """`Nights` and `Sick Days` say how many there were."""
        last = (words(target.field or "") or [""])[-1]
        is_plural = last == "children" or singular(last) != last
        return is_plural and len(self.lexicon.tables) == 1 and singular(last) not in word_set("measures")

    def is_sale(self, source: str) -> bool:
        return not word_set("sales").isdisjoint(self.lexicon.words_of(source))

    def is_outlay(self, source: str) -> bool:
        return not word_set("outlays").isdisjoint(self.lexicon.words_of(source))

    def is_sale_key(self, target: Target) -> bool:
        """Whether this is the order number of a file that has a row for each line."""
        return self.is_key(target) and not word_set("sales").isdisjoint(self.words(target))

    def has_lines(self, source: str) -> bool:
        """Whether several rows may belong to one order."""
        keys = (Target(source, name) for name in self.catalog.field_names(source))
        return any(self.is_sale_key(one) and not self.is_unique(one) for one in keys)

    def is_fraction(self, target: Target) -> bool:
        """Whether a field holds rates, such as a discount of 0.15, which do not add up."""
        if not self.is_number(target) or word_set("fractions").isdisjoint(self.words(target)):
            return False
        high = self.highest(target)
        return high is not None and 0 < high < 1

    def is_customer(self, source: str) -> bool:
        return not word_set("customers").isdisjoint(self.lexicon.words_of(source)[-1:])

    def is_goods(self, target: Target) -> bool:
        """Whether this is what is sold: a parent of the sales that has a price, or a field named like one."""
        if target.field:
            return not word_set("goods").isdisjoint(self.words(target))
        priced = self.named(target.source, word_list("prices")) and not self.is_sale(target.source)
        return bool(priced) or not word_set("goods").isdisjoint(self.words(target)[-1:])

    def description_of(self, target: Target) -> Target | None:
        """The field that describes a product which a flat file knows only by its code."""
        if not (target.field and self.is_key(target) and self.is_goods(target)) or self.link_of(target):
            return None
        if self.has_word(target, "categories"):
            return None
        described = self.named(target.source, ["description"])
        return Target(target.source, described) if described else None

    def key_beside(self, target: Target) -> Target | None:
        """`customer_id` for `customer_name`: two customers may share a name."""
        words = self.words(target)
        if len(words) < 2 or words[-1] != "name":
            return None
        stem = " ".join(words[:-1])
        key = self.named(target.source, [f"{stem} id"])
        return Target(target.source, key) if key else None

    def chinese(self, name: str) -> str:
        """A Chinese synonym of the metric or field that has this name, if there is one."""
        for target in self.lexicon.match(stems(name)):
            described = (
                self.catalog.metrics[target.metric]
                if target.metric
                else self.catalog.about(target.source, target.field)
            )
            if found := next(filter(has_han, described.synonyms), None):
                return found
        return name

    def has_nulls(self, source: str, field: str) -> bool:
        return self.probe.is_large(source) or self.probe.profile(source, field).nulls > 0

    def _rows(self, source: str) -> int:
        return int(self.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0])

    def highest(self, target: Target) -> Value:
        """Of a table that is too large to scan, the highest in a sample."""
        if self.probe.is_large(target.source):
            return max(self.probe.values(target.source, target.field or "").values, default=None)
        return self.probe.profile(target.source, target.field or "").high

    def dates(self, source: str) -> list[Target]:
        """The date fields that may say when a row happened: its own, or else its nearest parent's."""
        for path in paths_up(self.catalog, source):
            at = path[-1].end if path else source
            if found := [Target(at, field.name) for field in self.catalog.date_fields(at)]:
                usual = self.named(at, word_list("dates"))
                return [one for one in found if one.field == usual] or found
        return []

    def dates_below(self, source: str) -> list[Target]:
        children = dict.fromkeys(link.child for link in self.catalog.children(source) if link.child != source)
        return [one for child in children for one in self.dates(child) if one.source == child]

    def is_start(self, date: Target) -> bool:
        """Whether this is when a lasting thing began. "Patients in 2025" need not have registered in it."""
        return self.has_word(date, "beginnings") or (
            self.has_word(Target(date.source), "payers") and bool(self.dates_below(date.source))
        )

    @cached_property
    def revenue(self) -> tuple[Target, ...]:
        """What "revenue" conventionally means where nothing has that name."""
        products = [found for source in self.lexicon.tables if (found := self._quantity_times_price(source))]
        totals = products or list(filter(None, map(self._revenue_field, self.lexicon.tables)))
        return tuple([one for one in totals if self.is_sale(one.source)] or totals)

    def amount(self, source: str) -> Target | None:
        total = Target(source, self.named(source, word_list("amounts")))
        if not total.field and self.is_sale(source) and not self.named(source, word_list("quantities")):
            # With no quantity, the price of a sale is all of it.
            total = Target(source, self.named(source, ["sale price"]))
        return total if self.is_number(total) else None

    def amount_figure(self, source: str) -> Target | None:
        amount = self.amount(source)
        return amount and Target(source, figure=amount.column, cost=CLOSE, note=f"the sum of {amount.column}")

    @cached_property
    def takings(self) -> tuple[Target, ...]:
        """Revenue: the metric or the field of that name, or else its conventional meaning."""
        tables = self.lexicon.tables
        called = [one for word in ("revenue", "sale") for one in self.lexicon.match((word,))]
        own = [one for one in called if one.source in tables and self.is_quantity(one) and one.cost < WEAK]
        exact = [one for one in own if one.cost < CLOSE]
        # `Total Revenue` and `Net Sales` are revenue; a `Sales Target` is not.
        kinds = word_set("takings") | {"revenue", "sale"}
        qualified = [one for one in own if one.field and kinds.issuperset(self.words(one))]
        return tuple(dict.fromkeys(exact or qualified)) or self.revenue

    def _revenue_field(self, source: str) -> Target | None:
        sells = (
            self.is_sale(source)
            or len(self.lexicon.tables) == 1
            or "payment" in self.lexicon.words_of(source)
        )
        return self.amount_figure(source) if sells else None

    def _quantity_times_price(self, source: str) -> Target | None:
        quantity = self.named(source, word_list("quantities"))
        if quantity is None or not self.is_number(Target(source, quantity)):
            return None
        if amount := self._revenue_field(source):
            return amount
        parents = [link.parent for link in self.catalog.parents(source)] if self.is_sale(source) else []
        prices = (Target(at, self.named(at, word_list("prices"))) for at in (source, *parents))
        price = next(filter(self.is_number, prices), None)
        if price is None or (not self.is_sale(source) and "product" in self.lexicon.words_of(source)):
            return None
        figure = Arithmetic(op="multiply", left=f"{source}.{quantity}", right=price.column)
        note = f"the sum of {quantity} × {price.field if price.source == source else price.column}"
        for discount in self.lexicon.match(("discount",)):
            if discount.source == source and discount.field:
                # Only a fraction says for itself how it applies.
                if not self.is_number(discount) or (self.highest(discount) or 0) >= 1:
                    note += f", before {discount.field}"
                    break
                kept = Arithmetic(op="subtract", left=1, right=discount.column)
                figure = Arithmetic(op="multiply", left=figure, right=kept)
                note += f" × (1 − {discount.field})"
                break
        return Target(source, figure=figure, cost=CLOSE, note=f"{note} over {source}")

    @cached_property
    def sales(self) -> tuple[Target, ...]:
        """The sources that verbs such as "bought" and "sold" speak of."""
        figures = [one for one in self.takings if one.field is None or len(self.lexicon.tables) == 1]
        sources = [one.source for one in figures] or [one for one in self.lexicon.tables if self.is_sale(one)]
        sources = sources or [
            one for one in self.lexicon.tables if self.named(one, ["unit sold", "quantity sold"])
        ]
        return tuple(Target(source, cost=PARTIAL) for source in sources)
