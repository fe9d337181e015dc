"""A lateral is inflated only where the same rows come for several outer rows."""

import pytest

PER_ORDER = "(select sum(quantity) q from items i where i.order_id = o.id) x"
PER_CUSTOMER = "(select sum(amount) q from orders p where p.customer_id = o.customer_id) x"
ITEMS = "(select quantity q from items i where i.order_id = o.id) x"
CREDIT = "(select credit q, o.amount * 2 d from customers c where c.id = o.customer_id) x"
TOTAL = "select sum(x.q) from orders o"


def run(connect, sql):
    return connect("csv", approve=lambda pending: True).run({"kind": "sql", "sql": sql})


@pytest.mark.parametrize(
    ("sql", "total"),
    [
        (f"{TOTAL}, lateral {PER_ORDER}", 13),
        (f"{TOTAL}, {PER_ORDER}", 13),
        (f"{TOTAL} cross join lateral {PER_ORDER}", 13),
        (f"{TOTAL} left join lateral {PER_ORDER} on true", 13),
        (f"{TOTAL} join customers c on c.id = o.customer_id, lateral {PER_ORDER}", 13),
        (f"{TOTAL}, lateral {ITEMS}", 13),
        (f"{TOTAL}, lateral (select sum(quantity) from items where order_id = id) x(q)", 13),
        (f"{TOTAL}, lateral (select q from {PER_ORDER}) x", 13),
        (f"{TOTAL}, lateral (select quantity q from items where order_id = o.id order by 1 limit 1) x", 9),
        (f"{TOTAL}, lateral (select o.is_gift + 1 q) x", 6),
        (f"{TOTAL}, lateral (values (o.is_gift), (1)) x(q)", 6),
        (f"{TOTAL}, unnest([o.is_gift, 1]) x(q)", 6),
        (f"{TOTAL}, lateral unnest([o.is_gift, 1]) x(q)", 6),
        (f"{TOTAL}, lateral (select count(*) q from orders p where p.is_gift > o.is_gift) x", 4),
        (f"{TOTAL}, lateral {PER_CUSTOMER} where o.id in (1, 3)", 77),
        (
            f"{TOTAL}, lateral (select quantity q from items i join orders p on p.id = i.order_id "
            "where p.id = o.id) x",
            13,
        ),
        (f"select sum(x.d) from orders o, lateral {CREDIT}", 315),
        (f"select sum(o.amount) from orders o, lateral {PER_ORDER}", 157.5),
        (f"select count(*) from orders o, lateral {ITEMS}", 7),
        (f"with t as (select x.q from orders o, lateral {PER_ORDER}) select sum(q) from t", 13),
    ],
)
def test_a_lateral_that_repeats_nothing_runs_with_no_caution(connect, sql, total):
    outcome = run(connect, sql)
    assert outcome.status == "ok", outcome.error
    assert float(outcome.rows[0][0]) == total
    assert not [one for one in outcome.assumptions if "inflate" in one]


@pytest.mark.parametrize(
    "sql",
    [
        f"{TOTAL}, lateral {PER_CUSTOMER}",
        f"{TOTAL}, {PER_CUSTOMER}",
        f"{TOTAL}, lateral {CREDIT}",
        f"{TOTAL}, lateral (select sum(quantity) q from items) x",
        f"{TOTAL}, lateral (select quantity q from items where order_id <= o.id) x",
        f"{TOTAL}, lateral (select quantity q from items where order_id = o.id or quantity = 4) x",
        f"{TOTAL}, lateral (select q from {ITEMS} union all select credit from customers) x",
        f"{TOTAL} join items j on j.order_id = o.id, lateral {PER_ORDER}",
        f"{TOTAL} join items j on j.order_id = o.id, lateral (select o.amount q) x",
        f"select sum(o.amount) from orders o, lateral {ITEMS}",
        "select sum(o.amount) from orders o, unnest([o.is_gift, 1]) x(q)",
        "select sum(x.a) from orders o, lateral (select o.amount a from items where order_id = o.id) x",
    ],
)
def test_a_lateral_that_repeats_rows_is_refused(connect, sql):
    outcome = run(connect, sql)
    assert outcome.error and outcome.error.code == "inflated_total", outcome.assumptions


def test_a_lateral_that_repeats_rows_in_a_cte_gets_a_caution(connect):
    sql = f"with t as (select x.q from orders o, lateral {PER_CUSTOMER}) select sum(q) from t"
    assert any("is inflated by a join" in one for one in run(connect, sql).assumptions)
