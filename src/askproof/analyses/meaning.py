"""What an analysis knows of its source: the fields that it can reach, and what they and its rows are called."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from askproof.catalog.catalog import Catalog, Field
from askproof.catalog.facts.rows import noun_of
from askproof.catalog.metrics import NamedMetric
from askproof.catalog.names import matching
from askproof.catalog.paths import is_suggested, paths_up
from askproof.gate.resolve_field import locate
from askproof.gate.wording import describe_group
from askproof.spec.errors import NeedsClarification, Rejected
from askproof.spec.requests import Group, Metric
from askproof.text.labels import owner_of, plural, rows_noun, spoken
from askproof.text.words import singular, words


class Meaning:
    """What is known of one source, and of the parents that each of its rows has."""

    def __init__(self, catalog: Catalog, source: str) -> None:
        self.catalog = catalog
        self.source = source
        self.facts = catalog.facts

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
                usable = self.facts.table(source).type(name) not in (None, "binary", "nested")
                if usable and self.facts.role(source, name) in roles:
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
        return bool(defined.at or (field and self.facts.role(field.source, field.name) == "level"))

    def title(self, source: str) -> str | None:
        """The field that gives each row of a parent a name of its own."""
        table = self.facts.table(source)
        names = (
            one for one in table.fields if {"name", "title"} & set(words(one)) and table.type(one) == "text"
        )
        return next((one for one in names if table.sample.distinct(one) == table.sample.size), None)

    def group_names(self, group: Group) -> tuple[str, str]:
        """A group's name in a table, and in a sentence."""
        field = self.field(group.column)
        if field is None or group.grain or group.part:
            return (group.name or describe_group(group, self.source),) * 2
        label, owner = spoken(field.name), singular(words(field.source)[-1]) if words(field.source) else ""
        if field.source != self.source and label.lower() in (
            "name",
            "full name",
            "title",
            "id",
            "company name",
        ):
            label = owner
        elif field.source != self.source and matching(field.name, self.catalog.field_names(self.source)):
            label = f"{owner} {label}"
        return field.name if field.source == self.source else str(field), owner_of(label) or label

    def members(self, group: Group) -> str:
        """What the values of a field are, in the plural: "customers"."""
        label = self.group_names(group)[1]
        noun = noun_of(label) if label.isascii() and owner_of(label) else label
        return plural(noun) if noun else self.rows

    @cached_property
    def rows(self) -> str:
        """What the source's rows are, in the plural."""
        key = self.facts.row_key(self.source)
        if lines := self.facts.lines(self.source):
            return f"{lines.noun} lines"
        if len(key) == 1 and self.facts.role(self.source, key[0]) == "key" and noun_of(key[0]):
            return plural(noun_of(key[0]))
        return (rows_noun(self.source) or "rows").rpartition(" ")[2]
