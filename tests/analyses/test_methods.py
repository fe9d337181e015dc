import random
from collections import Counter
from datetime import date, timedelta
from random import Random

import pyarrow as pa
import pytest
from analyses.worlds import analyse, connect, daily, records, shop

import askproof


def test_a_partial_period_is_compared_like_for_like():
    outcome = analyse(connect(daily([1] * 370)), "compare", metric="amount", period="2025-01")
    assert [row[1:5] for row in outcome.rows] == [
        ["2025-01-01 to 2025-01-04", "2024-12-01 to 2024-12-04", 4, 4],
        ["2025-01-01 to 2025-01-04", "2024-01-01 to 2024-01-04", 4, 4],
    ]


@pytest.mark.parametrize(("hits", "verdict"), [(34, "could be chance"), (70, "more than chance")])
def test_a_gap_in_rates_is_tested(hits, verdict):
    churn = ["Yes"] * 30 + ["No"] * 70 + ["Yes"] * hits + ["No"] * (100 - hits)
    table = pa.table({"plan": ["basic"] * 100 + ["plus"] * 100, "churn": churn})
    answer = analyse(
        connect(table), "compare", metric="churn", group_by="plan", values=["basic", "plus"]
    ).answer
    assert answer.startswith(f"The churn rate is 30% for basic and {hits}% for plus")
    assert verdict in answer


def test_drivers_finds_a_segment_and_nothing_in_noise():
    planted = shop(change=lambda row: row | {"returned": "Yes"} if row["channel"] == "phone" else row)
    first = records(analyse(connect(planted), "drivers", metric="returned"))[0]
    assert (first["dimension"], first["segment"], first["value"]) == ("channel", "phone", 1)
    assert analyse(connect(shop()), "drivers", metric="returned").rows == []


def test_drivers_counts_no_further_a_field_whose_first_rows_have_too_many_values():
    rows = range(8_000)
    table = {
        "shop": [f"shop {at % 200}" for at in rows],
        "buyer": [f"buyer {at % 201}" for at in rows],
        "courier": [f"courier {at % 2 if at < 6_000 else at}" for at in rows],
        "amount": [at % 7 + 50 * (at % 200 == 3) for at in rows],
    }
    outcome = analyse(connect(pa.table(table)), "drivers", metric="amount", aggregation="avg")
    assert (outcome.value["summary"]["fields_searched"], records(outcome)[0]["segment"]) == (1, "shop 3")
    assert ["LIMIT" in one for one in outcome.sql.split(";") if '"buyer"' in one] == [True]


def weekly_pattern(size):
    draw = random.Random(0)
    return [round((300 if at % 7 == 5 else 100) + at + draw.gauss(0, 4), 2) for at in range(size)]


def test_trend_anomalies_and_forecast_allow_for_weekdays():
    values = weekly_pattern(147)
    analyst = connect(daily(values[:140]))
    summary = analyse(analyst, "trend", grain="day").value["summary"]
    assert (summary["direction"], summary["slope"]) == ("up", pytest.approx(1, abs=0.03))
    assert analyse(analyst, "anomalies").rows == []
    forecast = analyse(analyst, "forecast", grain="day", horizon=7)
    assert forecast.rows[0][0] == "2024-05-20"
    assert [row[1] for row in forecast.rows] == pytest.approx(values[140:], rel=0.06)
    values[40] -= 200  # A Saturday that looks like any other day.
    assert [row[0] for row in analyse(connect(daily(values)), "anomalies").rows] == ["2024-02-10"]


def test_cohorts_mark_unfinished_cells():
    visits = [(1, 1, 1), (2, 1, 2), (1, 2, 3), (3, 2, 4), (3, 3, 5), (2, 3, 6)]
    table = pa.Table.from_pylist(
        [{"customer_id": who, "day": date(2025, month, day)} for who, month, day in visits]
    )
    outcome = analyse(connect(table), "cohorts", grain="month")
    assert outcome.rows == [
        ["2025-01-01", 0, 2, 2, 1, True],
        ["2025-01-01", 1, 2, 1, 0.5, True],
        ["2025-01-01", 2, 2, 1, 0.5, False],
        ["2025-02-01", 0, 1, 1, 1, True],
        ["2025-02-01", 1, 1, 1, 1, False],
    ]
    assert [row[1:4] for row in outcome.supporting[1].rows] == [[2, 0, 0], [1, 1, 1], [0, 2, 1]]


