"""The rule about amounts in different currencies or scales that a union puts in one column."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.catalog.facts.currencies import currency_column, same_currencies
from askproof.catalog.facts.model import Fact, Mixed, Standing
from askproof.catalog.facts.names import says
from askproof.review.rules.sql.facts.part import Part, SqlBreach, count_distinct
from askproof.review.rules.sql.statement import Statement, call, table
from askproof.spec.display import SCALE_WORDS
from askproof.sql.nodes import aggregate_of, columns, folded
from askproof.sql.scopes import Relation
from askproof.sql.unions import RowLabels

_MAX_LABELS = 200
_PARENT = "askproof_parent"
_UNITS, _UNSTATED = "whole units", "no stated scale"


@dataclass(frozen=True)
class _Unlike(Fact):
    """A union's column holds figures of several kinds. No setting declares that."""

    said: str

    @property
    def settings(self) -> dict[str, Any]:
        return {}

    def sentence(self) -> str:
        return self.said


class _Kind:
    """Labels stored figures in one respect, and remembers those that it has labelled."""

    plural = ""

    def __init__(self, statement: Statement) -> None:
        self.statement, self.facts = statement, statement.catalog.facts
        self.described: dict[Field, str] = {}
        # The labels that names and samples give, without a look at the statement's rows.
        self.expected: set[str] = set()

    def label(self, relation: Relation, name: str) -> exp.Expr | None:
        field = self.statement.stored(relation, name)
        label = self._label(relation, field) if field else None
        if field is None or label is None:
            return None
        return exp.Case().when(_column(relation, field.name).is_(exp.null()).not_(), label)

    def _label(self, relation: Relation, field: Field) -> exp.Expr | None:
        raise NotImplementedError

    def _constant(self, field: Field, label: str) -> exp.Expr:
        self.described[field] = f"{'has' if label == _UNSTATED else 'is in'} {label}"
        self.expected.add(label)
        return exp.Literal.string(label)

    def merged(self, labels: Iterable[str]) -> dict[str, str]:
        """One name for the labels that mean the same."""
        return {one: one for one in labels}

    def fact(self, standing: Standing) -> Fact:
        first = next(iter(self.described))
        each = "; ".join(f"{one.name} of {one.source} {said}" for one, said in self.described.items())
        verb = "may bring" if standing == "suggested" else "brings"
        return _Unlike(first.source, first.name, standing, f"A union {verb} {self.plural} together: {each}.")


class _Scales(_Kind):
    plural = "different scales"

    def _label(self, relation: Relation, field: Field) -> exp.Expr | None:
        unit = self.facts.unit(field.source, field.name)
        if unit and unit.scale != 1:
            return self._constant(field, "hundredths" if unit.scale < 1 else f"{SCALE_WORDS[unit.scale]}s")
        if unit and unit.kind == "money":
            return self._constant(field, _UNITS)
        return self._constant(field, _UNSTATED) if says(field.name, "money") else None

    def merged(self, labels: Iterable[str]) -> dict[str, str]:
        return {one: _UNITS if one == _UNSTATED else one for one in labels}


class _Currencies(_Kind):
    plural = "different currencies"

    def _label(self, relation: Relation, field: Field) -> exp.Expr | None:
        unit = self.facts.unit(field.source, field.name)
        if unit and (unit.name or unit.kind != "money"):
            return self._constant(field, unit.name) if unit.kind == "money" else None
        fact = currency_column(self.facts.table(field.source), field.name)
        if fact is None:
            return None
        by = self._of_parent(relation, fact) if fact.parent else _column(relation, fact.by)
        if by is None:
            return None
        self.described[field] = f"is in the currency that {'.'.join(fact.by_place)} gives"
        self.expected.update(self.facts.table(fact.by_place[0]).sample.present(fact.by))
        return exp.cast(by, "text")

    def _of_parent(self, relation: Relation, fact: Mixed) -> exp.Expr | None:
        links = [one for one in self.statement.catalog.parents(fact.source) if one.parent == fact.parent]
        if len(links) != 1:
            return None
        pairs = zip(links[0].child_fields, links[0].parent_fields, strict=True)
        ties = (exp.column(key, _PARENT, quoted=True).eq(_column(relation, own)) for own, key in pairs)
        rows = exp.select(call("min", exp.column(fact.by, _PARENT, quoted=True)))
        return rows.from_(table(fact.parent).as_(_PARENT, quoted=True)).where(*ties).subquery()

    def merged(self, labels: Iterable[str]) -> dict[str, str]:
        return same_currencies(labels)


