"""Finds aggregates over rows that a join repeats."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sqlglot import exp

from askproof.catalog.facts.names import says
from askproof.catalog.facts.uncounted import is_document
from askproof.review.rules.findings import Findings, attempt
from askproof.review.rules.sql.joins import EqualColumns, equal_columns
from askproof.review.rules.sql.row_ids import identify
from askproof.review.rules.sql.statement import Statement, call
from askproof.sql.lineage import RelationPath, lateral_keys, leaves, origins, with_outer_rows
from askproof.sql.nodes import (
    aggregate_of,
    aggregates,
    folded,
    function_name,
    is_aggregated,
    is_windowed,
    value_columns,
)
from askproof.sql.scopes import Relation

_SENSITIVE = frozenset({"sum", "avg", "count", "median", "percentile", "stddev", "variance"})


@dataclass(frozen=True, slots=True)
class Inflation:
    """It is `nested` if the rows were already repeated in a subquery."""

    function: str
    call: str
    cause: str
    nested: bool

    @property
    def message(self) -> str:
        return (
            f"{self.call} is inflated by a join: {self.cause}. Aggregate before joining, or test with EXISTS."
        )


def as_findings(found: Iterable[Inflation]) -> Findings:
    return attempt({"whether a join inflates an aggregate": (one.message for one in found)})


def find_inflations(statement: Statement) -> Iterator[Inflation]:
    for select in statement.selects:
        if len(leaves(statement, select)) < 2:
            continue
        joined = JoinedRows(statement, select)
        for aggregate in {statement.text(one): one for one in aggregates(select)}.values():
            if found := joined.inflation(aggregate):
                yield found


class JoinedRows:
    """The rows of one SELECT. Keys are tried first, so the data is read only where rows could repeat."""

    def __init__(self, statement: Statement, select: exp.Select) -> None:
        self._statement = statement
        self._select = select
        self._relations = statement.relations(select)
        self._pairs: list[EqualColumns] = list(equal_columns(statement, select))
        self._keys = statement.group_keys(select)

    def inflation(self, aggregate: exp.Anonymous) -> Inflation | None:
        statement, function = self._statement, aggregate_of(aggregate)
        argument = aggregate.expressions[0] if aggregate.expressions else exp.Star()
        if function not in _SENSITIVE or isinstance(argument, exp.Distinct) or aggregates(argument):
            return None
        values = [one for one in value_columns(argument) if self._owner(one) in self._relations]
        behind = [found for one in values for found in origins(statement, one)]
        deep = list(dict.fromkeys(path for path, _ in behind))
        if not behind or (function == "count" and self._is_row_count(*behind[0])):
            cause = self._multiplied()
            return Inflation(function, statement.text(aggregate), cause, nested=False) if cause else None
        counts: exp.Expr = exp.Paren(this=statement.inline_aliases(argument))
        counts = (
            counts.neq(0) if function == "sum" and argument.find(exp.Case) else counts.is_(exp.null()).not_()
        )
        if isinstance(aggregate.parent, exp.Filter):
            counts = exp.and_(counts, aggregate.parent.expression.this.copy())
        window = aggregate.find_ancestor(exp.Window) if is_windowed(aggregate) else None
        within = window.args.get("partition_by") or () if window else ()
        own = list(dict.fromkeys(path[:1] for path in deep))
        for owners in [own] if deep == own else [own, deep]:
            if cause := self.repeats(owners, counts, within):
                return Inflation(function, statement.text(aggregate), cause, nested=owners is not own)
        for term in self._document_terms(argument) if function == "sum" else ():
            if cause := self.repeats([path for path, _ in origins(statement, term)], counts, within):
                return Inflation(function, statement.text(aggregate), cause, nested=False)
        return None

    def _document_terms(self, node: exp.Expr) -> Iterator[exp.Column]:
        """An order's own amounts in a sum or a difference. A product's cost, by contrast, is meant for each line."""
        node = node.unnest()
        for side in (node.this, node.expression) if isinstance(node, exp.Add | exp.Sub) else ():
            yield from self._document_terms(side)
            column = side.expressions[0] if function_name(side) in ("coalesce", "ifnull") else side
            field = self._statement.field(column) if self._owner(column) in self._relations else None
            is_own = field and is_document(field.source) and says(field.name, "money")
            if field and is_own and self._statement.catalog.facts.role(field.source, field.name) == "amount":
                yield column

    def repeats(
        self, owners: Sequence[RelationPath], counts: exp.Expr | None = None, within: Sequence[exp.Expr] = ()
    ) -> str | None:
        """How often one row of these relations comes within one group, if more than once."""
        owners = with_outer_rows(self._statement, owners)
        loose = self._repeaters(owners)
        if not loose:
            return None
        statement, times = self._statement, call("count", exp.Star())
        query = statement.over_rows(self._select, [times], [*self._keys, *within])
        for keys in identify(statement, query, owners):
            # An outer join pads with nulls, which are no row.
            query = query.group_by(*keys).where(keys[0].is_(exp.null()).not_())
        query = query.where(counts).having(times > 1).order_by(exp.Ordered(this=times.copy(), desc=True))
        rows = statement.run(query.limit(1))
        ours, theirs = (" and ".join(map(str, side)) for side in ([path[-1] for path in owners], loose))
        if not rows:
            return None
        return (
            f"{theirs} repeats a row of {ours}" + f" up to {rows[0][0]:,} times" * statement.may_quote_counts
        )

    def _repeaters(self, owners: Sequence[RelationPath]) -> list[Relation]:
        """The relations, here or in a subquery, that may have several rows for one row of `owners`."""
        own = list(dict.fromkeys(path[0] for path in owners))
        found = self.undetermined(own)
        for relation in own:
            below = [path[1:] for path in owners if path[0] is relation and path[1:]]
            if below and isinstance(relation.body, exp.Select):
                found += JoinedRows(self._statement, relation.body)._repeaters(below)
        return found

    def _multiplied(self) -> str | None:
        """A count of rows means something if it counts each row of some one relation once."""
        paths = leaves(self._statement, self._select, as_they_are=True)
        if not all(self._repeaters([path]) for path in paths):
            return None
        causes = []
        for path in paths:
            causes.append(self.repeats([path]))
            if not causes[-1]:
                return None
        return f"it counts combinations of rows, since {causes[-1]}"

    def _is_row_count(self, path: RelationPath, name: str) -> bool:
        """With one row of its relation to a group, or a column that names no row, it is a way to write count(*)."""
        keys = [key for key in self._keys if isinstance(key, exp.Column)]
        grouped = [key for one in keys for where, key in origins(self._statement, one) if where == path]
        tied = {other for pair in self._pairs for ours, other in (pair, pair[::-1]) if self._is_key(ours)}
        grouped += [key for relation, key in tied if (relation,) == path]
        return self._is_unique(path[-1], grouped) or not self._is_unique(path[-1], [name])

    def _is_key(self, column: tuple[Relation, str]) -> bool:
        return any(self._owner(key) is column[0] and folded(key.name) == column[1] for key in self._keys)

    def _owner(self, node: exp.Expr) -> Relation | None:
        return self._statement.owner(node) if isinstance(node, exp.Column) else None

    def undetermined(self, owners: Sequence[Relation]) -> list[Relation]:
        """The relations that may have several rows for one row of `owners`."""
        known, loose = list(owners), [one for one in self._relations if one not in owners]
        loose = [one for one in loose if _join_kind(one) not in ("SEMI", "ANTI")]
        while settled := [one for one in loose if self._is_unique(one, self._pinned(one, known))]:
            known += settled
            loose = [one for one in loose if one not in settled]
        return loose

    def _pinned(self, relation: Relation, known: Sequence[Relation]) -> list[str]:
        sides = (side for pair in self._pairs for side in (pair, pair[::-1]))
        keys = (key for one in known for key in lateral_keys(self._statement, one))
        equal = [ours for ours, other in sides if other[0] in known]
        return [name for owner, name in (*equal, *keys) if owner is relation]

    def _is_unique(self, relation: Relation, names: Sequence[str]) -> bool:
        statement, query = self._statement, relation.body
        if relation.source:
            fields = {field.name for name in names if (field := statement.stored(relation, name))}
            key = statement.catalog.primary_key(relation.source)
            if key and fields >= set(key):
                return True
            return bool(fields) and statement.catalog.is_unique(relation.source, tuple(sorted(fields)))
        if not isinstance(query, exp.Select):
            return False
        wanted = {name.lower() for name in names}
        shown = [item.unalias() for item in query.expressions if item.alias_or_name.lower() in wanted]
        if is_aggregated(query):
            return all(key in shown for key in statement.group_keys(query))
        return bool(query.args.get("distinct")) and len(shown) == len(query.expressions)


def _join_kind(relation: Relation) -> str:
    return relation.aliased.parent.kind if isinstance(relation.aliased.parent, exp.Join) else ""