def test_a_cohort_keeps_all_the_value_of_a_member_with_two_sign_up_dates():
    table = pa.table(
        {
            "customer_id": [1, 1, 1],
            "signup_date": [date(2025, 1, 2), date(2025, 1, 2), date(2025, 2, 2)],
            "day": [date(2025, 1, 5), date(2025, 3, 5), date(2025, 3, 6)],
            "amount": [1, 20, 300],
        }
    )
    keys = {"time_column": "day", "group_by": "signup_date", "metric": "amount", "grain": "month"}
    cells = records(analyse(connect(table), "cohorts", **keys))
    assert [(one["active"], one["value"]) for one in cells] == [(1, 1), (0, 0), (1, 320)]


def test_cohorts_and_concentration_of_many_customers():
    dice = Random(5)
    sales = [(dice.randrange(30_000), dice.randint(1, 4), dice.randint(1, 90)) for _ in range(60_000)]
    records_ = [
        {"customer_id": who, "day": date(2025, month, 9), "amount": paid} for who, month, paid in sales
    ]
    analyst = connect(pa.Table.from_pylist([*records_, records_[0] | {"customer_id": None}]))
    first = {who: month for who, month, _ in sorted(sales, key=lambda sale: -sale[1])}
    cohorts = records(analyse(analyst, "cohorts", grain="month", metric="amount"))
    assert len(cohorts) == 10
    for cell in cohorts:
        start = cell["cohort"].month
        ours = [one for one in sales if first[one[0]] == start and one[1] == start + cell["periods_since"]]
        assert (cell["active"], cell["value"]) == (len({one[0] for one in ours}), sum(one[2] for one in ours))
    totals = Counter()
    for who, _, paid in sales:
        totals[who] += paid
    ranked = analyse(analyst, "concentration", metric="amount", group_by="customer_id")
    who, most = max(totals.items(), key=lambda one: (one[1], -one[0]))
    assert ranked.rows[0][:4] == [1, str(who), most, most / totals.total()]
    last = analyst.result(ranked.result_id, offset=len(totals) - 1).rows
    assert [row[0::4] for row in last] == [[len(totals), 1]]
    assert analyst.replay(ranked.receipt).status == "ok"


def test_concentration_basket_and_overview():
    lines = [
        (1, "tea", 70),
        (1, "jam", 10),
        (2, "tea", 5),
        (2, "jam", 5),
        (3, "oil", 5),
        (3, "oil", 5),
        (4, None, 0),
    ]
    analyst = connect(
        pa.Table.from_pylist(
            [dict(zip(("order_id", "product", "amount"), one, strict=True)) for one in lines]
        )
    )
    top = analyse(analyst, "concentration", metric="amount", group_by="product", limit=1)
    assert top.answer.startswith("The top 1 of 3 products hold 75% of amount (75 of 100).")
    assert analyse(analyst, "basket").rows == [["jam", "tea", 2, 2 / 3, 1, 1.5]]
    overview = analyse(analyst, "overview")
    assert [one["missing"] for one in records(overview)] == [0, 1, 0]
    assert overview.supporting[1].rows[0][2:5] == [7, 3, 1]


def test_regression_takes_categories_and_flags():
    analyst = connect(
        shop(
            change=lambda row: (
                row
                | {
                    "quantity": 1
                    + 5 * (row["channel"] == "web")
                    + (row["returned"] == "Yes")
                    + row["order_id"] % 2
                }
            )
        )
    )
    binding = {"source": "sales", "parameters": ["x", "y"], "fields": [["channel", "returned"], "quantity"]}
    outcome = analyst.compute("regression", "multiple", bindings=[binding])
    assert outcome.status == "ok", outcome.error
    assert max(map(abs, outcome.value["coefficients"][1:])) == pytest.approx(5, abs=0.2)
    assert outcome.value["coefficients"][-1] == pytest.approx(1, abs=0.2)
    assert analyst.replay(outcome).replay.matches


def test_a_column_of_years_serves_as_the_date():
    rows = [
        {"Year": year, "Country": name, "Exports": year - 2000}
        for year in range(2010, 2026)
        for name in ("Peru", "Chad")
    ]
    analyst = connect(pa.Table.from_pylist(rows))
    assert analyse(analyst, "compare", metric="Exports", period="2020").rows[0][1:6] == [
        "2020",
        "2019",
        40,
        38,
        2,
    ]
    assert analyse(analyst, "trend", metric="Exports").value["summary"]["slope"] == 2


