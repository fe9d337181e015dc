"""Finds aggregates over rows that a join repeats."""

from collections.abc import Iterator, Sequence

from sqlglot import exp

from askproof.review.rules.findings import Findings, attempt
from askproof.review.rules.sql.joins import Pair, equal_columns
from askproof.review.rules.sql.statement import (
    Relation,
    Statement,
    aggregate_of,
    call,
    columns,
    is_windowed,
)

_SENSITIVE = frozenset({"sum", "avg", "count", "median", "percentile", "stddev", "variance"})
_ROW = "askproof_row"


def check_inflation(statement: Statement) -> Findings:
    return attempt({"whether a join inflates an aggregate": _inflated(statement)})


def _inflated(statement: Statement) -> Iterator[str]:
    for select in statement.selects:
        if len(statement.relations(select)) < 2:
            continue
        joined = Joined(statement, select)
        calls = {statement.text(one): one for one in statement.aggregates(select)}
        for text, aggregate in calls.items():
            if cause := joined.inflates(aggregate):
                yield f"{text} is inflated by a join: {cause}. Aggregate before joining, or test with EXISTS."


class Joined:
    """The rows of one SELECT. Keys are tried first, so the data is read only where rows could repeat."""

    def __init__(self, statement: Statement, select: exp.Select) -> None:
        self._statement = statement
        self._select = select
        self._relations = statement.relations(select)
        self._pairs: list[Pair] = list(equal_columns(statement, select))
        self._keys = statement.group_keys(select)

    def inflates(self, aggregate: exp.Anonymous) -> str | None:
        statement, function = self._statement, aggregate_of(aggregate)
        argument = aggregate.expressions[0] if aggregate.expressions else exp.Star()
        if function not in _SENSITIVE or isinstance(argument, exp.Distinct) or statement.aggregates(argument):
            return None
        values = [one for one in columns(argument) if not _only_chooses(one, argument)]
        owners = [one for one in self._relations if one in map(statement.owner, values)]
        if not owners:
            return self._multiplied()
        if function == "count" and self._is_row_count(owners[0], values[0]):
            return self._multiplied()
        counts: exp.Expr = exp.Paren(this=statement.spelt_out(argument))
        counts = (
            counts.neq(0) if function == "sum" and argument.find(exp.Case) else counts.is_(exp.null()).not_()
        )
        if isinstance(aggregate.parent, exp.Filter):
            counts = exp.and_(counts, aggregate.parent.expression.this.copy())
        window = aggregate.find_ancestor(exp.Window) if is_windowed(aggregate) else None
        return self.repeats(owners, counts, window.args.get("partition_by") or () if window else ())

    def repeats(
        self, owners: Sequence[Relation], counts: exp.Expr | None = None, within: Sequence[exp.Expr] = ()
    ) -> str | None:
        """How often one row of these relations comes within one group, if more than once."""
        loose = self.undetermined(owners)
        if not loose:
            return None
        statement = self._statement
        identities = [self._identity(one) for one in owners]
        times = call("count", exp.Star())
        query = statement.over_rows(self._select, [times], [*self._keys, *within])
        for owner, identity in zip(owners, identities, strict=True):
            name = owner.name or "askproof_rows"
            if not identity:
                _number_rows(query, owner, name)
            keys = [exp.column(one, name, quoted=True) for one in identity or [_ROW]]
            # An outer join pads with nulls, which are no row.
            query = query.group_by(*keys).where(keys[0].is_(exp.null()).not_())
        query = query.where(counts).having(times > 1).order_by(exp.Ordered(this=times.copy(), desc=True))
        rows = statement.run(query.limit(1))
        ours, theirs = (" and ".join(map(str, side)) for side in (owners, loose))
        return f"{theirs} repeats a row of {ours} up to {rows[0][0]:,} times" if rows else None

    def _multiplied(self) -> str | None:
        """A count of rows means something if it counts each row of some one relation once."""
        if any(not self.undetermined([one]) for one in self._relations):
            return None
        causes = []
        for relation in self._relations:
            causes.append(self.repeats([relation]))
            if not causes[-1]:
                return None
        return f"it counts combinations of rows, since {causes[-1]}"

    def _is_row_count(self, owner: Relation, column: exp.Column) -> bool:
        """With one row of `owner` to a group, or a column that names no row, it is a way to write count(*)."""
        grouped = [key.name for key in self._keys if self._owner(key) is owner]
        tied = {other for pair in self._pairs for ours, other in (pair, pair[::-1]) if self._is_key(ours)}
        grouped += [name for relation, name in tied if relation is owner]
        return self._is_unique(owner, grouped) or not self._is_unique(owner, [column.name])

    def _is_key(self, column: tuple[Relation, str]) -> bool:
        return any(self._owner(key) is column[0] and key.name.lower() == column[1] for key in self._keys)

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
        return [ours[1] for ours, other in sides if ours[0] is relation and other[0] in known]

    def _is_unique(self, relation: Relation, names: Sequence[str]) -> bool:
        statement, query = self._statement, relation.query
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
        totals = any(not is_windowed(one) for item in query.expressions for one in statement.aggregates(item))
        if query.args.get("group") or totals:
            return all(key in shown for key in statement.group_keys(query))
        return bool(query.args.get("distinct")) and len(shown) == len(query.expressions)

    def _identity(self, relation: Relation) -> tuple[str, ...]:
        return self._statement.catalog.primary_key(relation.source) if relation.source else ()


def _join_kind(relation: Relation) -> str:
    return relation.node.parent.kind if isinstance(relation.node.parent, exp.Join) else ""


def _only_chooses(column: exp.Expr, argument: exp.Expr) -> bool:
    """In `CASE WHEN a THEN b END`, only `b` is added up."""
    node = column
    while node is not argument and node.parent is not None:
        parent = node.parent
        if isinstance(parent, exp.Predicate) or (
            isinstance(parent, exp.If | exp.Case) and node.arg_key == "this"
        ):
            return True
        node = parent
    return False


def _number_rows(query: exp.Select, relation: Relation, name: str) -> None:
    """Gives a relation with no key a column that tells its rows apart."""
    clauses = query.find_all(exp.From, exp.Join)
    nodes = (node for clause in clauses if clause.parent_select is query for node in clause.this.walk())
    found = next(node for node in nodes if node == relation.node)
    number = exp.Window(this=call("row_number"), over="OVER").as_(_ROW)
    inner = found.copy()
    joins = inner.args.pop("joins", None)
    numbered = exp.select("*", number).from_(inner).subquery(exp.to_identifier(name, quoted=True))
    numbered.set("joins", joins)
    found.replace(numbered)