def mixed_by_union(part: Part) -> Iterator[SqlBreach]:
    if not part.statement.tree.find(exp.Union):
        return
    for each in (part, *part.windows()):
        for aggregate in (one for one in each.calls if aggregate_of(one) != "count"):
            whole = aggregate.parent if isinstance(aggregate.parent, exp.Filter) else aggregate
            said = part.statement.text(aggregate)
            for fact in _broken(each, whole):
                verb = "may mix" if fact.standing == "suggested" else "mixes"
                yield SqlBreach(fact, f"{said} {verb} them: convert them, or group them apart.")
    if order := part.ranked_by():
        for fact in _broken(part, part.statement.resolve(order.this)):
            yield SqlBreach(fact, "The query ranks them against each other.")


def _broken(part: Part, figure: exp.Expr) -> Iterator[Fact]:
    statement = part.statement
    for kind in (_Currencies(statement), _Scales(statement)):
        rows = statement.over_rows(part.select, [], [])
        labels = RowLabels(statement, part.select, rows, kind.label, rescaling=isinstance(kind, _Currencies))
        label = labels.of(figure)
        if label is None or not labels.passes_union:
            continue
        if any(statement.probe.is_large(one.source) for one in kind.described):
            standing = _by_its_words(part, figure, kind)
        else:
            standing = _by_its_rows(part, rows, label, labels.ctes, kind)
        if standing:
            yield kind.fact(standing)


def _by_its_rows(
    part: Part, rows: exp.Select, label: exp.Expr, ctes: list[exp.CTE], kind: _Kind
) -> Standing | None:
    """Whether some group does hold several kinds."""
    if isinstance(kind, _Scales) and not _differ(kind, kind.expected):
        return None
    statement = part.statement
    listed = rows.select(label).distinct().limit(_MAX_LABELS)
    listed.set("group", None)
    seen = {str(one) for (one,) in statement.run(listed, ctes) if one is not None}
    groups = statement.over_rows(part.select, [call("count", exp.Star())], part.keys).limit(1)
    for clause in ("from_", "joins"):
        groups.set(clause, rows.copy().args.get(clause))
    if (having := part.select.args.get("having")) and not part.windowed:
        groups = groups.having(statement.inline_aliases(having.this))
    # A figure with no stated scale may be in thousands, and not say so.
    tries: dict[Standing, set[str]] = {"proven": seen - {_UNSTATED}, "suggested": seen}
    for standing, among in tries.items():
        if _differ(kind, among):
            name = exp.Case(this=label.copy())
            for one, meant in sorted(kind.merged(among).items()):
                name = name.when(exp.Literal.string(one), exp.Literal.string(meant))
            if statement.run(groups.having(count_distinct(name) > 1), ctes):
                return standing
    return None


def _by_its_words(part: Part, figure: exp.Expr, kind: _Kind) -> Standing | None:
    """For rows that are too many to read. A constant of a branch, or a currency, may set the kinds apart."""
    statement = part.statement
    items = [item for select in statement.selects for item in select.expressions]
    markers = {folded(one.alias) for one in items if one.alias and not one.find(exp.Column, exp.Star)}
    where = part.select.args.get("where")
    read = [one.name for node in (figure, *part.keys, *filter(None, [where])) for one in columns(node)]
    if not _differ(kind, kind.expected) or any(
        folded(one) in markers or says(one, "currency_column") for one in read
    ):
        return None
    is_narrowed = statement.tree.find(exp.Where, exp.Group, exp.Join, exp.Case, exp.Window)
    return "proven" if _differ(kind, kind.expected - {_UNSTATED}) and not is_narrowed else "suggested"


def _differ(kind: _Kind, labels: set[str]) -> bool:
    return len(set(kind.merged(labels).values())) > 1


def _column(relation: Relation, name: str) -> exp.Column:
    alias = relation.aliased.args.get("alias")
    owner = alias.this if alias else relation.node.this
    return exp.Column(this=exp.to_identifier(name, quoted=True), table=owner.copy())
