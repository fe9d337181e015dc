"""Finds where a statement goes against a fact about its data, and confirms each case on the rows that it reads."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlglot import exp

from askproof.catalog.catalog import Field
from askproof.catalog.facts import units
from askproof.catalog.facts.model import Fact, Level, Lines, Missing, Mixed, Repeated, Totals
from askproof.catalog.facts.names import name_words, says
from askproof.catalog.facts.tags import split
from askproof.catalog.names import fold
from askproof.catalog.paths import paths_up
from askproof.review.rules.findings import Choice
from askproof.review.rules.sql.statement import Statement, call
from askproof.review.rules.sql.text_order import misordered
from askproof.sql.nodes import aggregate_of, aggregates, columns, is_aggregated, is_windowed, value_columns
from askproof.sql.scopes import Relation

Edit = Callable[[exp.Select], object]


@dataclass(frozen=True)
class SqlBreach:
    """`corrected` is the whole statement, where a small change mends it."""

    fact: Fact
    remedy: str
    corrected: str | None = None

    def sentence(self) -> str:
        return f"{self.fact.sentence()} {self.remedy}"


def findings(statement: Statement, question: str) -> Iterator[str]:
    """A suggested fact is no objection: the answer carries it as a caution."""
    for one in find_breaches(statement, question):
        if statement.as_stored:
            yield Choice(f"The query runs on the rows as stored. {one.fact.sentence()}")
        elif one.fact.standing != "suggested":
            yield one.sentence() + (f" This would be right: {one.corrected}" if one.corrected else "")


def find_breaches(statement: Statement, question: str = "") -> Iterator[SqlBreach]:
    for select in statement.selects:
        if select.args.get("from_"):
            part = _Select(statement, select, question)
            found = [*part.tags(), *part.totals(), *part.figures(), *part.lines()]
            found += [*part.tag_groups(), *part.ranking(), *part.first_lines()]
            found += [SqlBreach(*one) for one in misordered(statement, select)]
            yield from (one for one in dict.fromkeys(found) if one.fact.is_visible)


@dataclass
class _Select:
    statement: Statement
    select: exp.Select
    question: str

    def __post_init__(self) -> None:
        self.facts = self.statement.catalog.facts
        self.calls = [one for one in aggregates(self.select) if not is_windowed(one)]
        self.keys = self.statement.group_keys(self.select)

    def _column(self, relation: Relation, source: str, field: str) -> exp.Column | None:
        """How this SELECT can name a stored field. A subquery may not pass it on."""
        row = self.statement.row_type(relation)
        name = next((one.name for one in row.columns if one.only == (source, field)), None)
        if name is None:
            return None
        alias = relation.aliased.args.get("alias")
        owner = alias.this if alias else relation.node.this
        is_shared = len(self.statement.relations(self.select)) > 1 and isinstance(owner, exp.Identifier)
        return exp.column(
            field if relation.source else name, table=owner.copy() if is_shared else None, quoted=True
        )

    def _reads(self, node: exp.Expr, source: str, field: str) -> bool:
        whole = node.parent if isinstance(node.parent, exp.Filter) else node
        return any((one.source, one.name) == (source, field) for one in self.statement.fields(whole))

    def _is_key(self, source: str, field: str) -> bool:
        return any(
            (one := self.statement.field(key)) and (one.source, one.name) == (source, field)
            for key in self.keys
        )

    def _in_some_group(self, test: exp.Expr, source: str) -> bool:
        """Whether an aggregate condition holds for any group. It is taken to, where the rows cannot be read."""
        if self.statement.probe.is_large(source):
            return True
        query = self.statement.over_rows(self.select, [call("count", exp.Star())], self.keys)
        return bool(self.statement.run(query.having(test).limit(1)))

    def _edited(self, edit: Edit) -> str:
        tree = self.statement.tree.copy()
        at = next(at for at, one in enumerate(self.statement.selects) if one is self.select)
        edit(list(tree.find_all(exp.Select))[at])
        return tree.sql(self.statement.dialect, normalize_functions=False)

    def _filtered(self, condition: exp.Expr) -> str:
        return self._edited(lambda select: select.where(condition, copy=False))

    def tags(self) -> Iterator[SqlBreach]:
        for test in self.select.find_all(exp.EQ, exp.NEQ, exp.In):
            values = test.expressions if isinstance(test, exp.In) else [test.expression]
            subject = test.this
            while isinstance(subject, exp.Anonymous) and subject.name.lower() in ("lower", "upper", "trim"):
                subject = subject.expressions[0]
            field = self.statement.field(subject) if test.parent_select is self.select else None
            if field is None or not values or not all(one.is_string for one in values):
                continue
            if fact := self.facts.tags(field.source, field.name):
                wanted = {fold(one.name) for one in values}
                cells = (
                    split(one, fact.separator, fact.marks)
                    for one in self.facts.table(field.source).values(field.name)
                )
                if any(len(tags) > 1 and not wanted.isdisjoint(map(fold, tags)) for tags in cells):
                    yield SqlBreach(
                        fact, f"{self.statement.text(test)} misses the rows that list other values too."
                    )

    def tag_groups(self) -> Iterator[SqlBreach]:
        if self.select is not self.statement.tree or not self.calls or "combination" in self.question:
            return
        for key in self.keys:
            field = self.statement.field(key)
            fact = field and self.facts.tags(field.source, field.name)
            # Beside other keys, the list may only describe the row.
            if fact and len(self.keys) == 1:
                yield SqlBreach(fact, "The query makes a group of each whole list, and not of each value.")

    def ranking(self) -> Iterator[SqlBreach]:
        """The largest of amounts in several currencies is not the largest amount."""
        order = self.select.args.get("order")
        if self.calls or not order or not self.select.args.get("limit"):
            return
        first = self.statement.resolve(order.expressions[0].this)
        field = self.statement.field(first)
        relation = self.statement.owner(first) if isinstance(first, exp.Column) else None
        for fact in self.facts.mixed(field.source, field.name) if field else ():
            by = self._column(relation, *fact.by_place) if relation else None
            is_side = units.is_side(self.facts.table(fact.source), fact)
            if by and not is_side and self._in_some_group(_distinct(by) > 1, fact.source):
                yield SqlBreach(fact, "The query ranks them against each other.")

    def first_lines(self) -> Iterator[SqlBreach]:
        """A filter or a group on a field that only an order's first line gives loses its other lines."""
        summed = [
            one for each in self.calls if aggregate_of(each) == "sum" for one in self.statement.fields(each)
        ]
        of_lines = {one.source for one in summed if not self.facts.first_only(one.source, one.name)}
        where = self.select.args.get("where")
        for node in (*self.keys, *(columns(where) if where else ())) if of_lines else ():
            field = self.statement.field(node)
            if (
                field
                and field.source in of_lines
                and (fact := self.facts.first_only(field.source, field.name))
            ):
                yield SqlBreach(fact, f"The query misses the other rows of each {fact.key}.")

    def totals(self) -> Iterator[SqlBreach]:
        for relation in self.statement.relations(self.select):
            stored = self.statement.row_type(relation).stored()
            for source in sorted({source for source, _ in stored}):
                if not self._combines(relation, source):
                    continue
                broken = [
                    (fact, column)
                    for fact in self.facts.totals(source)
                    if (column := self._with_totals(relation, fact))
                ]
                tests = [_is_total(column, fact).not_() for fact, column in broken]
                for fact, _ in broken:
                    yield SqlBreach(
                        fact, "The query counts them with the rest.", self._filtered(exp.and_(*tests))
                    )

    def _combines(self, relation: Relation, source: str) -> bool:
        """Whether rows are added up, counted or ranked, and not only listed."""

        def ours(node: exp.Expr) -> list[Field]:
            fields = (
                self.statement.field(one) for one in columns(node) if self.statement.owner(one) is relation
            )
            return [one for one in fields if one and one.source == source]

        def is_time(field: Field) -> bool:
            return self.facts.role(source, field.name) in ("date", "year")

        if self.calls:
            counts_rows = len(self.statement.relations(self.select)) == 1 and any(
                one.find(exp.Star) for one in self.calls
            )
            return counts_rows or any(not is_time(field) for one in self.calls for field in ours(one))
        over_rows = (one for one in aggregates(self.select) if aggregate_of(one) in ("sum", "avg"))
        if any(ours(one) for one in over_rows):
            return True
        order = self.select.args.get("order")
        first = (
            self.statement.resolve(order.expressions[0].this)
            if order and self.select.args.get("limit")
            else None
        )
        return first is not None and any(one.type != "text" and not is_time(one) for one in ours(first))

    def _with_totals(self, relation: Relation, fact: Totals) -> exp.Column | None:
        column = self._column(relation, fact.source, fact.field)
        if column is None or (self.calls and all(self._tests(one, fact) for one in self.calls)):
            return None
        where = self.select.args.get("where")
        for test in where.find_all(exp.EQ, exp.In) if where else ():
            names_one = any(one.is_string and one.name in fact.values for one in test.find_all(exp.Literal))
            if names_one and self._reads(test, fact.source, fact.field) and not test.find_ancestor(exp.Not):
                return None
        if self.statement.probe.is_large(fact.source):
            return None if where and self._reads(where, fact.source, fact.field) else column
        is_total = call("count", exp.Case().when(_is_total(column, fact), "1"))
        query = self.statement.over_rows(self.select, [is_total, call("count", exp.Star())], [])
        return column if any(0 < totals < rows for totals, rows in self.statement.run(query)) else None

    def _tests(self, aggregate: exp.Expr, fact: Fact) -> bool:
        is_conditional = isinstance(aggregate.parent, exp.Filter) or aggregate.find(exp.Case, exp.If)
        return bool(is_conditional) and self._reads(aggregate, fact.source, fact.field)

    def figures(self) -> Iterator[SqlBreach]:
        for one in self.calls:
            function = aggregate_of(one)
            read = [
                (owner, field)
                for column in value_columns(one)
                if (owner := self.statement.owner(column)) and (field := self.statement.field(column))
            ]
            for relation, field in read if function != "count" else ():
                place = field.source, field.name
                converts = len(read) > 1 and any(says(each.name, "conversion") for _, each in read)
                for fact in self.facts.mixed(*place) if not converts else ():
                    yield from self._mixed(relation, one, fact)
                if (codes := self.facts.missing(*place)) is not None:
                    yield from self._missing(relation, one, codes)
                if function in ("min", "max") or one.find(exp.Distinct):
                    continue
                is_term = len(read) == 1 or not one.find(exp.Mul, exp.Div)
                if is_term and (repeated := self.facts.repeated(*place)):
                    yield from self._repeated(relation, repeated, is_sum=function == "sum")
                if function != "sum":
                    continue
                if (
                    (level := self.facts.level(*place))
                    and level.kind != "yearly"
                    and not self._is_in_a_rate(one)
                ):
                    yield from self._level(relation, one, level)
                is_alone = one.parent is self.select or isinstance(one.parent, exp.Alias)
                rate = self.facts.not_additive(*place) if len(read) == 1 and is_alone else None
                if rate and self._in_some_group(call("count", exp.Star()) > 1, field.source):
                    yield SqlBreach(rate, "The query adds it up.")

    def _missing(self, relation: Relation, aggregate: exp.Expr, fact: Missing) -> Iterator[SqlBreach]:
        column = self._column(relation, fact.source, fact.field)
        is_handled = isinstance(aggregate.parent, exp.Filter) or aggregate.find(exp.Case, exp.If)
        if column is None or is_handled or "nullif(" in self.statement.text(aggregate).lower():
            return
        is_code = column.isin(*fact.values)
        if self._in_some_group(call("count", exp.Case().when(is_code, "1")) > 0, fact.source):
            corrected = self._filtered(is_code.not_()) if len(self.calls) == 1 else None
            yield SqlBreach(fact, f"{self.statement.text(aggregate)} takes it for a number.", corrected)

    def _is_in_a_rate(self, aggregate: exp.Expr) -> bool:
        """A level added up over time and divided by a count, or a flow divided by it, is an average."""
        division = aggregate.find_ancestor(exp.Div)
        calls = aggregates(division) if division else []
        return any(
            aggregate_of(one) != "sum"
            or not any(self.facts.level(each.source, each.name) for each in self.statement.fields(one))
            for one in calls
        )

    def _mixed(self, relation: Relation, aggregate: exp.Expr, fact: Mixed) -> Iterator[SqlBreach]:
        if aggregate_of(aggregate) != "sum" and units.is_side(self.facts.table(fact.source), fact):
            return
        if self._reads(aggregate, *fact.by_place) or self._is_key(*fact.by_place):
            return
        holders = self.statement.relations(self.select) if fact.parent else [relation]
        by = next(filter(None, (self._column(one, *fact.by_place) for one in holders)), None)
        if by is None:
            if fact.parent and self._spans_parents(relation, fact):
                said = f"{self.statement.text(aggregate)} may mix them: join {fact.parent}, and group by {fact.by}."
                yield SqlBreach(fact, said)
            return
        if self._in_some_group(_distinct(by) > 1, fact.source):
            apart = self._edited(lambda select: select.select(by, copy=False).group_by(by.copy(), copy=False))
            is_whole = self.select is self.statement.tree and not self.select.args.get("limit")
            yield SqlBreach(
                fact, f"{self.statement.text(aggregate)} mixes them.", apart if is_whole else None
            )

    def _spans_parents(self, relation: Relation, fact: Mixed) -> bool:
        """Whether a group holds rows of several parents, in a statement that never looks at their currency."""
        if self._reads(self.statement.tree, *fact.by_place):
            return False
        paths = [
            one for one in paths_up(self.statement.catalog, fact.source) if one and one[-1].end == fact.parent
        ]
        key = self._column(relation, fact.source, paths[0][0].link.child_fields[0]) if paths else None
        return key is None or self._in_some_group(_distinct(key) > 1, fact.source)

    def _level(self, relation: Relation, aggregate: exp.Expr, fact: Level) -> Iterator[SqlBreach]:
        time = self._column(relation, fact.source, fact.time)
        if (
            time is None
            or self._reads(aggregate, fact.source, fact.time)
            or self._is_key(fact.source, fact.time)
        ):
            return
        if not self._in_some_group(_distinct(time) > 1, fact.source):
            return
        corrected = None
        # The highest of "Mar" and "Oct", or of a month beside its year, is not the latest.
        axis = self.facts.time_axis(fact.source, fact.time)
        is_text = self.facts.table(fact.source).type(fact.time) == "text"
        sorts = (len(axis.parts) == 1 and axis.parts[0].in_order) if axis else not is_text
        if fact.kind == "snapshot" and sorts and not fact.per and len(self.calls) == 1:
            periods = [key for key in self.keys if self._reads(key, fact.source, fact.time)]
            last = self.statement.over_rows(
                self.select, [call("min" if says(fact.field, "opening") else "max", time)], periods
            )
            corrected = self._filtered(time.isin(query=last))
        yield SqlBreach(fact, f"{self.statement.text(aggregate)} adds up several dates.", corrected)

    def _repeated(self, relation: Relation, fact: Repeated, *, is_sum: bool) -> Iterator[SqlBreach]:
        key = self._column(relation, fact.source, fact.key)
        if key is None or (not is_sum and self._is_key(fact.source, fact.key)):
            return
        if not self._in_some_group(call("count", key) > _distinct(key), fact.source):
            return
        alone = len(self.statement.relations(self.select)) == 1 and relation.source is not None
        is_simple = alone and all(
            [each.name for each in self.statement.fields(one)] == [fact.field] for one in self.calls
        )

        def once_each(select: exp.Select) -> None:
            rows, where = select.args["from_"].this, select.args.pop("where", None)
            used = {
                field.name
                for one in columns(self.select)
                if not one.find_ancestor(exp.Where) and (field := self.statement.field(one))
            }
            kept = (exp.column(one, quoted=True) for one in sorted({fact.key, *used}))
            inner = exp.Select(expressions=list(kept), distinct=exp.Distinct(), where=where).from_(
                rows.copy()
            )
            rows.replace(inner.subquery(exp.to_identifier(rows.alias_or_name, quoted=True)))

        remedy = f"The query counts it once for each row, and not once for each {fact.key}."
        yield SqlBreach(fact, remedy, self._edited(once_each) if is_simple else None)

    def lines(self) -> Iterator[SqlBreach]:
        relations = self.statement.relations(self.select)
        source = relations[0].source if len(relations) == 1 else None
        may_count = source and (says(source, "document") or says(self.question, "document"))
        if source is None or not may_count or not is_aggregated(self.select):
            return
        for one in self.calls:
            if aggregate_of(one) in ("count", "avg") and (fact := self.facts.lines(source)):
                key = self._column(relations[0], source, fact.field)
                if key is None or self._is_key(source, fact.field) or not self._means_orders(one, fact):
                    continue
                if self._in_some_group(call("count", key) > _distinct(key), source):
                    yield self._per_order(one, fact, key)

    def _means_orders(self, aggregate: exp.Anonymous, fact: Lines) -> bool:
        said = " ".join(name_words(self.question))
        fields = self.statement.fields(aggregate)
        if aggregate.find(exp.Distinct, exp.Case) or re.search(r"\b(line|row|item|record)\b", said):
            return False
        if aggregate_of(aggregate) == "avg":
            of_lines = fields and not any(
                self.facts.repeated(one.source, one.name) or self.facts.first_only(one.source, one.name)
                for one in fields
            )
            is_amount = any(self.facts.role(one.source, one.name) == "amount" for one in fields)
            return bool(
                of_lines
                and is_amount
                and re.search(rf"\b(average|mean|per) {fact.noun}\b(?! quantity)", said)
            )
        if fields and [one.name for one in fields] != [fact.field]:
            return False
        if said:
            return bool(
                re.search(
                    rf"\b(many|number|count|most|fewest|total)( \w+)? {fact.noun}\b|\b{fact.noun} (count|by|per)\b",
                    said,
                )
            )
        alias = aggregate.parent.alias if isinstance(aggregate.parent, exp.Alias) else ""
        is_named = fact.noun in name_words(f"{alias} {fact.source}") and fact.noun != "sale"
        return is_named and not says(f"{alias} {fact.source}", "line")

    def _per_order(self, aggregate: exp.Anonymous, fact: Lines, key: exp.Column) -> SqlBreach:
        right: exp.Expr = _distinct(key)
        if aggregate_of(aggregate) == "avg":
            right = exp.paren(call("sum", aggregate.expressions[0].copy()) * 1.0 / right)

        def edit(select: exp.Select) -> None:
            for one in aggregates(select):
                if one == aggregate:
                    one.replace(right.copy())

        return SqlBreach(
            fact,
            f"{self.statement.text(aggregate)} is of lines, and not of {fact.noun}s.",
            self._edited(edit),
        )


def _is_total(column: exp.Column, fact: Totals) -> exp.Condition:
    return call("coalesce", column.copy(), exp.Literal.string("")).isin(*fact.values)


def _distinct(column: exp.Column) -> exp.Anonymous:
    return call("count", exp.Distinct(expressions=[column.copy()]))
