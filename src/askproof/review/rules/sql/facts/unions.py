"""The rule about amounts in different currencies, units or scales that a union or a subquery puts in one column."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sqlglot import exp
from sqlglot.optimizer.scope import find_all_in_scope

from askproof.catalog.catalog import Field
from askproof.catalog.facts.currencies import currency_column, same_currencies
from askproof.catalog.facts.model import Fact, Mixed, Standing
from askproof.catalog.facts.names import says
from askproof.review.rules.sql.facts.figures import figures, ranking
from askproof.review.rules.sql.facts.part import Part, SqlBreach, count_distinct
from askproof.review.rules.sql.facts.regrouped import regrouped
from askproof.review.rules.sql.statement import Statement, call, table
from askproof.spec.display import SCALE_WORDS
from askproof.sql.nodes import aggregate_of
from askproof.sql.scales import mixed_scales
from askproof.sql.scopes import Relation
from askproof.sql.unions import RowLabels

_MAX_LABELS = 200
_PARENT = "askproof_parent"
_UNITS, _UNSTATED = "whole units", "no stated scale"
# Only units whose spellings are all here are told apart.
_SYMBOLS = {
    **{"kilogram": "kg", "gram": "g", "lbs": "lb", "kilometer": "km", "kilometre": "km", "mi": "mile"},
    **{"l": "litre", "liter": "litre", "gal": "gallon", "kwh": "kwh", "mwh": "mwh"},
}


@dataclass(frozen=True)
class _Unlike(Fact):
    """A statement puts figures of several kinds together. No setting declares that."""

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
        # The labels that headings give, without a look at the statement's rows.
        self.expected: set[str] = set()
        self.by_columns: list[Mixed] = []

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

    def fact(self, standing: Standing, subject: str = "A union") -> Fact:
        first = next(iter(self.described))
        each = "; ".join(f"{one.name} of {one.source} {said}" for one, said in self.described.items())
        verb = "may bring" if standing == "suggested" else "brings"
        return _Unlike(
            first.source, first.name, standing, f"{subject} {verb} {self.plural} together: {each}."
        )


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
        self.by_columns.append(fact)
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


class _Measures(_Kind):
    plural = "different units"

    def _label(self, relation: Relation, field: Field) -> exp.Expr | None:
        unit = self.facts.unit(field.source, field.name)
        if unit is None or unit.standing == "suggested":
            return None
        if unit.kind == "time":
            return self._constant(field, f"{unit.name}s")
        name = _SYMBOLS.get(unit.name, unit.name)
        return self._constant(field, name) if unit.kind == "other" and name in _SYMBOLS.values() else None


def added_currencies(part: Part) -> Iterator[SqlBreach]:
    """As in `cost_usd + duty_eur`."""
    statement = part.statement
    for node in find_all_in_scope(part.select, exp.Add, exp.Sub):
        kind = _Currencies(statement)
        rows = statement.over_rows(part.select, [], [])
        labels = RowLabels(statement, part.select, rows, kind.label, rescaling=True)
        # With a CASE or a union, only one side may have a value in each row.
        if node.find(exp.Case, exp.Filter) or not (labels.of(node.this) and labels.of(node.expression)):
            continue
        if not (labels.passes_union or kind.by_columns) and _differ(kind, kind.expected):
            # Figures that also differ in scale have that finding already.
            if any(mixed_scales(statement)):
                return
            fact = kind.fact("proven", "The query")
            yield SqlBreach(fact, f"{statement.text(node)} mixes them: convert one of them.")


def mixed_by_union(part: Part) -> Iterator[SqlBreach]:
    if all(one.source for one in part.statement.relations(part.select)):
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
    for kind in (_Currencies(statement), _Scales(statement), _Measures(statement)):
        rows = statement.over_rows(part.select, [], [])
        labels = RowLabels(statement, part.select, rows, kind.label, rescaling=isinstance(kind, _Currencies))
        label = labels.of(figure)
        if label is None or not labels.ctes:
            continue
        if labels.passes_union:
            if standing := _mixed_in_a_group(part, rows, label, labels.ctes, kind):
                yield kind.fact(standing)
            continue
        stored = [
            fact
            for one in kind.by_columns
            for fact in part.facts.mixed(one.source, one.field)
            if fact.by_place == one.by_place
        ]
        if stored and not _is_found(part) and _mixed_in_a_group(part, rows, label, labels.ctes, kind):
            yield stored[0]


def _is_found(part: Part) -> bool:
    """The other rules see a subquery's currencies if it hands them on, or groups by them."""
    found = (one for rule in (figures, regrouped, ranking) for one in rule(part))
    return any(isinstance(one.fact, Mixed) for one in found)


def _mixed_in_a_group(
    part: Part, rows: exp.Select, label: exp.Expr, ctes: list[exp.CTE], kind: _Kind
) -> Standing | None:
    """Whether some group does hold several kinds."""
    if not kind.by_columns and not _differ(kind, kind.expected):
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


def _differ(kind: _Kind, labels: set[str]) -> bool:
    return len(set(kind.merged(labels).values())) > 1


def _column(relation: Relation, name: str) -> exp.Column:
    alias = relation.aliased.args.get("alias")
    owner = alias.this if alias else relation.node.this
    return exp.Column(this=exp.to_identifier(name, quoted=True), table=owner.copy())
