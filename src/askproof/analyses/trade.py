"""Finds who bought what: the fields for the customer, the order, the product and its quantity."""

from collections.abc import Sequence

from askproof.analyses.meaning import Meaning
from askproof.catalog.catalog import Field
from askproof.catalog.facts.names import says
from askproof.catalog.facts.rows import document_key, noun_of
from askproof.spec.errors import NeedsClarification
from askproof.spec.requests import Filter, Group, Metric, QueryRequest, field_names
from askproof.text.words import singular, words

_CUSTOMERS = (
    *("customer", "client", "user", "account", "member", "buyer"),
    *("subscriber", "donor", "guest", "patient", "caller", "客户"),
    *("learner", "student", "tenant", "visitor", "player", "rider"),
)
_PRODUCTS = ("product", "item", "sku", "article", "stock", "title", "description", "商品", "产品")


def _likeliest(meaning: Meaning, nouns: Sequence[str], roles: Sequence[str]) -> Field | None:
    def noun(field: Field) -> str:
        return noun_of(field.name) or (
            singular(words(field.source)[-1]) if field.source != meaning.source else ""
        )

    fields = [one for role in roles for one in meaning.fields(role)]
    return next((one for wanted in nouns for one in fields if noun(one) == wanted), None)


def _ask(meaning: Meaning, question: str) -> NeedsClarification:
    return NeedsClarification(question, [one.name for one in meaning.fields("key", "text", own=True)][:10])


def customer_field(meaning: Meaning) -> str:
    if found := _likeliest(meaning, _CUSTOMERS, ("key", "text")):
        return str(found)
    raise _ask(meaning, "Which field says who the customer is? Name it in `entity`.")


def _product(meaning: Meaning) -> Group | None:
    found = _likeliest(meaning, _PRODUCTS, ("text", "key"))
    found = found or next(
        (one for one in meaning.fields("text") if set(words(one.name)) & set(_PRODUCTS[:3])), None
    )
    return Group(column=str(found)) if found else None


def product_group(meaning: Meaning) -> Group:
    if found := _product(meaning):
        return found
    raise _ask(meaning, "Which field says what was bought? Name it in `group_by`.")


def order_field(meaning: Meaning) -> str:
    key = document_key(meaning.facts.table(meaning.source))
    return f"{meaning.source}.{key}" if key else customer_field(meaning)


def _parent_of(meaning: Meaning, group: Group) -> tuple[str, str] | None:
    """The source and key that a field points at."""
    field = meaning.field(group.column)
    links = meaning.catalog.parents(field.source) if field else ()
    found = [
        one
        for one in links
        if field and one.child_fields == (field.name,) and one.parent in meaning.sources[1:]
    ]
    return (found[0].parent, found[0].parent_fields[0]) if found else None


def names_of(meaning: Meaning, group: Group) -> list[Group]:
    """The name that goes with a key."""
    parent = _parent_of(meaning, group)
    title = parent and meaning.title(parent[0])
    return [Group(column=f"{parent[0]}.{title}")] if parent and title else []


def roster(meaning: Meaning, entity: Group, start: Group) -> QueryRequest | None:
    """Every member with its start, if both are in a source of their own."""
    parent, field = _parent_of(meaning, entity), meaning.field(start.column)
    if parent is None or field is None or field.source != parent[0]:
        return None
    groups = Group(column=".".join(parent)), start.model_copy(update={"column": str(field)})
    return QueryRequest(source_name=parent[0], group_by=groups)


def goods(meaning: Meaning, metric: Metric) -> tuple[Group, str] | None:
    """The product and the quantity, if a metric is a plain total of the money paid for them."""
    table, named = meaning.facts.table(meaning.source), meaning.named(metric.metric)
    quantity, product, defined = (
        table.named("quantity"),
        _product(meaning),
        named.metric if named else metric,
    )
    field = meaning.field(defined.metric)
    is_money = says(named.name if named else field.name if field else "", "money") or (
        not isinstance(defined.metric, str) and quantity in {*field_names(defined.metric)}
    )
    if defined.aggregation == "sum" and is_money and quantity and product:
        return product, table.column(quantity)
    return None


def defining_filter(meaning: Meaning, metric: Metric) -> Filter | None:
    named = meaning.named(metric.metric)
    rules = tuple(one for one in (metric.filter, named and named.metric.filter) if one)
    return Filter(all_of=rules) if rules else None
