"""The part that each field plays: its kind, its unit and its name."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.name_roles import role_by_name
from askproof.catalog.facts.names import bare, name_words, says, unit_words
from askproof.catalog.metrics import NamedMetric
from askproof.planners.builtin.contents import Contents
from askproof.planners.builtin.lexicon import Lexicon
from askproof.planners.builtin.search import LOOSE
from askproof.planners.builtin.sources import Sources
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import stems, word_set
from askproof.spec.probe import Probe
from askproof.text.words import words

_ROLES = {"key": "dim", "text": "dim", "year": "dim", "flag": "flag", "date": "date"}


class Fields(Sources):
    def __init__(self, catalog: Catalog, probe: Probe, *, as_stored: bool = False) -> None:
        super().__init__(catalog, probe, as_stored=as_stored)
        self.contents = Contents(catalog)
        totals = (
            (long, self.contents.row_total(form))
            for long, form in self.long_forms.items()
            if form.grain != "year"
        )
        # The column of a wide table that adds up its periods, by the name of its long form.
        self.row_totals = {long: total for long, total in totals if total}
        self.lexicon = Lexicon(
            catalog, catalog.readable_sources, self.views, self.long_forms, self.row_totals
        )
        self.words = self.lexicon.words
        remember = lru_cache(maxsize=4096)
        self._kind = remember(self._field_kind)
        self.placeholders = remember(self._placeholders)
        self.fields = remember(self._fields)

    @cached_property
    def stored_only(self) -> list[Target]:
        """The figures of wide tables that their long forms leave out."""
        return [
            one
            for form in self.long_forms.values()
            for one in self.fields(form.wide, "num")
            if one.field not in (*form.headings, *self.catalog.field_names(form.long))
            and one not in self.row_totals.values()
            and self.words(one)[-1] not in ("total", "average", "annual", "sum", "year")
        ]

    def kind(self, target: Target) -> str:
        """A field's role among the catalog's facts, or "metric" or "table"."""
        if target.field is None:
            return "metric" if target.metric else "table"
        return self._kind(target.source, target.field)

    def _field_kind(self, source: str, name: str) -> str:
        """A column that cannot be read as it stands is still what it would be, so that the gate can ask about it."""
        kind, field = self.catalog.facts.role(source, name), self.catalog.field(source, name)
        if kind == "number" and self.link_of(Target(source, name)):
            return "key"
        if kind in ("number", "amount", "rate") and self.catalog.facts.time_field(source, name):
            return "text"
        if kind in ("number", "amount") and self.contents.is_code(Target(source, name)):
            return "key" if self.is_unique(Target(source, name)) else "text"
        # The columns of `monthly_prices` are prices, whatever they are called.
        if kind == "number" and says(source, "price", "ratio") and self.contents.grain(source):
            return "rate"
        if kind == "number" and says(name, "quote") and self._is_quoted(source):
            return "rate"
        if kind == "flag" and field.type == "integer" and stems(name)[:2] == ("number", "of"):
            return "amount"
        # `inspections_failed` counts some of `inspections_done`, though it is never more than 1.
        if (
            kind == "flag"
            and field.type == "integer"
            and (first := words(name)[0]).endswith("s")
            and len(first) > 4
        ):
            alike = [one for one in self.catalog.field_names(source) if words(one)[:1] == (first,)]
            is_counted = self.contents.grain(source) or any(
                self.catalog.facts.role(source, one) == "amount" for one in alike
            )
            return "amount" if is_counted else kind
        # The planner writes out more abbreviations than a fact may rest on.
        if kind == "number" and role_by_name(" ".join(self.words(Target(source, name)))) == "amount":
            return "amount"
        if kind == "text" and (
            self.catalog.holds_numbers(field) or self.catalog.facts.number_text(source, name)
        ):
            return role_by_name(name)
        return (
            "date" if kind == "text" and field.problem and field in self.catalog.date_fields(source) else kind
        )

    def _is_quoted(self, source: str) -> bool:
        """Whether a source has prices at the open, the high, the low and the close."""
        return sum(says(one, "quote") for one in self.catalog.field_names(source)) > 2

    def is_money(self, target: Target) -> bool:
        name = target.metric or target.field or ""
        said = name_words(name)
        # `order_total` is money, where `total_likes` and `net_weight` are not.
        rest = [one for one in said if one not in ("total", "net", "gross")]
        is_vague = len(rest) < len(said) and bool(rest) and not says(" ".join(rest), "money")
        is_vague &= not (word_set("valued") | word_set("wholes")).intersection(rest)
        is_priced = (says(name, "money") and not is_vague) or not unit_words("money").isdisjoint(
            {*said} - {"try"}
        )
        unit = self.catalog.facts.unit(target.source, target.field) if is_priced and target.field else None
        is_measured = unit is not None and unit.kind == "other" and not says(name, "ratio", "price")
        is_valued = unit is not None and unit.kind == "money" and not says(name, "ratio")
        return is_priced and not is_measured and (is_valued or not self.has_word(target, "counted"))

    def is_quantity(self, target: Target) -> bool:
        """Such as units or kWh, which are not what was spent on them."""
        unit = self.catalog.facts.unit(target.source, target.field) if target.field else None
        is_measured = says(target.field or "", "quantity") or (unit is not None and unit.kind == "other")
        return self.has_word(target, "counted") or (is_measured and not self.is_money(target))

    def is_tally(self, target: Target) -> bool:
        """Whether a field counts things: it holds whole numbers that are neither money nor a length of time."""
        return self.contents.is_whole(target) and not self.is_money(target) and not self.seconds(target)

    def role(self, target: Target) -> str:
        """The role in the grammar of a name for it."""
        kind = self.kind(target)
        return kind if kind == "table" else _ROLES.get(kind, "num")

    def type(self, target: Target) -> str:
        return self.catalog.field(target.source, target.field).type if target.field else ""

    def seconds(self, target: Target) -> float | None:
        """How long one unit of a duration is."""
        unit = self.catalog.facts.unit(target.source, target.field) if target.field else None
        return unit.seconds if unit else None

    def has_word(self, target: Target, kind: str) -> bool:
        """Whether a word of the target's name is in one of the thesaurus's lists."""
        return not word_set(kind).isdisjoint(self.words(target))

    def _fields(self, source: str, role: str = "") -> tuple[Target, ...]:
        found = (Target(source, name) for name in self.catalog.field_names(source))
        return tuple(one for one in found if not role or self.role(one) == role)

    def metric(self, target: Target) -> NamedMetric:
        name = target.metric or ""
        return self.catalog.metrics.get(name) or self.catalog.facts.metrics[name]

    def field_of(self, figure: Target) -> Target | None:
        """A figure's field, or the one field that a metric aggregates."""
        field = self.metric(figure).metric.metric if figure.metric else figure.field
        is_field = isinstance(field, str) and field in self.catalog.field_names(figure.source)
        return Target(figure.source, str(field)) if is_field else None

    def metrics(self, source: str) -> list[Target]:
        named = {**self.catalog.facts.metrics, **self.catalog.metrics}.values()
        return [Target(source, metric=one.name) for one in named if self.catalog.source(one.source) == source]

    def named(self, source: str, names: Iterable[str]) -> Target | None:
        """The field that has the first of these names, with or without the source's own before it."""
        own = self.words(Target(source))
        fields = {stems(bare(one.field or "")): one for one in reversed(self.fields(source))}
        fields |= {self.words(one): one for one in self.fields(source)}
        spellings = (one for name in map(stems, names) for one in (name, own + name, own[-1:] + name))
        return next((fields[one] for one in spellings if one in fields), None)

    def figures(self, *names: str) -> list[Target]:
        """The numbers that go by the first of these names that any does."""
        for name in names:
            found = [one for one in self.lexicon.match(stems(name)) if one.cost < LOOSE + 0.3]
            if found := [one for one in found if one.source in self.tables and self.role(one) == "num"]:
                return found
        return []

    def has_nulls(self, target: Target) -> bool:
        if target.via or self.probe.is_large(target.source):
            return True
        return self.probe.profile(target.source, target.field or "").nulls > 0

    def _placeholders(self, target: Target) -> tuple[str, ...]:
        """The words, such as Unknown, that a field holds in place of a value."""
        is_text = target.field and self.type(target) == "text"
        held = self.catalog.facts.table(target.source).sample.present(target.field or "") if is_text else ()
        # "NA" may be North America.
        words = word_set("placeholders") - ({"na"} if self.has_word(target, "places") else set())
        return tuple(sorted(one for one in {*held} if str(one).casefold() in words))

    def variety(self, target: Target) -> int:
        """How many different values a field holds, up to the probe's limit."""
        if self.type(target) in ("binary", "nested"):
            return 0
        return len(self.probe.values(target.source, target.field or "").values)
