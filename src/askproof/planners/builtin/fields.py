"""The part that each field plays, what names a row, and how sources lie to one another."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from heapq import heappop, heappush

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.name_roles import role_by_name
from askproof.catalog.facts.names import bare, name_words, says, unit_words
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.paths import Path, neighbours, paths_between, paths_up
from askproof.planners.builtin.contents import Contents
from askproof.planners.builtin.lexicon import Lexicon
from askproof.planners.builtin.search import LOOSE
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import base, is_plural, stems, word_list, word_set
from askproof.spec.probe import Probe
from askproof.spec.requests import QueryRequest
from askproof.spec.schema import Relationship
from askproof.text.words import words

FAR = 7.0
_ROLES = {"key": "dim", "text": "dim", "year": "dim", "flag": "flag", "date": "date"}


class Fields:
    """A table with periods as headings is asked about through its long form, unless it is taken `as_stored`."""

    def __init__(self, catalog: Catalog, probe: Probe, *, as_stored: bool = False) -> None:
        self.catalog = catalog
        self.probe = probe
        forms = {one.long: one for source in catalog.readable_sources if (one := catalog.long_form(source))}
        sources = catalog.readable_sources
        self.long_forms = {} if as_stored else forms
        wide = {one.wide for one in self.long_forms.values()}
        self.views = frozenset(
            one
            for one in sources
            if (catalog.kind(one) == "view" or one in wide or one in forms) and one not in self.long_forms
        )
        self.tables = tuple(source for source in sources if source not in self.views) or sources
        self.contents = Contents(catalog)
        totals = (
            (long, self.contents.row_total(form))
            for long, form in self.long_forms.items()
            if form.grain != "year"
        )
        # The column of a wide table that adds up its periods, by the name of its long form.
        self.row_totals = {long: total for long, total in totals if total}
        self.lexicon = Lexicon(catalog, sources, self.views, self.long_forms, self.row_totals)
        self.words = self.lexicon.words
        remember = lru_cache(maxsize=4096)
        self._kind = remember(self._field_kind)
        self.above = remember(self._above)
        self.distances = remember(self._distances)
        self.label = remember(self._label)
        self.own_figure = remember(self._own_figure)
        self.tally = remember(self._tally)
        self.key = remember(self._key)
        self.rows = remember(self._rows)
        self.placeholders = remember(self._placeholders)
        self.fields = remember(self._fields)
        self.paths = remember(self._paths)
        self.has_rival_paths = remember(lambda start, end: len(paths_between(catalog, start, end)) > 1)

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
        return is_priced and not is_measured and not self.has_word(target, "counted")

    def is_people(self, source: str) -> bool:
        """Whether each row is a person, by the source's name, its label's or its fields'."""
        is_personal = (
            self.label(source) and self.key(source) and self.named(source, ["gender", "sex", "salary"])
        )
        return bool(is_personal) or any(
            self.has_word(one, "people") for one in (Target(source), *self.label(source))
        )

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

    def _own_figure(self, source: str) -> Target | None:
        """The column called `Value` or `Total` that holds what its table is named for, as in a table of exports."""
        if tally := self.tally(source):
            return tally
        figure = self.named(source, ["value", "total", "amount", "obs value"])
        # The cells of `overtime_hours`, which has a column for each month, are those hours.
        name = (
            " ".join(one for one in words(self.long_forms[source].wide) if one.isalpha())
            if source in self.long_forms
            else ""
        )
        if name and not says(name, "document") and self.has_word(Target(source), "counted"):
            return figure
        is_of_things = self.has_word(Target(source), "valued") and self.key(source) is not None
        is_of_things |= self.has_word(Target(source), "sales")
        is_of_things |= (key := self.key(source)) is not None and self.words(key)[-1] in ("no", "number")
        is_of_things |= any(self.words(one)[-1:] == ("id",) for one in self.fields(source))
        return (
            figure
            if figure and self.role(figure) == "num" and not is_of_things and not self.label(source)
            else None
        )

    def _tally(self, source: str) -> Target | None:
        """Where rows are summaries, the field that counts what the table is about: `count`, or `births` in births."""
        own = {base(word) for word in self.words(Target(source))}
        numbers = [one for one in self.fields(source, "num") if self.kind(one) in ("amount", "number")]
        found = [one for one in numbers if " ".join(self.words(one)) in word_set("tallies")]
        if source in self.long_forms and len(numbers) == 1 and self.has_word(Target(source), "crowds"):
            return numbers[0] if self.contents.is_whole(numbers[0]) else None
        key = self.key(source)
        is_keyed = (
            key and self.kind(key) == "key" and self.words(key)[0] not in ("object", "objectid", "row", "fid")
        )
        if found and not is_keyed and not self.has_word(Target(source), "sales"):
            is_counter = self.is_unique(found[0]) and self.contents.mean(found[0]) <= self.rows(source)
            return found[0] if self.contents.is_whole(found[0]) and not is_counter else None
        found = [
            one
            for one in numbers
            if own
            >= {base(word) for word in self.words(one) if word not in ("total", "all", "number", "count")}
            > set()
            and not self.has_word(one, "aims")
        ]
        if len(found) == 1 and (self.contents.grain(source) or (not key and self._is_counting(found[0]))):
            return found[0]
        # Where a field says which figure each row holds, "how many complaints" is their value.
        value = self.named(source, ["value", "actual"])
        is_long = value in numbers and self.named(source, word_list("series")) is not None
        return value if is_long and not key else None

    def _is_counting(self, target: Target) -> bool:
        return is_plural(target.field or "") and self.is_tally(target)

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

    def _above(self, source: str) -> frozenset[str]:
        """The source, and all of which each of its rows has at most one."""
        return frozenset({source, *(path[-1].end for path in paths_up(self.catalog, source) if path)})

    def _distances(self, source: str) -> dict[str, float]:
        found: dict[str, float] = {}
        waiting = [(0.0, source)]
        while waiting:
            distance, at = heappop(waiting)
            if at not in found and distance < FAR:
                found[at] = distance
                for other in neighbours(self.catalog, at):
                    heappush(waiting, (distance + 1, other))
        return found

    def _paths(self, start: str, end: str) -> list[Path]:
        """A path that is declared all the way wins over one that is partly inferred, or leads through a view."""
        paths = paths_between(self.catalog, start, end)
        paths = [path for path in paths if self.views.isdisjoint(hop.end for hop in path[:-1])] or paths
        return [
            path for path in paths if all(hop.link.origin in ("database", "definitions") for hop in path)
        ] or paths

    def distance(self, start: str, end: str) -> float:
        return 0.0 if start == end else self.distances(start).get(end, FAR)

    def is_above(self, source: str, other: str) -> bool:
        """Whether each row of `other` has at most one of `source`."""
        return source == other or source in self.above(other)

    def lowest(self, sources: Iterable[str]) -> str | None:
        """The one of these from which all the others are many-to-one."""
        wanted = list(dict.fromkeys(sources))
        return next((one for one in wanted if all(self.is_above(other, one) for other in wanted)), None)

    def is_same_thing(self, source: str, other: str) -> bool:
        """Whether each row of one adds to a single row of the other, as a gymnast does to a person."""
        links = (*self.catalog.parents(source), *self.catalog.parents(other)) if source != other else ()
        pairs = (link for link in links if {link.child, link.parent} == {source, other})
        return source == other or any(self.catalog.is_unique(one.child, one.child_fields) for one in pairs)

    def link_of(self, target: Target) -> Relationship | None:
        """The relationship for which this field is the foreign key."""
        links = self.catalog.parents(target.source) if target.field else ()
        return next((link for link in links if link.child_fields == (target.field,)), None)

    def _label(self, source: str) -> tuple[Target, ...]:
        """The fields by which a person knows a row."""
        if own := self.named(source, ["name", "full name", "名称", "姓名"]):
            # In a log of thousands of events, `event_name` says what kind each is.
            is_kind = self.has_word(own, "logs") and self.key(source) and self.contents.variety(own) <= 60
            return () if is_kind and self.rows(source) > 500 else (own,)
        first, last = self.named(source, ["first name"]), self.named(source, ["last name"])
        if first and last:
            return first, last
        *stem, tail = self.words(Target(source)) or ("",)
        own_names = ["", *[" ".join(stem)] * (tail in word_set("containers"))]
        label = self.named(source, [*own_names, *word_list("labels")])
        if label and self.kind(label) == "key":
            label = self.named(source, ["description", f"{' '.join(stem)} description"]) or label
        if label and self.type(label) == "text" and self.role(label) != "flag":
            key = self.key(source)
            # In a table of offences, `Offence` says of what kind each is.
            if self.words(label)[-1] != "name" and 20 * self.contents.variety(label) < min(
                self.rows(source), 1200
            ):
                return ()
            if self.words(label)[-1] != "description":
                return (label,)
            if key and self.type(key) == "text" and self.catalog.primary_key(source):
                return (key,)
            if len(self.fields(source)) <= 4:
                return (label,)
        names = [one for one in self.fields(source) if self.words(one)[-1:] in (("name",), ("title",))]
        first_column = [one for one in self.fields(source)[:2] if self.kind(one) == "text"]
        if self.has_word(Target(source), "sales"):
            return ()
        named = [
            one
            for one in names[:1]
            if self.is_unique(one) or (self.words(one)[-1] == "title" and self.variety(one) > 60)
        ]
        is_titled = all(self.words(one)[-1] == "title" for one in names[:1])
        return tuple(named) or tuple(one for one in first_column[:1] * is_titled if self.is_unique(one))

    def _key(self, source: str) -> Target | None:
        key = self.catalog.primary_key(source) or self.catalog.facts.row_key(source)
        if not key and (children := self.catalog.children(source)):
            key = children[0].parent_fields
        return Target(source, key[0]) if len(key) == 1 else None

    def is_unique(self, target: Target) -> bool:
        return not self.probe.is_large(target.source) and self.catalog.is_unique(
            target.source, (target.field or "",)
        )

    def identifies(self, target: Target) -> bool:
        """Whether a field picks out single rows of its source."""
        key, label = self.key(target.source), self.label(target.source)
        # A file called `campaigns` may have a row for each campaign and day.
        is_repeated = (
            len(label) == 1
            and not key
            and not self.probe.is_large(target.source)
            and 2 * self.variety(label[0]) <= self.rows(target.source)
            and self.variety(label[0]) < 1000
        )
        own = (key, *(() if is_repeated else label))
        return any(map(target.same, own)) or (self.kind(target) in ("key", "text") and self.is_unique(target))

    def subject(self, source: str) -> Target | None:
        """The field that names what a row is about, where each such thing has several rows."""
        if self.key(source) or self.probe.is_large(source):
            return None
        keys = (
            [Target(source, one) for one in self.catalog.facts.row_key(source)]
            if self.contents.grain(source)
            else []
        )
        # A borrower's `job_title` is not what a row of loans is about.
        own = {*self.words(Target(source)), "name", "title", "full"}
        labels = [one for one in self.label(source)[:1] if keys or own.issuperset(self.words(one))]
        found = [one for one in (*labels, *keys) if self.kind(one) in ("key", "text")]
        return found[0] if found and not self.nearly_identifies(found[0]) else None

    def nearly_identifies(self, target: Target) -> bool:
        """Whether few rows share a value of a field, as with the names of dishes on several menus."""
        return (
            target.field is not None
            and self.kind(target) == "text"
            and self.variety(target) >= 0.85 * self.rows(target.source)
        )

    def _rows(self, source: str) -> int:
        if self.probe.is_large(source):
            return 10**9
        return int(self.probe.query(QueryRequest(source_name=source, aggregation="count")).rows[0][0])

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
