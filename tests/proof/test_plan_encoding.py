"""`plan_hash` follows what a plan means, and nothing else."""

import hashlib
import json
import random
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import date
from pathlib import Path
from typing import get_args

import pytest
import rfc8785

import askproof
from askproof.proof import plan_encoding
from askproof.proof.plan_encoding import encode_plan, plan_hash
from askproof.spec import plans as p
from askproof.spec.calendar import Step
from askproof.spec.computation import BoundRows, ComputationPlan, Slot
from askproof.spec.sql import SqlPlan

RELEASE = Path(__file__).parents[1] / "releases" / "0.1.0"

AMOUNT = p.Column(0, "orders", "amount")
DAY = p.Column(0, "orders", "day")
ONE = p.Constant(1, "integer")
POSITIVE = p.Predicate("gt", (AMOUNT, ONE))
ORDERS = p.Rows("orders")


def join(source, ours, *, start=(0, "orders"), table=1):
    return p.Join(source, ((p.Column(*start, ours), p.Column(table, source, "id")),))


def listing(value, rows=ORDERS, **options):
    return p.QueryPlan((p.Output("x", value),), listing=p.Listing(rows), **options)


def grouped(value=None, *, aggregate=None, **options):
    leg = p.Leg(ORDERS, (DAY,), (0,), (aggregate or p.Aggregate("sum", AMOUNT),))
    return p.QueryPlan((p.Output("x", value or p.AggregateRef(0, 0)),), (replace(leg, **options),))


def computation(*bindings, name="stats.mean", seed=None, **arguments):
    return ComputationPlan(name, arguments, seed, bindings, None, p.Wording())


def bound(parameter="x", **options):
    return replace(BoundRows(listing(AMOUNT), (Slot(parameter, "numbers", (0,)),)), **options)


def test_the_order_of_legs_aggregates_joins_and_conditions_does_not_count():
    def plan(shuffled):
        joins, table = [], {}
        for name in shuffled(["buyer", "seller", "product"]):
            table[name] = len(joins) + 1
            joins.append(join("people" if name != "product" else "products", name, table=table[name]))
        joins.append(join("regions", "region", start=(table["buyer"], "people"), table=4))
        tests = [
            p.Predicate("eq", (p.Column(table[one], "people", "age"), ONE)) for one in ("buyer", "seller")
        ]
        rows = p.Rows("orders", tuple(joins), p.all_of(*shuffled([*tests, POSITIVE])))
        aggregates = [
            p.Aggregate("sum", AMOUNT),
            p.Aggregate("max", p.Column(table["product"], "products", "n")),
        ]
        placed = tuple(shuffled(aggregates))
        sales = p.Leg(rows, (p.Column(4, "regions", "name"),), (0,), placed)
        total = p.Leg(ORDERS, (), (), (p.Aggregate("count"),), adds_groups=False)
        legs = tuple(shuffled([sales, total]))
        figures = [p.AggregateRef(legs.index(sales), placed.index(one)) for one in aggregates]
        values = [p.Key(0), *figures, p.AggregateRef(legs.index(total), 0)]
        return p.QueryPlan(tuple(p.Output(str(at), value) for at, value in enumerate(values)), legs)

    draw = random.Random(1)
    made = {plan(lambda items: draw.sample(items, len(items))) for _ in range(60)}
    assert len(made) > 40
    assert len(set(map(plan_hash, made))) == 1


def test_one_leg_hashes_like_two_over_the_same_rows():
    total, most = p.Aggregate("sum", AMOUNT), p.Aggregate("max", AMOUNT)
    one = grouped(p.Calculate("add", p.AggregateRef(0, 0), p.AggregateRef(0, 1)), aggregates=(total, most))
    two = grouped(p.Calculate("add", p.AggregateRef(0, 0), p.AggregateRef(1, 0)))
    assert plan_hash(one) == plan_hash(replace(two, legs=(*two.legs, *grouped(aggregate=most).legs)))


def test_the_order_of_bindings_and_arguments_does_not_count():
    first, second = (
        computation(bound("x"), bound("y"), a=1, b=2),
        computation(bound("y"), bound("x"), b=2, a=1),
    )
    assert plan_hash(first) == plan_hash(second)


