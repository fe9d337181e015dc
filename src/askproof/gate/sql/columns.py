"""Finds the stored fields that a statement uses, and refuses names that mean nothing.

This gives good errors, but is not what enforces the policy: the engine never gets a hidden column.
"""

from itertools import islice

from sqlglot import exp

from askproof.catalog.catalog import Catalog
from askproof.catalog.names import matching, nearest
from askproof.gate.context import Notes
from askproof.spec.errors import Rejected
from askproof.sql.dialects import SqlDialect
from askproof.sql.nodes import aliased_item, enclosing, folded, is_aggregate, spelled
from askproof.sql.scopes import FieldKey, Relation, Scopes
from askproof.sql.writer import rewrite

_NEEDS_A_COLUMN = (
    exp.Add,
    exp.Sub,
    exp.Mul,
    exp.Div,
    exp.Neg,
    exp.Group,
    exp.Ordered,
    exp.Distinct,
    exp.Window,
    exp.Where,
    exp.Cast,
)
_SESSION_WORDS = (
    "user", "current_user", "session_user", "system_user", "current_role", "current_schema", "current_catalog",
    "current_path", "current_time", "localtime",
)  # fmt: skip


class ColumnBinder:
    def __init__(self, sql: str, scopes: Scopes, catalog: Catalog, dialect: SqlDialect, notes: Notes) -> None:
        self._sql = sql
        self._scopes = scopes
        self._catalog = catalog
        self._dialect = dialect
        self._notes = notes
        self._used: set[FieldKey] = set()

    def bind(self, tree: exp.Expr) -> tuple[set[FieldKey], set[FieldKey]]:
        """The fields that are worked on, and those only listed. Turns double-quoted strings into real ones."""
        columns = [one for one in tree.find_all(exp.Column, bfs=False) if not one.is_star]
        lists = _only_lists(tree)
        unknown = [one for one in columns if lists and one.parent is tree and not self._resolve(one)]
        listed, self._used = self._used, set()
        unknown += [one for one in columns if not (lists and one.parent is tree) and not self._resolve(one)]
        strings = {id(one) for one in unknown}
        for column in unknown:
            if not self._is_string(column, strings):
                raise self._denial(column)
        for column in unknown:
            self._notes.add(
                "choice", f"\"{column.name}\" names no column, so it was read as the text '{column.name}'."
            )
            rewrite(column, exp.Literal.string(column.name))
        for join in tree.find_all(exp.Join):
            self._bind_join(join)
        for node in tree.find_all(exp.Columns, exp.Pivot):
            for relation in self._scopes.relations(node.parent_select):
                self._used |= self._scopes.row_type(relation).stored()
        (listed if lists else self._used).update(self._scopes.row_type(tree).stored())
        return self._used, listed - self._used

    def _hides(self, relation: Relation) -> bool:
        return relation.source is not None and self._catalog.hides_fields(relation.source)

    def _resolve(self, column: exp.Column) -> bool:
        if isinstance(
            column.find_ancestor(exp.Select, exp.SetOperation, exp.Pivot), exp.SetOperation | exp.Pivot
        ):
            return True
        # As in `(SELECT ...) ORDER BY name`, which names a column of the result.
        if isinstance(column.find_ancestor(exp.Query), exp.Subquery) and column.find_ancestor(exp.Order):
            return True
        for select in enclosing(column):
            if self._resolve_in(column, select):
                return True
            relations = self._scopes.relations(select)
            # An outer column must not stand in, unnoticed, for a hidden one of the same name.
            if any(
                one.name == folded(column.table) if column.table else self._hides(one) for one in relations
            ):
                return False
        return False

    def _resolve_in(self, column: exp.Column, select: exp.Select) -> bool:
        scopes, name = self._scopes, folded(column.name)
        relations = scopes.relations(select)
        holders = scopes.candidates(column, select)
        if not holders and column.table:
            # The first parts of `a.b.c` may be a table and a struct, or a struct and its field.
            parts = [folded(part.name) for part in column.parts[:-1]]
            for name in parts:
                holders += [
                    one for one in relations if scopes.row_type(one).has(name) or scopes.row_type(one).open
                ]
                if holders and not any(one.name == parts[-1] for one in relations):
                    break
            else:
                name, holders = folded(column.name), []
        self._used.update(*(scopes.row_type(one).stored(name) for one in holders))
        if holders:
            return not (self._is_surely_string(column, holders) or self._may_be_a_call(column, holders))
        if name in self._dialect.hidden_columns:
            return not any(map(self._hides, relations)) and not self._catalog.policy.row_filters
        if column.table:
            return False
        whole_rows = [one for one in relations if one.name == name and not self._dialect.quoted_strings]
        self._used.update(*(scopes.row_type(one).stored() for one in whole_rows))
        return bool(whole_rows) or aliased_item(column, select) is not None

    def _is_surely_string(self, column: exp.Column, holders: list[Relation]) -> bool:
        """A relation is open if it has a column with no name, such as count(*). A plain word is not that one."""
        name = folded(column.name)
        if not self._dialect.quoted_strings or "(" in name or not name[:1].isalpha():
            return False
        rows = [self._scopes.row_type(one) for one in holders]
        unnamed = all(row.has("") and not row.has(name) for row in rows)
        return unnamed and self._is_double_quoted(column) and not aliased_item(column, column.parent_select)

    def _may_be_a_call(self, column: exp.Column, holders: list[Relation]) -> bool:
        """Where a relation has columns that we cannot list, `user` or `t.pg_sleep` may be none of them."""
        name = folded(column.name)
        listed = any(self._scopes.row_type(one).has(name) for one in holders)
        if not column.table:
            return name in _SESSION_WORDS and not listed and not aliased_item(column, column.parent_select)
        if not self._dialect.calls_by_attribute or self._dialect.allows(name) or name in ("key", "value"):
            return False
        functions = [one for one in holders if one.source is None and one.query is None]
        named = {spelled(one, self._dialect) for function in functions for one in function.column_names}
        return spelled(column.this, self._dialect) not in named if functions else not listed

    def _is_double_quoted(self, column: exp.Column) -> bool:
        start = column.this.meta.get("start")
        return not column.table and start is not None and self._sql[start] == '"'

    def _is_string(self, column: exp.Column, strings: set[int]) -> bool:
        """SQLite would read any of these as text, and so give 0 for sum("revenu"). Such typos are refused."""
        if not (self._dialect.quoted_strings and self._is_double_quoted(column)):
            return False
        if any(self._hides(one) for select in enclosing(column) for one in self._scopes.relations(select)):
            return False
        parent = column.parent
        while isinstance(parent, exp.Paren):
            parent = parent.parent
        if parent is None or isinstance(parent, _NEEDS_A_COLUMN):
            return False
        if isinstance(parent, exp.Select):
            return isinstance(parent.parent, exp.SetOperation) and parent.arg_key == "expression"
        if is_aggregate(parent, self._dialect) and parent.expressions[0] is column:
            return False
        test = column.find_ancestor(exp.Predicate, exp.Select)
        if not isinstance(test, exp.Predicate):
            return True
        return any(id(one) not in strings for one in test.find_all(exp.Column, exp.Star))

    def _bind_join(self, join: exp.Join) -> None:
        relations = self._scopes.relations(join.parent_select)
        rows = list(map(self._scopes.row_type, relations))
        names = [folded(one.name) for one in join.args.get("using") or ()]
        if join.method == "NATURAL":
            if self._catalog.policy.allowed_fields:
                message = "The policy hides fields, which would change what a NATURAL JOIN means. Use ON."
                raise Rejected(message, code="policy_denied_field")
            every = [one.name for row in rows for one in row.columns]
            names = [name for name in every if every.count(name) > 1]
        for one in join.args.get("using") or ():
            if sum(row.open or row.has(folded(one.name)) for row in rows) < 2:
                raise self._refusal(one.name, relations, "")
        self._used.update(*(row.stored(name) for row in rows for name in names))

    def _denial(self, column: exp.Column) -> Rejected:
        relations = [one for select in enclosing(column) for one in self._scopes.relations(select)]
        hint = " Text goes in single quotes." if self._is_double_quoted(column) else ""
        return self._refusal(".".join(part.name for part in column.parts), relations, hint)

    def _refusal(self, name: str, relations: list[Relation], hint: str) -> Rejected:
        known: dict[str, None] = {}
        for one in relations:
            defined = self._catalog.defined
            for field in matching(name.rpartition(".")[2], defined.derived_names(one.source or "")):
                text = defined.field(one.source or "", field).expression
                message = (
                    f"'{field}' is a derived field, which only typed queries have. In SQL, write: {text}"
                )
                return Rejected(message, code="unknown_field")
            own = self._catalog.stored_names(one.source) if one.source else ()
            known.update(dict.fromkeys(own or (x.name for x in self._scopes.row_type(one).columns if x.name)))
        close = nearest(name.rpartition(".")[2], known)
        behind = (source for one in relations for source, _ in self._scopes.row_type(one).stored())
        if any(map(self._hides, relations)) or any(map(self._catalog.hides_fields, behind)):
            message = f"The policy allows no field named '{name}'.{hint}"
            return Rejected(message, code="policy_denied_field", nearest_matches=close)
        return Rejected(
            f"There is no field named '{name}' here.{hint}", code="unknown_field", nearest_matches=close
        )


def _only_lists(tree: exp.Expr) -> bool:
    """Whether the bare columns of the select list have no say in which rows come, or in what order."""
    order = tree.args["order"].expressions if tree.args.get("order") else ()
    return (
        isinstance(tree, exp.Select)
        and not (tree.args.get("distinct") or tree.args.get("group"))
        and all(one.find(exp.Column) for one in order)
        and not any(isinstance(node, exp.Query) for node in islice(tree.walk(), 1, None))
    )
