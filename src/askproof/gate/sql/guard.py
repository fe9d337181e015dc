"""Makes the plan for an SQL request: dialect, clock, allow-lists, tables, columns and filters, in that order."""

from collections.abc import Callable, Iterable

from sqlglot import exp

from askproof.catalog.catalog import Catalog, Field
from askproof.gate.context import Notes
from askproof.gate.gate import Gate
from askproof.gate.sql.clock import pin_clock
from askproof.gate.sql.columns import ColumnBinder
from askproof.gate.sql.filters import FilterAnalysis
from askproof.gate.sql.order import is_order_free
from askproof.gate.sql.syntax import check_size, check_syntax
from askproof.gate.sql.tables import bind_tables, with_generated_names
from askproof.spec.errors import Rejected
from askproof.spec.plans import Column, Rows, Wording, sources_of
from askproof.spec.sql import SqlPlan, SqlRequest
from askproof.sql.dialects import DIALECTS, SqlDialect
from askproof.sql.parse import parse
from askproof.sql.scopes import FieldKey, Scopes
from askproof.sql.writer import SqlWriter

# The name of the dialect of the engine on which these sources meet.
DialectOf = Callable[[Iterable[str]], str]


def plan_sql(gate: Gate, request: SqlRequest, dialect_of: DialectOf) -> SqlPlan:
    catalog, notes = gate.catalog, Notes()
    if not catalog.policy.allow_sql:
        raise Rejected("The policy does not allow SQL. Use a typed query.", code="policy_denied_sql")
    sql = request.sql.removeprefix("\ufeff")
    dialect = _dialect(gate, sql, dialect_of, notes)
    tree, words, write = parse(sql, dialect)
    check_size(tree)
    clock = pin_clock(tree, dialect, gate.today)
    check_syntax(tree, dialect)
    sources = bind_tables(tree, catalog, dialect)
    notes.add("data", *(note for source in sources for note in catalog.notes(source)))
    worked_on, listed = ColumnBinder(sql, Scopes(tree, catalog), catalog, dialect, notes).bind(tree)
    fields = _usable(catalog, worked_on, listed, notes)
    visible = _visible(gate, sources)
    shown = {source: catalog.stored_names(source) for source in sources if catalog.hides_fields(source)}
    if visible:
        notes.add("policy", f"The policy limits which rows of {', '.join(visible)} are counted.")
    if shown and any(not isinstance(star.parent, exp.Func) for star in tree.find_all(exp.Star)):
        notes.add("policy", f"The policy limits which fields of {', '.join(shown)} are shown.")
    zone = catalog.definitions.time_zone
    if zone != "UTC" and any(
        one.type == "timestamptz" and (one.source, one.name) in worked_on for one in fields
    ):
        notes.add("caution", f"SQL places times in UTC, not in {zone}, unless it says otherwise.")
    if clock - {"DATE"}:
        notes.add(
            "caution", f"The current time was read as the start of {gate.today}, so that the result replays."
        )
    elif clock:
        notes.add("method", f"Today is {gate.today}.")
    return SqlPlan(
        words,
        gate.today.isoformat() if clock else None,
        tree=with_generated_names(_with_plain_headings(tree, write)),
        write=write,
        sql=write(tree),
        dialect=dialect.name,
        sources=sources,
        columns=tuple(Column(0, one.source, one.name, one.type) for one in fields),
        listed=frozenset(listed),
        visible=visible,
        fields=shown,
        unfiltered=tuple(sorted(FilterAnalysis(Scopes(tree, catalog), dialect).unfiltered(tree))),
        order_free=is_order_free(tree, fields, dialect)
        and all(catalog.kind(one) == "file" for one in sources),
        wording=Wording(_reading(sources), "", tuple(notes)),
    )


def dialect_name(gate: Gate, sources: Iterable[str], dialect_of: DialectOf) -> str:
    """The sources that their row filters read have a say too."""
    named = tuple(sources)
    return dialect_of({*named, *sources_of(tuple(_visible(gate, named).values()))})


def dialect_for(gate: Gate, sources: Iterable[str], dialect_of: DialectOf) -> SqlDialect:
    name = dialect_name(gate, sources, dialect_of)
    if name not in DIALECTS:
        raise Rejected(f"SQL cannot run on {name} sources. Use a typed query.", code="unsupported_operation")
    return DIALECTS[name]


def _dialect(gate: Gate, sql: str, dialect_of: DialectOf, notes: Notes) -> SqlDialect:
    """The tables decide the dialect, but must be parsed to be known. So each dialect in use is tried."""
    catalog = gate.catalog
    names = {dialect_of(catalog.sources): None} | {dialect_of([one]): None for one in catalog.sources}
    if len(names) == 1 and not catalog.policy.row_filters:
        return dialect_for(gate, catalog.sources, dialect_of)
    refusals = []
    for candidate in (DIALECTS[name] for name in names if name in DIALECTS):
        try:
            tree = parse(sql, candidate).tree
            check_size(tree)
            sources = bind_tables(tree, catalog, candidate)
        except Rejected as refusal:
            refusals.append(refusal)
            continue
        dialect = dialect_for(gate, sources, dialect_of) if sources else candidate
        if len(names) > 1 or dialect is not candidate:
            notes.add("method", f"Read as {dialect.title} SQL, since that is where its tables are queried.")
        return dialect
    if refusals:
        raise refusals[0]
    return dialect_for(gate, catalog.sources, dialect_of)


def _visible(gate: Gate, sources: Iterable[str]) -> dict[str, Rows]:
    return {source: rows for source in sources if (rows := gate.visibility.rows(source))}


def _usable(catalog: Catalog, worked_on: set[FieldKey], listed: set[FieldKey], notes: Notes) -> list[Field]:
    """A field with a problem may be listed, so that its owner can find the cells to correct."""
    fields = [catalog.field(*one) for one in sorted(worked_on | listed)]
    for field in fields:
        if (field.source, field.name) in worked_on:
            field.require_usable()
        if field.problem:
            notes.add("caution", f"{field} is shown as it is written. {field.problem}")
    return fields


def _with_plain_headings(tree: exp.Query, write: SqlWriter) -> exp.Query:
    """An engine would head a subquery's column with its text, generated names and all."""
    tree = tree.copy()
    for item in tree.selects:
        if not isinstance(item, exp.Alias) and not item.is_star and item.find(exp.Table):
            item.replace(exp.alias_(item, write(item), quoted=True))
    return tree


def _reading(sources: tuple[str, ...]) -> str:
    return f"the result of an SQL query on {', '.join(sources)}" if sources else "the result of an SQL query"