def test_class_names_and_descriptions_do_not_count():
    class Renamed(p.Column):
        pass

    plan = listing(Renamed(0, "orders", "amount", "float"), wording=p.Wording("a reading"))
    assert plan_hash(plan) == plan_hash(listing(AMOUNT))


def different_plans():
    """Each differs in one respect from another."""
    name, figure, back = p.Column(1, "people", "name"), p.AggregateRef(0, 0), Step(months=-1)
    buyer, key = join("people", "buyer"), p.Column(0, "items", "order")
    values = [
        AMOUNT, DAY, p.Column(0, "other", "amount"), p.Position(), ONE,
        *(p.Constant(value, "text") for value in ("1", "", 0, False, None, "2025-01-01", date(2025, 1, 1))),
        p.Calculate("add", AMOUNT, ONE), p.Calculate("subtract", AMOUNT, ONE), p.Calculate("subtract", ONE, AMOUNT),
        p.Local(DAY, "UTC"), p.Local(DAY, "Asia/Tokyo"),
        p.Truncate(DAY, "month"), p.Truncate(DAY, "year"), p.Truncate(DAY, "year", 4),
        p.Extract(DAY, "hour"), p.Extract(DAY, "weekday"),
        p.Bucket(AMOUNT, 5), p.Bucket(AMOUNT, 6), p.Bucket(AMOUNT, edges=(5,)), p.Bucket(AMOUNT, edges=(6,)),
        p.Subquery(listing(AMOUNT)), p.Subquery(listing(DAY)),
        POSITIVE, p.negate(POSITIVE), p.Predicate("gte", (AMOUNT, ONE)), p.Predicate("gt", (ONE, AMOUNT)),
        p.Linked((AMOUNT,), (key,), p.Rows("items")), p.Linked((DAY,), (key,), p.Rows("items")),
        p.Linked((DAY,), (replace(key, name="day"),), p.Rows("items")),
        p.Linked((DAY,), (key,), p.Rows("items", where=p.Predicate("is_null", (key,)))),
    ]  # fmt: skip
    figures = [
        figure, p.Key(0), p.Key(1), p.AggregateRef(0, 0, None, back), p.AggregateRef(0, 0, 0, back),
        p.AggregateRef(0, 0, 0, Step(days=-1)), p.Across("rank", figure), p.Across("max", figure),
        *(
            p.Across("rank", figure, **option)
            for option in ({"partition": (0,)}, {"axis": 0}, {"step": back}, {"size": 3}, {"ascending": True})
        ),
    ]  # fmt: skip
    aggregates = [
        p.Aggregate("max", AMOUNT), p.Aggregate("max", DAY), p.Aggregate("sum", AMOUNT, POSITIVE),
        p.Aggregate("percentile", AMOUNT, percentile=0), p.Aggregate("percentile", AMOUNT, percentile=90),
    ]  # fmt: skip
    joins = [buyer, join("people", "seller"), replace(buyer, fans_out=True)]
    fanned = listing(name, p.Rows("orders", (joins[-1],)))
    leg_options = [
        {"keys": (AMOUNT,)},
        {"slots": (1,)},
        {"adds_groups": False},
        {"rows": p.Rows("orders", where=POSITIVE)},
    ]
    plan_options = [
        {"limit": 1}, {"limit": 2}, {"limit": 1, "limit_per": (0,)}, {"having": POSITIVE}, {"inner": listing(DAY)},
        {"order": (p.Ordering(0),)}, {"order": (p.Ordering(1),)}, {"order": (p.Ordering(0, True),)},
        {"outputs": (p.Output("y", AMOUNT),)}, {"outputs": (p.Output("x", AMOUNT, hidden=True),)},
        {"listing": p.Listing(ORDERS, distinct=True)}, {"listing": p.Listing(p.Rows("other"))},
        {"listing": p.Listing(p.Rows("orders", first=5))},
    ]  # fmt: skip
    binding_options = [
        {}, {"series": True}, {"periods": 0}, {"null_policy": "zero"}, {"query": listing(DAY)},
        {"slots": (Slot("x", "numbers", (1,)),)}, {"slots": (Slot("x", "dates", (0,)),)}, {"parameter": "y"},
    ]  # fmt: skip
    return [
        *map(listing, values),
        *(
            listing(p.Apply(*one))
            for one in (("abs", (AMOUNT,)), ("abs", (DAY,)), ("round", (AMOUNT,), 0), ("round", (AMOUNT,), 1))
        ),
        *(
            listing(p.Choose(*one))
            for one in (((DAY,), (AMOUNT,)), ((AMOUNT,), (DAY,)), ((DAY,), (AMOUNT, DAY)))
        ),
        listing(p.Derived(p.Apply("floor", (AMOUNT,)))),
        *map(grouped, figures),
        *(grouped(aggregate=one) for one in aggregates),
        *(grouped(**one) for one in leg_options),
        *(listing(name, p.Rows("orders", (one,))) for one in joins),
        replace(fanned, listing=replace(fanned.listing, identity=(0, 1))),
        *(replace(listing(AMOUNT), **one) for one in plan_options),
        *(SqlPlan(("SELECT", word), today) for word in "12" for today in (None, "2025-01-01")),
        *(
            computation(**one)
            for one in ({}, {"name": "stats.max"}, {"seed": 0}, {"a": 1}, {"a": 2}, {"b": 1})
        ),
        *(computation(bound(**one)) for one in binding_options),
    ]


