"""The long form of a table whose columns are periods: a view with one row for each row and period."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from askproof.catalog.facts.names import says
from askproof.catalog.names import looks_like_key
from askproof.ingest.loaded import LoadReport
from askproof.ingest.period_headings import Heading
from askproof.ingest.quote import identifier, literal
from askproof.spec.calendar import MONTHS
from askproof.spec.schema import LongForm, Remark
from askproof.text.words import words

_YEAR_NAMES = frozenset({"year", "yr", "jahr", "année", "annee", "año", "anno", "ano", "jaar"})
_FIGURES_OF_YEARS = frozenset({"full", "whole", "last", "prior", "previous", "this", "current", "next"})
_LABEL_NAMES = _YEAR_NAMES | {"account", "zip", "postcode", "store", "cost center", "cost centre", "fips"}


@dataclass(frozen=True)
class Unpivot:
    """How a wide table becomes `form`. A year comes from the headings, `year_column` or `stated_year`."""

    form: LongForm
    headings: Sequence[Heading]
    measures: Mapping[str, str]
    year_column: str | None
    stated_year: int | None


def plan_unpivot(wide: str, names: Sequence[str], headings: Sequence[Heading], year: int | None) -> Unpivot:
    first = headings[0]
    own = [one.number for one in headings if one.measure == first.measure]
    # July to June spans two years, and nothing says which is the named one.
    needs_year = first.start is None and not first.label and own == sorted(own)
    year_column = next((name for name in names if name.casefold() in _YEAR_NAMES and needs_year), None)
    year = year if needs_year and not year_column else None
    if year:
        headings = [one.in_year(year) for one in headings]
    taken = {name.casefold() for name in names} - {one.column.casefold() for one in headings}

    def free(name: str) -> str:
        while name.casefold() in taken:
            name = f"period_{name}"
        taken.add(name.casefold())
        return name

    has_dates = headings[0].start or year_column
    period = free("date" if has_dates else "fiscal_year" if first.label else first.grain)
    spellings = {one.measure.casefold(): one.measure for one in headings}
    measures = {key: free(spelling or "value") for key, spelling in spellings.items()}
    columns = tuple(one.column for one in headings)
    form = LongForm(wide, f"{wide}_long", period, first.grain, tuple(measures.values()), columns)
    return Unpivot(form, headings, measures, year_column, year)


def create_long_form(connection: DuckDBPyConnection, plan: Unpivot, wide: LoadReport) -> LoadReport:
    form = plan.form
    types = {row[0]: row[1] for row in connection.execute(f"DESCRIBE {identifier(form.wide)}").fetchall()}
    # Any other figure, such as a row's total, would count once for each period.
    kept = [
        name
        for name, type_ in types.items()
        if name not in form.headings
        and name not in wide.problems
        and (not _is_number(type_) or _is_label(name))
    ]
    periods: dict[object, dict[str, Heading]] = {}
    notes = {name: wide.column_notes[name] for name in kept if name in wide.column_notes}
    problems = {}
    for heading in plan.headings:
        name, column = plan.measures[heading.measure.casefold()], heading.column
        periods.setdefault(heading.period, {})[name] = heading
        own = wide.column_notes.get(column, ())
        notes[name] = notes.get(name) or tuple(note for note in own if " is empty." not in note.text)
        if column in wide.problems:
            problems[name] = wide.problems[column]
        elif not _is_number(types[column]) and _has_values(connection, form.wide, column):
            problems[name] = Remark(
                f"'{column}' of {form.wide} holds text where other periods hold numbers.", of_numbers=True
            )

    def cells(name: str) -> str:
        columns = (own[name].column if name in own else "" for own in periods.values())
        return ", ".join(identifier(one) if _is_number(types.get(one, "")) else "NULL" for one in columns)

    starts = ", ".join(_period_sql(next(iter(own.values())), plan) for own in periods.values())
    lists = [f"unnest([{starts}]) AS {identifier(form.period)}"]
    lists += [f"unnest([{cells(name)}]) AS {identifier(name)}" for name in form.values]
    filled = " OR ".join(f"{identifier(name)} IS NOT NULL" for name in form.values)
    connection.execute(
        f"CREATE VIEW {identifier(form.long)} AS FROM "
        f"(SELECT {', '.join([*map(identifier, kept), *lists])} FROM {identifier(form.wide)}) WHERE {filled}"
    )
    return LoadReport((_explanation(plan), *wide.notes), notes, problems)


def _is_label(name: str) -> bool:
    """Without its `Fiscal Year`, one January could not be told from another."""
    is_year = not _YEAR_NAMES.isdisjoint(words(name)[-1:]) and not says(name, "amount", "quantity", "ratio")
    return (
        looks_like_key(name)
        or name.casefold() in _LABEL_NAMES
        or (is_year and words(name)[0] not in _FIGURES_OF_YEARS)
    )


def _is_number(type_: str) -> bool:
    return type_.endswith(("INT", "INTEGER", "DOUBLE", "FLOAT")) or type_.startswith("DECIMAL")


def _has_values(connection: DuckDBPyConnection, table: str, column: str) -> bool:
    cell = f"trim({identifier(column)}::VARCHAR, '.-–: ') NOT IN ('', 'NA', 'N/A', 'n/a')"
    return bool(connection.execute(f"SELECT 1 FROM {identifier(table)} WHERE {cell} LIMIT 1").fetchall())


def _period_sql(heading: Heading, plan: Unpivot) -> str:
    if heading.start:
        return f"DATE '{heading.start}'"
    if plan.year_column:
        return f"try_cast({identifier(plan.year_column)} || '-{heading.first_month:02}-01' AS DATE)"
    if heading.grain == "month":
        return literal(MONTHS[heading.number - 1].title())
    return literal(heading.label or f"Q{heading.number}")


def _explanation(plan: Unpivot) -> Remark:
    form = plan.form
    text = (
        f"{form.long} has a row for each filled cell in the columns '{form.headings[0]}' to "
        f"'{form.headings[-1]}' of {form.wide}."
    )
    if plan.stated_year:
        text += f" Their year, {plan.stated_year}, is taken from the table's name or title."
    return Remark(text)
