"""A plan compiled for one engine: its SQL, and how the engine's rows become the result."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from operator import itemgetter

from askproof.catalog.names import fold
from askproof.engines.engine import Engine, TooWide
from askproof.engines.groups import Groups, LegResult, same_nan
from askproof.engines.sort import apply_limit, sort_rows
from askproof.engines.sql import sizes
from askproof.engines.sql.compiler import Compiler
from askproof.engines.sql.finish import finish_in_engine, skipped_counts
from askproof.engines.sql.legs import CompiledLeg, compile_leg, decoding
from askproof.engines.sql.listings import CompiledListing, compile_listing
from askproof.engines.sql.top_groups import cut_in_engine, cuts_exactly
from askproof.spec.cancellation import check, checked, time_limit
from askproof.spec.notes import Note, as_notes, tie_note
from askproof.spec.plans import Apply, Join, Key, Leg, Linked, QueryPlan, Rows, Subquery, changed, walk
from askproof.spec.values import ArrowRows, Result, Row, Type, Value

_MAX_LABELS_COMPARED = 10_000
_SHORT_SQL = 2_000


class Program:
    def __init__(self, engine: Engine, compiler: Compiler, plan: QueryPlan, *, in_order: bool = True) -> None:
        self._engine = engine
        self._plan = plan
        self._is_tuned = False
        self._values_of: Callable[[Subquery], Sequence[Value]] = compiler.values_of
        self._legs = [compile_leg(compiler, leg) for leg in plan.legs]
        self._listing = compile_listing(compiler, plan, plan.listing) if plan.listing else None
        self._finisher = (
            finish_in_engine(compiler, plan, self._legs) if _has_many(compiler, plan, self._legs) else None
        )
        if self._finisher and not compiler.dialect.live and _groups_all_rows_by_numbers(leg := plan.legs[0]):
            self._engine = engine.for_many_groups(leg.rows.source, sizes.likely_groups(compiler, leg))
        self._skipped = [label for label, _ in self._legs[0].skipped] if self._finisher else []
        self._count_sql = compiler.dialect.text(skipped_counts(self._legs[0])) if self._skipped else ""
        whole = self._listing or self._finisher
        if whole and not in_order and plan.limit is None:
            whole.query.set("order", None)
        self._whole_sql = compiler.dialect.text(whole.query) if whole else ""
        self._in_arrow = (
            whole is not None
            and compiler.dialect.name == "duckdb"
            and (plan.limit is None or bool(plan.limit_per) or plan.limit > sizes.FEW)
            and not whole.has_ranks
            and not any(one.value.type in ("binary", "nested") for one in plan.outputs)
            and (plan.listing is None or sizes.is_large(compiler, plan.listing.rows))
        )
        if len(self._legs) == 1:
            self._legs = [cut_in_engine(plan, self._legs[0])]
        queries = [self._listing.query] if self._listing else [leg.query for leg in self._legs]
        self.statements = (self._whole_sql,) if self._listing else tuple(map(compiler.dialect.text, queries))
        self._quicker = [
            engine.for_few_groups(one.query, partial(_has_few, compiler, leg))
            for leg, one in zip(plan.legs, self._legs, strict=True)
        ]
        self._shown = [index for index, output in enumerate(plan.outputs) if not output.hidden]
        self._names = tuple(output.name for output in plan.shown)
        self._types = tuple(output.value.type for output in plan.shown)
        if engine.has_run_brief:
            self.tuned()

    def filled(self, fill: Callable[[str], str]) -> "Program":
        """A shape's program, with one plan's values in its slots."""
        program = changed(self)
        if self._whole_sql:
            program._whole_sql, program._count_sql = fill(self._whole_sql), fill(self._count_sql)
        program.statements = tuple(map(fill, self.statements))
        return program

    def tuned(self) -> "Program":
        """Asks whether this is only a short scan of one table. That pays from its second run, or after another was."""
        if not self._is_tuned:
            self._is_tuned, nodes = True, list(walk(self._plan))
            is_short = sum(map(len, self.statements)) <= _SHORT_SQL and not self._plan.visible
            if is_short and not any(isinstance(one, Join | Linked | Apply) for one in nodes):
                source, *others = {one.source for one in nodes if isinstance(one, Rows)}
                self._engine = self._engine if others else self._engine.for_one_scan(source)
        return self

    def run(self, deadline: float, *, as_arrow: bool = False) -> Result:
        """With `as_arrow`, a whole listing's rows are held as Arrow."""
        with time_limit(deadline - time.monotonic()) as earliest:
            return self._run(earliest, as_arrow)

    def _run(self, deadline: float, as_arrow: bool) -> Result:
        plan = self._plan
        whole = plan.limit is None and len(self._shown) == len(plan.outputs)
        if as_arrow and whole and self._listing and not self._listing.has_ranks:
            from askproof.engines.bulk import fetch_arrow

            decoders, empty = self._listing.decoders, Result(self._names, self._types, ())

            def decode(batch: list[Row]) -> Result:
                return replace(empty, rows=self._decoded(batch, decoders))

            return replace(empty, rows=fetch_arrow(self._engine, self.statements[0], deadline, decode))
        notes: list[Note] = []
        rows = self._finished_by_engine(deadline, notes)
        if rows is None:
            ways = zip(self._quicker, self.statements, strict=True)
            fetched = [fetch(deadline) if fetch else self._engine.fetch(sql, deadline) for fetch, sql in ways]
            rows = self._finished(fetched, notes)
        check()
        if isinstance(rows, ArrowRows):
            from askproof.engines import arrow_results

            table, tied = arrow_results.apply_limit(plan, rows.table)
            rows = ArrowRows(table.select(self._shown).rename_columns(self._names))
        else:
            rows, tied = apply_limit(plan, rows)
            if len(self._shown) < len(plan.outputs) + len(self._skipped):
                rows = [tuple(row[index] for index in self._shown) for row in rows]
        if tied:
            notes.append(tie_note(plan.limit))
        return Result(self._names, self._types, rows, tuple(notes))

    def _finished_by_engine(self, deadline: float, notes: list[Note]) -> list[Row] | ArrowRows | None:
        """The sorted rows, with at most one too many at each cut. None if Python must finish the groups."""
        if self._listing:
            return self._fetch(self._listing, deadline)
        if (finisher := self._finisher) is None:
            return None
        try:
            rows = self._fetch(finisher, deadline)
        except TooWide:
            self._finisher = None
            return None
        if self._skipped:
            counts = (
                rows[0][len(self._plan.outputs) :]
                if rows
                else self._engine.fetch(self._count_sql, deadline)[0]
            )
            for label, count in zip(self._skipped, counts, strict=True):
                _note_skipped(label, int(count or 0), notes)
        for at, output in enumerate(self._plan.outputs if len(rows) <= _MAX_LABELS_COMPARED else ()):
            if isinstance(output.value, Key) and output.value.type == "text":
                notes.extend(as_notes("data", _split_spellings(output.name, [row[at] for row in rows])))
        return rows

    def _fetch(self, whole: CompiledListing, deadline: float) -> list[Row] | ArrowRows:
        if self._in_arrow:
            from askproof.engines.arrow_results import fetch_table

            types: list[Type] = [one.value.type for one in self._plan.outputs]
            types += ["integer"] * len(self._skipped)
            if (table := fetch_table(self._engine, self._whole_sql, types, deadline)) is not None:
                return ArrowRows(table) if len(table) > sizes.FEW else list(ArrowRows(table))
        return self._decoded(self._engine.fetch(self._whole_sql, deadline), whole.decoders)

    def _decoded(self, rows: list[Row], decoders: Sequence[Callable[[Value], Value] | None]) -> list[Row]:
        if not rows or not any(decoders):
            return rows
        columns = ((one, map(itemgetter(at), rows)) for at, one in enumerate(decoders))
        cells = (map(decoding(one), column) if one else column for one, column in columns)
        return list(checked(zip(*cells, strict=True)))

    def _finished(self, fetched: list[list[Row]], notes: list[Note]) -> list[Row]:
        plan = self._plan
        legs = [_read(*parts, notes) for parts in zip(plan.legs, self._legs, fetched, strict=True)]
        groups = Groups(legs, self._values_of)
        if len(legs) > 1:
            groups.add_vanished([output.value for output in plan.outputs])
        columns = [groups.shown(output.value) for output in plan.outputs]
        for output, cells in zip(plan.outputs, columns, strict=True):
            if isinstance(output.value, Key) and output.value.type == "text":
                notes.extend(as_notes("data", _split_spellings(output.name, cells)))
        rows = list(checked(zip(*columns, strict=True)))
        if plan.having is not None:
            rows = [row for row, kept in zip(rows, groups.shown(plan.having), strict=True) if kept]
        sort_rows(plan, rows)
        return rows


