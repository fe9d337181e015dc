"""The catalog: what one caller may know of the data. It reads lazily, and holds until the data changes."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property

from askproof.catalog.defined import Defined
from askproof.catalog.derived import Derivation, type_of
from askproof.catalog.facts import Facts
from askproof.catalog.links import Links
from askproof.catalog.metrics import NamedMetric, named_metric
from askproof.catalog.names import matching, nearest
from askproof.spec.ambiguity import Ambiguity
from askproof.spec.definitions import Definitions, Described, MetricDefinition, Policy, SourceDefinition
from askproof.spec.errors import ConfigError, NeedsClarification, Rejected, SourceError
from askproof.spec.schema import ColumnInfo, LongForm, Relationship, Remark, Schema, SourceKind, TextNumbers
from askproof.spec.values import NUMERIC, TEMPORAL, Type


@dataclass(frozen=True, slots=True)
class Field:
    source: str
    name: str
    type: Type
    notes: tuple[str, ...] = ()
    problem: str | None = None
    # What a person could say that would end the problem.
    ambiguity: Ambiguity | None = None
    # The currency or unit that a file's cells were written with.
    written_unit: str = ""
    # Its cells were written as 15%, and are held as 0.15.
    in_percent: bool = False

    def __str__(self) -> str:
        return f"{self.source}.{self.name}"

    def require_usable(self) -> None:
        if self.problem:
            raise SourceError(self.problem, code="ambiguous_data", ambiguity=self.ambiguity)


class Catalog:
    """The sources, fields, relationships and metrics that a policy allows. No method reveals any other."""

    # Set for a second try at a question that the firm links cannot answer.
    follows_suggested = False

    def __init__(self, schema: Schema, definitions: Definitions, policy: Policy) -> None:
        self.definitions = definitions
        self.policy = policy
        self._schema = schema
        self._names: dict[str, tuple[str, ...]] = {}
        self._with_derived: dict[str, tuple[str, ...]] = {}
        self._fields: dict[tuple[str, str], Field] = {}
        self._relationships: dict[tuple[str, str], tuple[Relationship, ...]] = {}
        known = schema.source_names()
        self._described = {
            found: definition
            for name, definition in definitions.sources.items()
            for found in matching(name, known)
        }
        self._allowed_fields = {
            found: fields for name, fields in policy.allowed_fields.items() for found in matching(name, known)
        }
        self.sources: tuple[str, ...] = self._visible_sources(known)
        self.links = Links(schema, definitions.relationships)
        # The gate gives them its probe.
        self.facts = Facts(self)
        self._stated: tuple[Relationship, ...] = ()

    def with_schema(self, schema: Schema) -> "Catalog":
        """This catalog, with the same caches, reading the same sources through another connection."""
        view = copy(self)
        view._schema, view.links = schema, Links(schema, self.definitions.relationships)
        return view

    def with_links(self, stated: tuple[Relationship, ...]) -> "Catalog":
        """This catalog for one request, with the links that it states in place of others between their sources."""
        view = copy(self)
        view._stated, view._relationships = stated, {}
        return view

    @property
    def defined(self) -> Defined:
        return Defined(self)

    def _visible_sources(self, known: Sequence[str]) -> tuple[str, ...]:
        """By now `allowed_sources` holds exact names, and leaves out all that catalog/access.py denies."""
        allowed = set(known if self.policy.allowed_sources is None else self.policy.allowed_sources)
        return tuple(name for name in known if name in allowed)

    def source(self, name: str) -> str:
        """The exact name of a source."""
        found = matching(name, self.sources) or [
            source
            for source in self.sources
            if matching(name, (*self.about(source).synonyms, *self._schema.aliases(source)))
        ]
        if len(found) > 1:
            raise NeedsClarification(f"Which source is '{name}'?", found)
        if found:
            return found[0]
        close = nearest(name, self.sources)
        policy = self.policy
        if policy.allowed_sources is not None or policy.allowed_fields or policy.row_filters:
            message = f"The policy allows no source named '{name}'."
            raise Rejected(message, code="policy_denied_source", nearest_matches=close)
        raise Rejected(f"There is no source named '{name}'.", code="unknown_source", nearest_matches=close)

    @cached_property
    def readable_sources(self) -> tuple[str, ...]:
        """`sources` without those that cannot be read. This opens every file."""
        return tuple(name for name in self.sources if self.failure(name) is None)

    def failure(self, source: str) -> SourceError | None:
        try:
            self.field_names(source)
        except SourceError as error:
            return error
        return None

    def kind(self, source: str) -> SourceKind:
        return self._schema.kind(source)

    def long_form(self, source: str) -> LongForm | None:
        """The pair of a table with periods as headings and its long form, given either, if both are visible."""
        form = self._schema.long_form(source)
        return form if form and form.wide in self.sources and form.long in self.sources else None

    def is_described(self, source: str) -> bool:
        """Whether askproof.yaml says anything of a source or its fields."""
        return source in self._described or bool(matching(source, self.definitions.sources))

    def about(self, source: str, field: str | None = None) -> Described:
        """The description and synonyms of a source, or of one of its fields."""
        definition = self._described.get(source, _UNDESCRIBED)
        described: Described = definition
        if field is not None:
            found = matching(field, definition.fields)
            described = definition.fields[found[0]] if found else _UNDESCRIBED
        derived = field is not None and self.defined.derivation(source, field)
        comment = "" if described.description or derived else self._schema.comment(source, field)
        return described.model_copy(update={"description": comment}) if comment else described

    def field_names(self, source: str) -> tuple[str, ...]:
        """The stored fields, then the derived ones."""
        if source not in self._with_derived:
            self._with_derived[source] = (*self.stored_names(source), *self.defined.derived_names(source))
        return self._with_derived[source]

    def may_derive(self, source: str, name: str) -> bool:
        allowed = self._allowed_fields.get(source, (name,))
        return bool(matching(name, allowed)) and not matching(name, self._schema.column_names(source))

    def stored_names(self, source: str) -> tuple[str, ...]:
        if source not in self._names:
            names = self._schema.column_names(source)
            if source in self._allowed_fields:
                allowed = {found for name in self._allowed_fields[source] for found in matching(name, names)}
                names = [name for name in names if name in allowed]
            self._names[source] = tuple(names)
        return self._names[source]

    def find_fields(self, source: str, name: str) -> list[str]:
        """The fields of a source that go by this name or synonym."""
        names = self.field_names(source)
        return matching(name, names) or [
            field for field in names if matching(name, self.about(source, field).synonyms)
        ]

    def hides_fields(self, source: str) -> bool:
        return source in self._allowed_fields or self._schema.hides_keys(source)

    def field(self, source: str, name: str) -> Field:
        """A field by its exact name. Learning its type may scan the column once."""
        if (source, name) not in self._fields:
            if source not in self.sources or name not in self.field_names(source):
                raise Rejected(f"The policy allows no field '{source}.{name}'.", code="policy_denied_field")
            derivation = self.defined.derivation(source, name)
            info = (
                self._derived_column(source, derivation) if derivation else self._schema.column(source, name)
            )
            problem = self.note_text(info.problem) if info.problem else None
            notes = tuple(map(self.note_text, info.notes))
            ambiguity = self._ambiguity(source, info.problem) if info.problem else None
            units = [one.unit for one in info.notes if one.unit and self.note_text(one) != one.text]
            unit = units[0] if len(units) == 1 else ""
            in_percent = any(one.unit == "%" for one in info.notes)
            self._fields[source, name] = Field(
                source, name, info.type, notes, problem, ambiguity, unit, in_percent
            )
        return self._fields[source, name]

    def known_field(self, source: str, name: str) -> Field | None:
        """What `field` has already given for this exact name."""
        return self._fields.get((source, name))

    def _derived_column(self, source: str, derivation: Derivation) -> ColumnInfo:
        places = {name: self.defined.locate(source, name) for name in derivation.reads}
        types = {name: self.field(*place).type for name, place in places.items() if place}
        return ColumnInfo(type_of(derivation.expression, types.__getitem__))

    def text_numbers(self, source: str, name: str) -> TextNumbers | None:
        """How to read a field whose numbers are stored as text. Its type stays text."""
        field = self.field(source, name)
        is_stored_text = (
            field.type == "text" and not field.problem and not self.defined.derivation(source, name)
        )
        return self._schema.text_numbers(source, name) if is_stored_text else None

    def holds_numbers(self, field: Field) -> bool:
        """Numbers that cannot be read count, so that no other field silently takes their place."""
        if field.problem:
            problem = self._schema.column(field.source, field.name).problem
            return problem is not None and problem.of_numbers
        return field.type in NUMERIC or self.text_numbers(field.source, field.name) is not None

    def fields(self, source: str) -> list[Field]:
        return [self.field(source, name) for name in self.field_names(source)]

    def notes(self, source: str) -> tuple[str, ...]:
        """How the source was read, where that involved a choice."""
        return tuple(map(self.note_text, self._schema.notes(source)))

    def ambiguities(self, source: str) -> list[Ambiguity]:
        """What is open to question about how the source as a whole was read."""
        return [one for remark in self._schema.notes(source) if (one := self._ambiguity(source, remark))]

    def _ambiguity(self, source: str, remark: Remark) -> Ambiguity | None:
        ambiguity = remark.ambiguity
        restricted = self.policy.row_filters or self.policy.allowed_fields
        return (
            None if ambiguity is None or (restricted and ambiguity.quotes_cells) else ambiguity.about(source)
        )

    def note_text(self, remark: Remark) -> str:
        if self.policy.row_filters or self.policy.allowed_fields or not remark.cells:
            return remark.text
        return f"{remark.text} {remark.cells}"

    def primary_key(self, source: str) -> tuple[str, ...]:
        key = self._schema.primary_key(source)
        return key if set(key) <= set(self.field_names(source)) else ()

    def is_unique(self, source: str, fields: tuple[str, ...]) -> bool:
        """A derived or nested field is never taken for a key."""
        is_stored = not any(self.defined.derivation(source, name) for name in fields)
        return (
            is_stored
            and all(self._schema.column(source, name).type != "nested" for name in fields)
            and self._schema.is_unique(source, fields)
        )

    def parents(self, source: str) -> tuple[Relationship, ...]:
        """The relationships in which this source is the many side, or a peer."""
        stated = [link for link in self._stated if link.child == source]
        firm = self._linked("parents", source, lambda: [*stated, *self._unstated(self.links.of(source))])
        return (*firm, *self.suggested_parents(source)) if self.follows_suggested else firm

    def _unstated(self, links: Iterable[Relationship]) -> list[Relationship]:
        pairs = [{link.child, link.parent} for link in self._stated]
        return [link for link in links if {link.child, link.parent} not in pairs]

    def children(self, source: str) -> tuple[Relationship, ...]:
        """The relationships in which this source is the one side."""
        return self._linked("children", source, lambda: self._pointing_at(source, self.parents))

    def suggested_parents(self, source: str) -> tuple[Relationship, ...]:
        """Like `parents`, but nothing proves them: a question that needs one is asked back."""
        return self._linked("suggested parents", source, lambda: self._unstated(self.links.suggested(source)))

    def suggested_children(self, source: str) -> tuple[Relationship, ...]:
        return self._linked(
            "suggested children", source, lambda: self._pointing_at(source, self.suggested_parents)
        )

    def _pointing_at(
        self, source: str, parents: Callable[[str], Iterable[Relationship]]
    ) -> list[Relationship]:
        sources = (
            one
            for one in dict.fromkeys(
                [*self.links.possible_children(source), *(one.child for one in self._stated)]
            )
            if one in self.sources and not self.failure(one)
        )
        return [link for one in sources for link in parents(one) if link.parent == source and not link.peers]

    def _linked(
        self, role: str, source: str, find: Callable[[], Iterable[Relationship]]
    ) -> tuple[Relationship, ...]:
        if (role, source) not in self._relationships:
            self._relationships[role, source] = tuple(
                link
                for link in find()
                if link.parent in self.sources
                and set(link.child_fields) <= set(self.field_names(link.child))
                and set(link.parent_fields) <= set(self.field_names(link.parent))
            )
        return self._relationships[role, source]

    def date_fields(self, source: str, *, axes: bool = True) -> list[Field]:
        """The source's default date field if one is defined, else all of its date fields.

        Where it has none, these are the fields of its time axes, with their stored types.
        """
        default = self._described.get(source, _UNDESCRIBED).date_field
        if default is None:
            found_dates = [field for field in self.fields(source) if self._holds_dates(field)]
            if found_dates or not axes:
                return found_dates
            return [self.field(source, axis.field) for axis in self.facts.time_axes(source)]
        found = matching(default, self.field_names(source))
        if not found and self.hides_fields(source):
            message = f"The policy does not allow the date field of {source}."
            raise Rejected(message, code="policy_denied_field")
        if not found:
            raise ConfigError(f"The date_field of {source}, '{default}', is not one of its fields.")
        return [self.field(source, found[0])]

    def _holds_dates(self, field: Field) -> bool:
        """Whether a field holds dates.

        Unreadable ones count, so that no other field silently takes their place.
        """
        problem = self._schema.column(field.source, field.name).problem if field.problem else None
        return field.type in TEMPORAL or (problem is not None and problem.of_dates)

    @cached_property
    def metrics(self) -> dict[str, NamedMetric]:
        """The named metrics whose whole definition the policy allows."""
        defined = self.definitions.metrics
        parsed = (named_metric(name, defined) for name in defined)
        return {metric.name: metric for metric in parsed if self._allows(metric)}

    def _allows(self, metric: NamedMetric) -> bool:
        if not all(matching(source, self.sources) for source in metric.sources):
            return False
        if not all(matching(name, self.defined.segments()) for name in metric.segments):
            return False
        if self.policy.allowed_sources is None and not self._allowed_fields:
            return True
        return all(self._is_visible(source, name) for source, name in metric.fields)

    def _is_visible(self, source: str, name: str) -> bool:
        """Whether a name in a definition, `field` or `source.field`, is visible."""
        owner, _, field = name.rpartition(".")
        home = self.source(source)
        if self.find_fields(home, name):
            return True
        return any(
            field == "*" or self.find_fields(one, field) for one in matching(owner or home, self.sources)
        )

    def metric_definition(self, name: str) -> MetricDefinition:
        """Of a declared or an implied metric, by its exact name."""
        implied = None if name in self.definitions.metrics else self.facts.implied(name)
        if implied is None:
            return self.definitions.metrics[name]
        return implied.definition.model_copy(update={"synonyms": self.facts.metrics[name].synonyms})

    def find_metric(self, name: str) -> NamedMetric | None:
        metrics = self.metrics
        found = matching(name, metrics) or [one for one in metrics if matching(name, metrics[one].synonyms)]
        if len(found) > 1:
            raise NeedsClarification(f"Which metric is '{name}'?", found)
        return metrics[found[0]] if found else self.facts.find_metric(name)


_UNDESCRIBED = SourceDefinition.model_construct()
