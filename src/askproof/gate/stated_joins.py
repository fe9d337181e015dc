"""Checks the joins that a request states. They hold for that request alone, and the policy never sees them."""

from askproof.catalog.catalog import Catalog, Field
from askproof.gate.context import Context
from askproof.gate.resolve_field import locate
from askproof.spec.errors import Rejected
from askproof.spec.requests import Condition, Filter, Metric, QueryRequest, Related, StatedJoin
from askproof.spec.schema import Relationship

MAX_STATED_JOINS = 10


def with_stated_joins(context: Context, joins: tuple[StatedJoin, ...]) -> Context:
    if not joins:
        return context
    if len(joins) > MAX_STATED_JOINS:
        raise Rejected(f"A query may state at most {MAX_STATED_JOINS} joins.", code="request_too_large")
    links = tuple(dict.fromkeys(_link(context.catalog, one) for one in joins))
    if context.matching != "exact":
        for link in links:
            _check_overlap(context, link)
    return context._replace(
        catalog=context.catalog.with_links(links), via=(*context.via, *(one.id for one in links))
    )


def _side(catalog: Catalog, names: str | tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
    fields: list[Field] = []
    for name in (names,) if isinstance(names, str) else names:
        if "." not in name:
            raise Rejected(f"In `joins`, write '{name}' as source.field.")
        fields.append(locate(catalog, name, catalog.source(name.rpartition(".")[0])).field)
    if len({one.source for one in fields}) != 1:
        raise Rejected("Each side of a join needs one or more fields of one source.")
    for one in fields:
        if one.name not in catalog.stored_names(one.source) or one.type in ("nested", "binary"):
            raise Rejected(f"A join needs stored fields with plain values, which {one} is not.")
    return fields[0].source, tuple(one.name for one in fields)


def _link(catalog: Catalog, join: StatedJoin) -> Relationship:
    """The side whose key is unique is the parent, whichever way round the join was written."""
    first, second = _side(catalog, join.child), _side(catalog, join.parent)
    if len(first[1]) != len(second[1]) or first == second:
        raise Rejected("A join needs two different sides, with the same number of fields.")
    kinds = [[_kind(catalog.field(source, name)) for name in names] for source, names in (first, second)]
    if any(len(pair) > 1 and pair != {"number", "text"} for pair in map(set, zip(*kinds, strict=True))):
        raise Rejected(
            f"The two sides of the join of {first[0]} and {second[0]} hold different types of value."
        )
    for child, parent in ((first, second), (second, first)):
        if catalog.is_unique(*parent):
            return Relationship(*child, *parent, origin="request")
    raise Rejected(
        f"Both {first[0]} and {second[0]} repeat their keys, so that join would count rows twice.",
        code="no_relationship",
    )


def _kind(field: Field) -> str:
    return "number" if field.type in ("integer", "decimal", "float") else field.type


def _check_overlap(context: Context, link: Relationship) -> None:
    if context.probe.is_large(link.child) or context.probe.is_large(link.parent):
        context.notes.add(
            "caution", f"The tables are large, so how many rows match on {link} was not checked."
        )
        return
    ours = tuple(f"{link.child}.{name}" for name in link.child_fields)
    theirs = tuple(f"{link.parent}.{name}" for name in link.parent_fields)
    found = Filter(has=(Related(source=link.parent),))
    if link.child == link.parent:
        key = f"{'+'.join(link.child_fields)}.{link.parent_fields[0]}"
        found = Filter(conditions=(Condition(column=key, op="is_not_null"),))
    request = QueryRequest(
        source_name=link.child,
        joins=(StatedJoin(child=ours, parent=theirs),),
        metrics=(Metric(aggregation="count"), Metric(aggregation="count", filter=found)),
        filter=Filter(conditions=tuple(Condition(column=name, op="is_not_null") for name in ours)),
    )
    keyed, matched = context.probe.query(request).rows[0]
    if keyed and not matched:
        raise Rejected(f"The data does not bear out the join {link}: no row matches.", code="no_relationship")
    if matched < keyed:
        context.notes.add(
            "caution" if 2 * matched < keyed else "data",
            f"Of {keyed:,} rows of {link.child} with a key, {matched:,} match a row of {link.parent}.",
        )
