"""Groups and counts that do not mean what they seem to. Each is confirmed on the data."""

from collections.abc import Iterator

from sqlglot import exp

from askproof.review.rules.sql.joins import equal_columns
from askproof.review.rules.sql.statement import Statement, call
from askproof.sql.nodes import aggregate_of, aggregates, is_windowed


def bare_columns(statement: Statement) -> Iterator[str]:
    """Only SQLite allows them. Beside a lone min or max, it takes them from that row."""
    for select in statement.selects if statement.dialect == "sqlite" else ():
        totals = [one for one in aggregates(select) if not is_windowed(one)]
        keys = statement.group_keys(select)
        extremes = {statement.text(one).lower() for one in totals if aggregate_of(one) in ("min", "max")}
        if not (keys or totals) or len(extremes) == 1 or not statement.relations(select):
            continue
        having, order = select.args.get("having"), select.args.get("order")
        parts = [*select.expressions, *([having] if having else ()), *(order.expressions if order else ())]
        bare = {statement.text(one): one for part in parts for one in _bare(statement, part, keys, select)}
        if not bare:
            continue
        counts = [call("count", exp.Distinct(expressions=[one.copy()])) for one in bare.values()]
        query = statement.over_rows(select, counts, keys)
        mixed = query.having(exp.or_(*(count > 1 for count in counts)))
        if having and not statement.is_correlated(having, select):
            mixed = mixed.having(statement.inline_aliases(having.this))
        for row in statement.run(mixed.limit(1) if query.args.get("group") else query):
            for text, count in zip(bare, row, strict=True):
                if count > 1:
                    yield (
                        f"{text} is neither grouped nor aggregated, and has several values within one group, "
                        "so an arbitrary one is used."
                    )


def _bare(
    statement: Statement, part: exp.Expr, keys: list[exp.Expr], select: exp.Select
) -> Iterator[exp.Column]:
    def settled(node: exp.Expr) -> bool:
        return bool(aggregate_of(node)) or node in keys or isinstance(node, exp.Query | exp.Filter)

    grouped = {(statement.owner(key), key.name.lower()) for key in keys if isinstance(key, exp.Column)}
    for node in part.dfs(prune=settled):
        if isinstance(node, exp.Column) and not node.is_star and statement.resolve(node) is node:
            owner = statement.owner(node)
            if owner in statement.relations(select) and (owner, node.name.lower()) not in grouped:
                yield node


def single_row_groups(statement: Statement) -> Iterator[str]:
    """A count by a key that no two rows share."""
    for select in statement.selects:
        relations, keys = statement.relations(select), statement.group_keys(select)
        counts = [one for one in aggregates(select) if aggregate_of(one) == "count"]
        if len(relations) != 1 or not relations[0].source or not counts or any(map(is_windowed, counts)):
            continue
        source = relations[0].source
        names = [field.name for field in map(statement.field, keys) if field]
        if (
            len(names) != 1
            or select.args.get("having")
            or not statement.catalog.is_unique(source, (names[0],))
        ):
            continue
        pointed_at = any(link.parent_fields == (names[0],) for link in statement.catalog.children(source))
        if pointed_at or statement.catalog.primary_key(source) == (names[0],):
            yield (
                f"{statement.text(counts[0])} is 1 for every group, since {names[0]} is the key of {source}. "
                "The rows to count must be in another table."
            )


def ranks_by_ones(statement: Statement) -> Iterator[str]:
    """The groups with the most rows, where no group has more than one."""
    for select in statement.selects:
        order, keys = select.args.get("order"), statement.group_keys(select)
        if not (order and keys and select.args.get("limit")) or statement.is_correlated(select, select):
            continue
        count = statement.resolve(order.expressions[0].this)
        if aggregate_of(count) != "count" or len(order.expressions) > 1:
            continue
        counts = statement.over_rows(select, [count.as_("n")], keys).subquery("counts")
        n = exp.column("n")
        ((low, high, groups),) = statement.run(
            exp.select(call("min", n), call("max", n.copy()), call("count", exp.Star())).from_(counts)
        )
        if low == high == 1 and groups > 1:
            yield f"{statement.text(count)} is 1 for every group, so the ranking by it is arbitrary."


def padded_counts(statement: Statement) -> Iterator[str]:
    """count(*) takes the row of nulls that a left join gives a parent with no child for a child."""
    for select in statement.selects:
        relations, keys = statement.relations(select), statement.group_keys(select)
        stars = [one for one in aggregates(select) if aggregate_of(one) == "count" and one.find(exp.Star)]
        join = relations[-1].node.parent if relations else None
        if not stars or not keys or not isinstance(join, exp.Join) or join.side != "LEFT":
            continue
        child = relations[-1]
        tied = [name for pair in equal_columns(statement, select) for one, name in pair if one is child]
        field = statement.stored(child, tied[0]) if tied and child.source else None
        if field is None or statement.catalog.is_unique(field.source, (field.name,)):
            continue
        if any(statement.owner(one) is child for key in keys for one in key.find_all(exp.Column)):
            continue
        # A query that picks out the unmatched rows means to count them.
        matched = exp.column(field.name, child.name, quoted=True).is_(exp.null())
        rows = statement.over_rows(select, [exp.convert(1)], [])
        if all(statement.run(rows.where(test).limit(1)) for test in (matched, matched.not_())):
            yield f"count(*) counts 1, not 0, where the LEFT JOIN finds no row of {child}. Count a column of {child}."
