import random
from datetime import date
from fractions import Fraction

import pyarrow as pa
import pytest
from analyses.worlds import analyse, connect, records, shop

import askproof

SUM = {"metric": "amount", "aggregation": "sum"}
PER_UNIT = {"op": "divide", "left": SUM, "right": {"metric": "quantity", "aggregation": "sum"}}
METRICS = [
    SUM,
    SUM | {"aggregation": "avg"},
    {"formula": PER_UNIT},
    {"metric": "order_id", "aggregation": "count_distinct"},
]


@pytest.mark.parametrize("seed", range(6))
def test_contributions_add_up_exactly_in_any_order(seed):
    draw = random.Random(seed)
    with connect(shop(seed, floats=seed % 2)) as analyst:
        for metric in METRICS:
            request = {
                "metrics": [metric],
                "period": f"2025-0{draw.randint(2, 6)}",
                "limit": draw.choice([2, 50]),
            }
            outcome = analyse(analyst, "change", **request)
            parts = [one["contribution"] for one in records(outcome)]
            draw.shuffle(parts)
            assert float(sum(parts)) == outcome.value["summary"]["change"]
            assert Fraction(sum(parts)) == sum(map(Fraction, parts))
            typed = {"metrics": [metric | {"window": "change"}], "filter": {"time_filter": request["period"]}}
            assert float(sum(parts)) == pytest.approx(analyst.run(typed).rows[0][0], abs=1e-9)


def twice(change):
    """The same rows in May and in June, but for `change`."""
    rows = [one | {"day": date(2025, 5, 1 + at % 31)} for at, one in enumerate(shop().to_pylist())]
    later = (
        change(one | {"day": date(2025, 6, min(one["day"].day, 30)), "order_id": one["order_id"] + 999})
        for one in rows
    )
    return pa.Table.from_pylist([*rows, *filter(None, later)]).drop_columns("order_id")


@pytest.mark.parametrize("aggregation", ["sum", "avg"])
@pytest.mark.parametrize("cause", [{"region": "West"}, {"region": "East", "channel": "web"}])
def test_a_planted_cause_comes_first(cause, aggregation):
    table = twice(lambda row: row | {"amount": row["amount"] * 2} if cause.items() <= row.items() else row)
    outcome = analyse(connect(table), "change", metric="amount", aggregation=aggregation)
    assert outcome.rows[0][:2] == [" / ".join(cause), " / ".join(cause.values())]
    assert outcome.value["summary"]["pattern"] == "concentrated"


def test_an_even_change_is_said_to_be_even_and_is_all_price():
    outcome = analyse(connect(twice(lambda row: row | {"amount": row["amount"] * 2})), "change", **SUM)
    summary = outcome.value["summary"]
    assert "spread evenly" in outcome.answer
    assert [summary[f"{one}_effect"] for one in ("price", "volume", "mix")] == pytest.approx(
        [summary["change"], 0, 0], abs=1e-6
    )


def test_new_and_vanished_groups_are_marked_here_and_add_up_in_a_typed_query():
    analyst = connect(
        twice(
            lambda row: (
                row | {"product": "nut", "amount": row["amount"] * 2} if row["product"] == "fig" else row
            )
        )
    )
    outcome = analyse(analyst, "change", **SUM, group_by="product")
    assert {one["segment"]: one["status"] for one in records(outcome) if one["status"]} == {
        "nut": "new",
        "fig": "vanished",
    }
    typed = {"metrics": [SUM | {"window": "change"}], "filter": {"time_filter": "2025-06"}}
    for groups in (["product"], ["product", {"grain": "month"}]):
        changes = {row[0]: row[-1] for row in analyst.run(typed | {"group_by": groups}).whole_rows()}
        assert changes == {one["segment"]: one["contribution"] for one in records(outcome)}
    first = analyst.run(typed | {"group_by": "product", "filter": {"time_filter": "2025-05"}})
    assert {row[1] for row in first.rows} == {None}


def test_groups_that_overlap_are_refused():
    request = {"kind": "analysis", "analysis": "change", "metrics": [METRICS[3]], "group_by": "product"}
    assert "would not add up" in connect(shop()).run(request).error.message


def test_a_snapshot_is_compared_at_each_periods_end():
    days = [date(2025, month, day) for month in (4, 5, 6) for day in (1, 15, 30)]
    rows = [
        {"snapshot_date": day, "team": team, "headcount": size + day.month * (team == "ops")}
        for day in days
        for team, size in (("ops", 10), ("dev", 20), ("law", 5))
    ]
    analyst = connect(pa.Table.from_pylist(rows))
    outcome = analyse(analyst, "change", metric="headcount", period="2025-06")
    assert [outcome.value["summary"][key] for key in ("before", "after")] == [40, 41]
    assert analyst.replay(outcome).replay.differences == ()


def test_an_orders_figure_counts_once():
    table = shop(change=lambda row: row | {"order_total": 100 + row["order_id"]})
    june = {
        one["order_id"]: one["order_total"] for one in table.to_pylist() if one["day"] >= date(2025, 6, 1)
    }
    for analysis, value in (
        ("change", lambda one: one.value["summary"]["after"]),
        ("compare", lambda one: one.rows[0][3]),
    ):
        assert value(analyse(connect(table), analysis, metric="order_total")) == sum(june.values())


def test_a_field_that_only_restates_the_period_is_no_cause():
    rows = [
        {
            "date": f"2025-0{month}-{day:02}",
            "sheet": f"s{month}",
            "shop": shop,
            "amount": 10 + 30 * (month == 2 and shop == "b"),
        }
        for month in (1, 2)
        for day in range(1, 29)
        for shop in "abc"
    ]
    request = {
        "kind": "analysis",
        "analysis": "change",
        "metric": "amount",
        "aggregation": "sum",
        "period": "2025-02",
    }
    with askproof.connect({"sales": rows}) as analyst:
        outcome = analyst.run(request)
    assert outcome.value["summary"]["fields_searched"] == 1
    assert outcome.rows[0][:2] == ["shop", "b"]


@pytest.mark.parametrize("lost", [False, True])
def test_a_pair_is_found_in_independent_rows_whether_amounts_or_rows_fell(lost):
    draw, rows = random.Random(3), []
    for month in (1, 2):
        for at in range(1500):
            row = {
                "team": draw.choice("abc"),
                "OverTime": draw.choice(["Yes", "No"]),
                "site": draw.choice("xyz"),
            }
            is_hit = month == 2 and (row["team"], row["OverTime"]) == ("b", "Yes")
            amount = draw.lognormvariate(3, 0.7) * (0.4 if is_hit and not lost else 1)
            if not (is_hit and lost and draw.random() < 0.6):
                rows.append(row | {"day": date(2025, month, 1 + at % (31, 28)[month - 1]), "amount": amount})
    outcome = analyse(connect(pa.Table.from_pylist(rows)), "change", **SUM, period="2025-02")
    assert outcome.rows[0][:2] == ["team / OverTime", "b / Yes"]