def _has_many(compiler: Compiler, plan: QueryPlan, legs: Sequence[CompiledLeg]) -> bool:
    """Whether the engine should finish the groups. A server does whenever that spares sending some."""
    if not (compiler.dialect.finishes_groups and plan.legs and plan.legs[0].keys):
        return False
    if compiler.dialect.live:
        return plan.having is not None or plan.limit is not None
    if len(legs) == 1 and (plan.limit or 0) <= sizes.FEW and cuts_exactly(plan, legs[0]):
        return False
    return sizes.has_many_groups(compiler, plan.legs[0])


def _has_few(compiler: Compiler, leg: Leg) -> bool:
    return not sizes.has_many_groups(compiler, leg)


def _groups_all_rows_by_numbers(leg: Leg) -> bool:
    """With more aggregates, the time goes to those and not to finding each row's group."""
    is_whole = leg.rows.where is None and leg.rows.first is None
    return is_whole and len(leg.aggregates) <= 2 and all(key.type in ("integer", "date") for key in leg.keys)


def _note_skipped(label: str, count: int, notes: list[Note]) -> None:
    text = (
        f"{count:,} {'row has' if count == 1 else 'rows have'} no {label}, and so did not count towards it."
    )
    if count and Note("data", text) not in notes:
        notes.append(Note("data", text))


def _read(leg: Leg, compiled: CompiledLeg, rows: list[Row], notes: list[Note]) -> LegResult:
    for label, reader in compiled.skipped if leg.adds_groups else ():
        _note_skipped(label, sum(reader.read(rows[:1] if compiled.skipped_in_all else rows)), notes)
    columns = [
        list(map(same_nan, reader.read(rows))) if key.type == "float" else reader.read(rows)
        for key, reader in zip(leg.keys, compiled.keys, strict=True)
    ]
    keys = list(checked(zip(*columns, strict=True))) if columns else [()] * len(rows)
    return LegResult(leg, keys, [reader.read(rows) for reader in compiled.figures])


def _split_spellings(name: str, labels: list[Value]) -> list[str]:
    if len(labels) > _MAX_LABELS_COMPARED:
        return []
    spellings: defaultdict[str, set[str]] = defaultdict(set)
    for label in labels:
        if isinstance(label, str):
            spellings[fold(label)].add(label)
    split = sorted(sorted(found) for found in spellings.values() if len(found) > 1)
    if not split:
        return []
    example = ", ".join(f"'{label}'" for label in split[0])
    return [f"Values of {name} that differ only in case or spaces are separate groups, such as {example}."]
