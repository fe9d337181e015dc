"""The figure that a table is plainly about, and the money that goes out of it or comes in."""

from askproof.catalog.facts.names import bare
from askproof.planners.builtin.schema import Schema
from askproof.planners.builtin.terms import Target
from askproof.planners.builtin.vocabulary import stems, word_set


def main_number(schema: Schema, source: str) -> list[Target]:
    """The figure that a source's rows plainly are: its amount, or its only number."""
    own = schema.fields(source, "num")
    named = schema.own_figure(source) or schema.named(source, ["total", "amount", "value", "total amount"])
    valued = (
        one
        for one in own
        if len(name := stems(bare(one.field or ""))) == 2
        and (name[1] == "value" or (name[1] == "amount" and name[0] in schema.words(Target(source))))
        and name[0] in (*word_set("valued"), "stock")
    )
    named = named or next(valued, None)
    # Beside a budget, what happened is the actual figure.
    if any(schema.has_word(one, "aims") for one in own):
        named = schema.named(source, ["actual", "actual amount"]) or named
    # An order is the sum of its lines, whatever else it holds.
    is_sale = schema.has_word(Target(source), "sales")
    revenue = [
        one
        for one in schema.revenue
        if one.source == source or (is_sale and schema.is_above(source, one.source))
    ]
    # But an invoice is not what has been paid of it.
    if any(map(schema.is_money, own)):
        revenue = [
            one
            for one in revenue
            if one.source == source or not schema.has_word(Target(one.source), "payments")
        ]
    if named in own:
        return [named]
    # Of `base_charge`, `surcharge` and `net_charge`, the last is what a row comes to.
    money = [one for one in own if schema.kind(one) == "amount" and schema.is_money(one)]
    whole = [
        one
        for one in money
        if (schema.words(one)[0] in ("total", "grand", "net", "actual") and len(schema.words(one)) < 4)
        or schema.words(one) in (("doc", "total"), ("document", "total"))
    ]
    if len(whole) == 1 and not revenue and not schema.has_word(whole[0], "extras"):
        return [whole[0].plus(0.3 if schema.words(whole[0])[0] != "net" else 0.5)]
    if not revenue and (largest := _dwarfing(schema, money)):
        return [largest.plus(0.3)]
    # A purchase order comes to its lines, and not to its freight.
    if money and not revenue and all(schema.has_word(one, "extras") for one in money):
        lines = (one for link in schema.catalog.children(source) for one in schema.fields(link.child, "num"))
        priced = [one for one in lines if schema.is_money(one) and "line" in schema.words(one)]
        if len(priced) == 1:
            return priced
    amounts = money if len(own) == 1 or not all(schema.has_word(one, "extras") for one in money) else []
    # A premium is not what a tenant pays, beside a larger rent.
    size = schema.contents.mean
    amounts = (
        []
        if any(
            schema.is_money(one) and size(one) > size(amounts[0])
            for one in own
            if len(amounts) == 1 and schema.kind(one) == "rate"
        )
        else amounts
    )
    is_only = len(own) == 1 and len(schema.tables) == 1 and "age" not in schema.words(own[0])
    return revenue[:1] or (amounts if len(amounts) == 1 else list(own) if is_only else [])


def _dwarfing(schema: Schema, money: list[Target]) -> Target | None:
    """Beside a fee or some interest, the one `amount` that dwarfs them is what a row is for."""
    if len(money) < 2:
        return None
    size = schema.contents.mean
    largest, second = sorted(money, key=size, reverse=True)[:2]
    is_plain = schema.words(largest)[-1] == "amount" and not schema.has_word(largest, "aims")
    return largest if is_plain and size(largest) > 10 * size(second) else None


def money_moved(schema: Schema, source: str, way: str) -> list[Target]:
    """The only amount whose name says that it is "paid_out", or "paid_in"."""
    amounts = [
        one for one in schema.fields(source, "num") if schema.kind(one) == "amount" and schema.is_money(one)
    ]
    found = [one for one in amounts if schema.has_word(one, way)]
    return found if len(found) == 1 else []
