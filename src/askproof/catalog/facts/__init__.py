"""Facts: what the data means. Each is declared in askproof.yaml, proven by the data, or only suggested by it.

Facts are found when first asked for, through a probe, so under the policy and at bounded cost. With no probe, as
when a receipt is replayed, only those that are declared or that a name and a type give are known.
"""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, TypeVar, get_args

from askproof.catalog.facts import (
    fiscal,
    flags,
    levels,
    missing,
    mixed,
    number_text,
    repeated,
    roles,
    rows,
    series,
    spellings,
    tags,
    time,
    totals,
    uncounted,
    units,
)
from askproof.catalog.facts.implied import Implied
from askproof.catalog.facts.metrics import implied_metrics, may_be_implied
from askproof.catalog.facts.model import (
    Fact,
    FiscalYear,
    Flag,
    Level,
    Lines,
    Missing,
    Mixed,
    NotAdditive,
    NumberText,
    Ongoing,
    Repeated,
    Role,
    Spellings,
    Tags,
    Totals,
    Uncounted,
    UncountedKind,
    Unit,
)
from askproof.catalog.facts.names import name_words, says
from askproof.catalog.facts.revenue import is_spent
from askproof.catalog.facts.table import Sources, Table
from askproof.catalog.facts.unit_columns import is_unit
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching
from askproof.spec.probe import Probe
from askproof.spec.requests import Grain

T = TypeVar("T")


