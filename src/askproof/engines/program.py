"""A plan compiled for one engine: its SQL, and how the engine's rows become the result."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import itemgetter

from askproof.catalog.names import fold
from askproof.engines.engine import Engine
from askproof.engines.groups import Groups, LegResult, same_nan
from askproof.engines.sort import apply_limit, sort_rows
from askproof.engines.sql.compiler import Compiler
from askproof.engines.sql.legs import CompiledLeg, compile_leg, decoding
from askproof.engines.sql.listings import compile_listing
from askproof.engines.sql.policy import without_row_filters
from askproof.engines.sql.top_groups import cut_in_engine
from askproof.spec.cancellation import check, checked, time_limit
from askproof.spec.notes import Note, as_notes, tie_note
from askproof.spec.plans import Key, Leg, QueryPlan, Subquery
from askproof.spec.values import Result, Row, Value

_MAX_LABELS_COMPARED = 10_000


@dataclass(frozen=True, slots=True)
class Execution:
    result: Result
    statements: tuple[str, ...]


class Program:
    def __init__(self, engine: Engine, compiler: Compiler, plan: QueryPlan) -> None:
        self._engine = engine
        self._plan = plan
        self._values_of: Callable[[Subquery], Sequence[Value]] = compiler.values_of
        self._legs = [compile_leg(compiler, leg) for leg in plan.legs]
        self._listing = compile_listing(compiler, plan, plan.listing) if plan.listing else None
        if len(self._legs) == 1:
            self._legs = [cut_in_engine(plan, self._legs[0])]
        queries = [self._listing.query] if self._listing else [leg.query for leg in self._legs]
        self.statements = self.shown_statements = tuple(map(compiler.dialect.text, queries))
        if plan.visible:
            self.shown_statements = tuple(without_row_filters(one, compiler.dialect) for one in queries)
        self._shown = [index for index, output in enumerate(plan.outputs) if not output.hidden]
        self._names = tuple(output.name for output in plan.shown)
        self._types = tuple(output.value.type for output in plan.shown)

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
        fetched = [self._engine.fetch(sql, deadline) for sql in self.statements]
        listing = self._listing
        rows = self._decoded(fetched[0], listing.decoders) if listing else self._finished(fetched, notes)
        check()
        rows, tied = apply_limit(plan, rows)
        if tied:
            notes.append(tie_note(plan.limit))
        if len(self._shown) < len(plan.outputs):
            rows = [tuple(row[index] for index in self._shown) for row in rows]
        return Result(self._names, self._types, rows, tuple(notes))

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


def _read(leg: Leg, compiled: CompiledLeg, rows: list[Row], notes: list[Note]) -> LegResult:
    for label, reader in compiled.skipped if leg.adds_groups else ():
        count = sum(reader.read(rows[:1] if compiled.skipped_in_all else rows))
        text = f"{count:,} {'row has' if count == 1 else 'rows have'} no {label}, and so did not count towards it."
        note = Note("data", text)
        if count and note not in notes:
            notes.append(note)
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