def test_different_meanings_hash_differently():
    plans = different_plans()
    assert len(set(map(plan_hash, plans))) == len(plans)


def test_every_field_that_has_meaning_is_encoded(monkeypatch):
    """Fails when a node or a field is added to a plan, but not to the encoding and to `different_plans`."""
    kinds = {one for one in vars(p).values() if is_dataclass(one) and one.__module__ == p.__name__}
    kinds = kinds - {p.Wording} | {*get_args(p.Expr), Step, BoundRows, Slot, *get_args(plan_encoding.Plan)}
    unread = {(kind, one.name) for kind in kinds for one in fields(kind) if one.compare}
    unread -= {(p.Constant, "type"), (ComputationPlan, "request"), (ComputationPlan, "wording")}
    plans = different_plans()

    def read(node, name):
        unread.discard((type(node), name))
        return object.__getattribute__(node, name)

    for kind in kinds:
        monkeypatch.setattr(kind, "__getattribute__", read)
    for plan in plans:
        encode_plan(plan)
    assert not unread


def test_an_unknown_node_is_an_error():
    @dataclass(frozen=True)
    class Coalesce:
        operands: tuple

    for plan in (listing(Coalesce((AMOUNT, ONE))), Coalesce(())):
        with pytest.raises(AssertionError, match="Coalesce"):
            plan_hash(plan)


def test_the_hash_is_the_documented_one():
    def digest(kind, document):
        return hashlib.sha256(f"askproof/{kind}/1\n".encode() + rfc8785.dumps(document)).hexdigest()

    field = {"op": "field", "source": "orders"}
    grouping = digest("grouping", {"rows": {"source": "orders"}, "by": {"0": field | {"name": "day"}}})
    aggregate = digest("aggregate", {"function": "sum", "of": field | {"name": "amount"}, "over": grouping})
    query = {
        "columns": [{"name": "x", "value": {"op": "metric", "aggregate": aggregate}}],
        "groups": [grouping],
    }
    assert plan_hash(grouped()) == digest("plan", {"version": "2", "query": query})
    assert all(plan_hash(plan) == digest("plan", encode_plan(plan)) for plan in different_plans())


def test_known_requests_keep_their_hashes():
    """Stored receipts hold these. If one changes, the format needs a new version."""
    pinned = json.loads(Path(__file__).with_name("plan_hashes.json").read_text())
    receipts = json.loads((RELEASE / "receipts.json").read_text(encoding="utf-8"))
    with askproof.connect(config=RELEASE / "askproof.yaml") as shop:
        assert {name: shop.replay(receipt).plan_hash for name, receipt in receipts.items()} == pinned