class Facts:
    """Sources and fields go by the catalog's exact names."""

    def __init__(self, catalog: Sources, probe: Probe | None = None, shared: "Facts | None" = None) -> None:
        self._catalog = catalog
        self._probe = probe
        self._cache: dict[Any, Any] = shared._cache if shared else {}

    def table(self, source: str) -> Table:
        return Table(self._catalog, source, self._probe, self._cache)

    def _of_field(self, find: Callable[[Table, str], T], source: str, field: str) -> T:
        table = self.table(source)
        return table.remember((find, field), lambda: find(table, field))

    def role(self, source: str, field: str) -> Role:
        return roles.role(self.table(source), field)

    def flag(self, source: str, field: str) -> Flag | None:
        return flags.flag(self.table(source), field)

    def unit(self, source: str, field: str) -> Unit | None:
        return self._of_field(units.unit, source, field)

    def scaled_unit(self, source: str, field: str) -> str:
        return self._of_field(units.scaled_unit, source, field)

    @staticmethod
    def words(name: str) -> tuple[str, ...]:
        """A name's words, singular and with abbreviations written out."""
        return name_words(name)

    def row_key(self, source: str) -> tuple[str, ...]:
        table = self.table(source)
        return table.remember("row key", lambda: rows.row_key(table))

    def lines(self, source: str) -> Lines | None:
        """The order, invoice or receipt of which each row is one line."""
        table = self.table(source)
        return table.remember("lines", lambda: rows.lines(table))

    def repeated(self, source: str, field: str) -> Repeated | None:
        found = self._of_field(repeated.repeated, source, field)
        return None if found and found.first_only else found

    def first_only(self, source: str, field: str) -> Repeated | None:
        return self._of_field(repeated.first_only, source, field)

    def number_text(self, source: str, field: str) -> NumberText | None:
        return self._of_field(number_text.number_text, source, field)

    def not_additive(self, source: str, field: str) -> NotAdditive | None:
        return self._of_field(roles.not_additive, source, field)

    def missing(self, source: str, field: str) -> Missing | None:
        return self._of_field(missing.missing, source, field)

    def fiscal_year(self, source: str) -> FiscalYear | None:
        table = self.table(source)
        return table.remember("fiscal year", lambda: fiscal.fiscal_year(table))

    def mixed(self, source: str, field: str) -> tuple[Mixed, ...]:
        return self._of_field(mixed.mixed, source, field)

    def mixed_in(self, places: Sequence[tuple[str, str]]) -> list[Mixed]:
        """Those that hold for an expression of several fields. A price times its quantity is money in any unit."""
        if len(places) > 1 and any(says(field, "conversion") for _, field in places):
            return []
        is_priced = all(any(says(field, kind) for _, field in places) for kind in ("money", "quantity"))
        return [
            fact
            for place in places
            for fact in self.mixed(*place)
            if not (len(places) > 1 and is_priced and is_unit(self.table(fact.source), fact))
        ]

    def time_field(self, source: str, field: str) -> time.TimeField | None:
        """What a number or text field says about time, such as a month."""
        return self._of_field(time.time_field, source, field)

    def time_axis(self, source: str, field: str) -> time.TimeAxis | None:
        return self._of_field(time.axis_of, source, field)

    def time_axes(self, source: str) -> list[time.TimeAxis]:
        """Those that a period may mean in a source with no date field."""
        return time.default_axes(self.table(source))

    def time_range(self, axis: time.TimeAxis) -> tuple[date, date] | None:
        table = self.table(source := axis.parts[0].source)
        # A server's table may gain rows at any time.
        if self._catalog.kind(source) != "file":
            return time.time_range(table, axis)
        return table.remember(("range", axis), lambda: time.time_range(table, axis))

    def grain(self, source: str) -> Grain | None:
        """The period that a row stands for, in a source that has one row for each thing and period."""
        table = self.table(source)
        found = series.series(table, wide=True)
        return table.remember("grain", lambda: found.grain) if found else None

    def level(self, source: str, field: str) -> Level | None:
        return self._of_field(levels.level, source, field)

    def ongoing(self, source: str, field: str) -> Ongoing | None:
        return self._of_field(levels.ongoing, source, field)

    def end_field(self, source: str) -> str | None:
        """The date that the rows which are still current leave empty, or give as 9999-12-31."""
        return levels.end_field(self.table(source))

    def tags(self, source: str, field: str) -> Tags | None:
        return self._of_field(tags.tags, source, field)

    def spellings(self, source: str, field: str) -> Spellings | None:
        return self._of_field(spellings.spellings, source, field)

    def totals(self, source: str) -> tuple[Totals, ...]:
        table = self.table(source)
        return table.remember("totals", lambda: totals.totals(table))

    def uncounted(self, source: str, kind: UncountedKind) -> tuple[Uncounted, ...]:
        """What marks rows that may not count, in a source or in the orders that its rows are lines of."""
        return uncounted.reaching(self.table(source), kind)

    def of(self, source: str) -> list[Fact]:
        """Every fact of a source that a request can break. This looks at each of its fields."""
        found: list[Fact | None] = [self.lines(source), *self.totals(source)]
        for kind in get_args(UncountedKind):
            found += uncounted.uncounted(self.table(source), kind)
        for field in self._catalog.field_names(source):
            finders = (
                self.repeated,
                self.first_only,
                self.level,
                self.ongoing,
                self.tags,
                self.number_text,
                self.missing,
                self.spellings,
            )
            found += [*(find(source, field) for find in finders), *self.mixed(source, field)]
        return [one for one in found if one is not None and one.is_visible]

    def sentences(self, source: str, *, with_values: bool = True) -> list[str]:
        """What a reader or a model must know to query a source. `with_values` lets them quote stored values."""
        times = (self.time_field(source, one) for one in self._catalog.field_names(source))
        facts = (*self.of(source), *(one for one in times if one and one.field != one.role))
        return list(dict.fromkeys(one.sentence() if with_values else one.without_values() for one in facts))

    @property
    def _implied(self) -> dict[str, tuple[Implied, NamedMetric]]:
        if self._probe is None:
            return {}
        if "metrics" not in self._cache:
            self._cache["metrics"] = implied_metrics([*map(self.table, self._catalog.readable_sources)])
        found: dict[str, tuple[Implied, NamedMetric]] = self._cache["metrics"]
        return found

    @property
    def metrics(self) -> dict[str, NamedMetric]:
        """The metrics that the data implies. This opens every source."""
        return {name: named for name, (_, named) in self._implied.items()}

    def implied(self, name: str) -> Implied | None:
        """What one of `metrics` is made of."""
        return self._implied[name][0] if name in self._implied else None

    def is_spent(self, source: str) -> bool:
        """Whether a source's rows are money spent. Where nothing gives a revenue, naming a supplier is enough."""
        table = self.table(source)
        if is_spent(table):
            return True
        return is_spent(table, beside_revenue=False) and not self._has_revenue

    @property
    def _has_revenue(self) -> bool:
        return bool(matching("revenue", (*self._catalog.definitions.metrics, *self._implied))) or any(
            self.table(one).named("revenue") for one in self._catalog.readable_sources
        )

    def find_metric(self, name: str) -> NamedMetric | None:
        if not may_be_implied(name, self._catalog.sources):
            return None
        return next((one for one in self.metrics.values() if matching(name, (one.name, *one.synonyms))), None)
