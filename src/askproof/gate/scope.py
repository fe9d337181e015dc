"""The rows that one part of a plan reads: a home source, and the joins that its fields call for."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from askproof.catalog.catalog import Field
from askproof.catalog.links import link_ambiguity
from askproof.catalog.paths import Hop, Path, crosses_shared_parent, is_suggested, paths_up
from askproof.gate.context import Context
from askproof.gate.derived import derived_value
from askproof.gate.expressions import RowValues
from askproof.gate.filters import RowFilter
from askproof.gate.resolve_field import FieldPath, choose_path, locate_and_record
from askproof.spec.errors import Ambiguous, NeedsClarification, Rejected, SourceError
from askproof.spec.notes import Note
from askproof.spec.plans import Apply, Column, Expr, Join, Named, Predicate, Rows, negate
from askproof.spec.requests import Operand
from askproof.text.labels import source_words, spoken

MAX_JOINS = 30


class Home(NamedTuple):
    """The source whose rows are counted. If it is a parent of the request's source, `to_root` leads back."""

    source: str
    to_root: Path = ()


class Scope:
    def __init__(self, context: Context, root: str, home: Home | None = None) -> None:
        self.context = context
        self.root = root
        self.home = home or Home(root)
        self.tags: Apply | None = None
        self._joins: list[Join] = []
        self._tables: dict[Path, int] = {(): 0}
        context.notes.add("data", *context.catalog.notes(self.home.source))

    def rows(self, where: Expr | None) -> Rows:
        return Rows(self.home.source, tuple(self._joins), where, tags=self.tags)

    def population(self) -> Expr | None:
        """The condition that keeps only the parents that have rows in the request's source."""
        if not self.home.to_root:
            return None
        table = self.table(self.home.to_root)
        return negate(Predicate("is_null", (self._joins[table - 1].on[0][1],)))

    def value(self, operand: Operand, within: str | None = None) -> Expr:
        """A row's value for a field or an expression. Bare names are looked up from `within`, or the root."""
        within = within or self.root

        def field(name: str) -> Expr:
            return self.column(locate_and_record(self.context, name, within))

        if isinstance(operand, str):
            return field(operand)
        return RowValues(self.context, field, RowFilter(self.context, self, within).required).resolve(operand)

    def of_source(self, source: str) -> "Scope":
        return Scope(self.context, source)

    def column(self, place: FieldPath) -> Named:
        if derivation := self.context.catalog.defined.derivation(place.field.source, place.field.name):
            return derived_value(self.context, place, derivation, self.column)
        return self.column_at(self.table(self.path_to(place.anchor, place.steps)), place.field)

    def column_at(self, table: int, field: Field) -> Column:
        field.require_usable()
        self.context.notes.add("data", *field.notes)
        return Column(table, field.source, field.name, field.type)

    def path_to(self, source: str, steps: Path = ()) -> Path:
        home = self.home
        if home.to_root:
            return _without_detours((*home.to_root, *choose_path(self.context, self.root, source), *steps))
        path = choose_path(self.context, home.source, source)
        through_root = self.root in (hop.start for hop in path)
        if crosses_shared_parent(path) and not through_root:
            raise Rejected(
                f"Rows of {home.source} have no {source} row of their own, only a parent in common with some. "
                f"Group and filter by what they share, or give each metric its own filter."
            )
        return (*path, *steps)

    def table(self, path: Path) -> int:
        if path not in self._tables:
            self._joins.append(self._join(self.table(path[:-1]), path[-1]))
            self._tables[path] = len(self._joins)
        return self._tables[path]

    def keys(self, table: int, hop: Hop) -> tuple[Column, ...]:
        """The columns of `table` by which a hop leaves it."""
        catalog = self.context.catalog
        return tuple(self.column_at(table, catalog.field(hop.start, ours)) for ours, _ in hop.field_pairs)

    def _join(self, start: int, hop: Hop) -> Join:
        catalog, link = self.context.catalog, hop.link
        if len(self._joins) >= MAX_JOINS:
            raise Rejected(f"A query may have at most {MAX_JOINS} joins.", code="request_too_large")
        if hop.up and not catalog.is_unique(link.parent, link.parent_fields):
            raise SourceError(
                f"{link.parent} has several rows for one {' and '.join(link.parent_fields)}, so joining it to "
                f"{link.child} would count rows twice. Remove the duplicates, or correct the relationship.",
                code="ambiguous_data",
            )
        self.note_join(hop)
        pairs = zip(self.keys(start, hop), self.keys(len(self._joins) + 1, hop.reversed()), strict=True)
        return Join(hop.end, tuple(pairs), fans_out=not hop.up)

    def note_join(self, hop: Hop) -> None:
        if hop.link.origin == "definitions":
            self.context.notes.relationships[hop.link] = None
        if is_suggested(hop):
            doubt = link_ambiguity([hop.link])
            if hop.link.padded:
                raise Ambiguous(doubt)
            text = (
                f"Nothing declares or proves the link {hop.link}: only its values suggest it. {doubt.remedy}"
            )
            self.context.notes.extend([Note("caution", text, doubt)])
        if hop.link.origin == "request":
            self.context.notes.add("choice", f"Joined on {hop.link}, as the request states.")
        else:
            inferred = " (inferred from the names and the data)" if hop.link.origin == "inferred" else ""
            self.context.notes.add("method", f"Joined on {hop.link}{inferred}.")
        self.context.notes.add("data", *self.context.catalog.notes(hop.end))

    def fanned_tables(self, tables: set[int]) -> Iterator[int]:
        """The one-to-many joins on the way to these tables."""
        paths = [path for path, table in self._tables.items() if table in tables]
        for path, table in self._tables.items():
            if path and not path[-1].up and any(other[: len(path)] == path for other in paths):
                yield table

    def date_place(self, start: str | None = None) -> FieldPath:
        """The date that a period or a grain means when it names none: the source's own, or its nearest parent's."""
        catalog = self.context.catalog
        start = start or (self.root if self.home.to_root else self.home.source)
        fields = self._date_fields(start)
        if len(fields) > 1:
            raise NeedsClarification(
                "Which date do you mean? Name it, or set the source's `date_field` in askproof.yaml.",
                map(str, fields),
            )
        if not fields:
            problems = [field.problem for field in catalog.fields(start) if field.problem]
            raise Rejected(" ".join([f"{start} has no usable date field.", *problems]))
        if fields[0].source != start:
            self.context.notes.add(
                "caution",
                f"The rows of {source_words(start)} are dated by the {spoken(fields[0].name)} of "
                f"{source_words(fields[0].source)}, as they have no date of their own.",
            )
        self.context.notes.date_fields[fields[0].source] = fields[0].name
        return FieldPath(fields[0].source, (), fields[0])

    def _date_fields(self, start: str) -> list[Field]:
        """Its own dates or plain time axis, its nearest parent's dates, and then a time such as `model_year`."""
        catalog, axes = self.context.catalog, not self.context.as_stored
        own = catalog.date_fields(start, axes=axes)
        if catalog.date_fields(start, axes=False) or (own and catalog.facts.time_axes(start)[0].is_plain):
            return own

        def of_parents(*, axes: bool) -> list[Field]:
            for _, paths in groupby(paths_up(catalog, start)[1:], len):
                if fields := [one for path in paths for one in catalog.date_fields(path[-1].end, axes=axes)]:
                    return list(dict.fromkeys(fields))
            return []

        return of_parents(axes=False) or own or of_parents(axes=axes)


def _without_detours(path: Path) -> Path:
    """Drops each step down to a child that is followed by the step back up to the same row."""
    kept: list[Hop] = []
    for hop in path:
        if kept and hop.up and kept[-1] == hop.reversed():
            kept.pop()
        else:
            kept.append(hop)
    return tuple(kept)