def test_giant_rows_on_random_days_are_no_anomalies():
    draw = random.Random(1)
    days = [date(2024, 1, 1) + timedelta(draw.randrange(500)) for _ in range(1500)]
    table = pa.table({"day": days, "amount": [draw.paretovariate(1) for _ in days]})
    assert analyse(connect(table), "anomalies", metric="amount", grain="day").rows == []


def test_a_field_named_for_its_table_is_the_main_figure():
    days = [date(2024, 1, 1) + timedelta(at) for at in range(60)]
    with askproof.connect(
        {"daily_births": pa.table({"date": days, "births": [90 + at for at in range(60)]})}
    ) as analyst:
        assert analyse(analyst, "trend", grain="day").rows[0][1] == 90


def test_an_overview_gives_revenue_and_says_that_it_holds_cancelled_rows(tmp_path):
    lines = (f"{at},{'cancelled' if at < 3 else 'paid'},{at},10\n" for at in range(1, 13))
    path = tmp_path / "orders.csv"
    path.write_text("order_id,status,quantity,unit_price\n" + "".join(lines), encoding="utf-8")
    with askproof.connect(path) as analyst:
        outcome = analyst.ask("overview")
        assert "revenue (cancelled rows included) 780;" in outcome.answer
        assert "may bring no revenue. They are counted here." in outcome.answer
        assert outcome.supporting[2].rows[0] == ["orders", "revenue (cancelled rows included)", 780]
        assert analyst.replay(outcome.receipt).status == "ok"
        assert "revenue 750;" in analyst.ask("overview, leaving status 'cancelled' out of revenue").answer


@pytest.mark.parametrize(
    ("field", "marked", "other", "called"),
    [
        ("status", "Voided", "Paid", "voided"),
        ("is_cancelled", "Y", "N", "cancelled"),
        ("is_cancelled", "true", "false", "cancelled"),
        ("is_cancelled", "1", "0", "cancelled"),
        ("is_cancelled", "-1", "0", "cancelled"),
        ("is_cancelled", "oui", "non", "cancelled"),
    ],
)
def test_an_overview_calls_doubted_rows_by_their_status_and_never_by_a_yes(
    field, marked, other, called, tmp_path
):
    lines = (f"{at},{marked if at < 3 else other},{at},10\n" for at in range(1, 13))
    path = tmp_path / "orders.csv"
    path.write_text(f"order_id,{field},quantity,unit_price\n" + "".join(lines), encoding="utf-8")
    with askproof.connect(path) as analyst:
        assert f"revenue ({called} rows included) 780;" in analyst.ask("overview").answer


def test_an_overview_counts_a_wide_table_and_not_its_long_form(tmp_path):
    lines = (f"M{at},{'ab'[at % 2]},£{at},£{2 * at}\n" for at in range(1, 13))
    path = tmp_path / "members.csv"
    path.write_text("member_no,tier,spend_2023,spend_2024\n" + "".join(lines), encoding="utf-8")
    with askproof.connect(path) as analyst:
        assert analyse(analyst, "overview").answer.startswith("There are 12 members, with 4 fields.")
        top = analyse(analyst, "concentration", metric="spend", group_by="member_no").answer
    assert top.startswith("The top 3 of 12 members hold 42.3% of spend (£99 of £234).")


@pytest.mark.parametrize("metric", [{"metric": "revenue"}, {"metric": "unit_price", "aggregation": "avg"}])
def test_an_anomaly_that_one_row_makes_names_that_row(metric):
    draw = random.Random(2)
    days = [date(2024, 1, 1) + timedelta(at % 100) for at in range(1000)]
    amounts = [draw.uniform(1, 9) for _ in days]

    def with_added(*more):
        table = pa.table({"day": days + [date(2024, 2, 6)] * len(more), "unit_price": [*amounts, *more]})
        table = table.append_column("quantity", pa.array([1] * len(table)))
        return analyse(connect(table), "anomalies", grain="day", **metric)

    one, many = with_added(500.0), with_added(*[50.0] * 10)
    assert one.rows[0][0] == many.rows[0][0] == "2024-02-06"
    assert "but for one row of 500" in one.answer and "one row" not in many.answer
