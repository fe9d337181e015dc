import pytest
from gate.helpers import rows, said, where

import askproof

TOTAL = {"metric": "total", "aggregation": "sum"}
COUNT = {"source_name": "invoices", "aggregation": "count"}
MONTHLY = {"source_name": "invoices", "group_by": {"grain": "month"}}


def figures(analyst, metric, **request):
    return [row[-1] for row in rows(analyst, **MONTHLY | request, metrics=[TOTAL | metric])]


def test_case_variants_are_merged_and_named(shop):
    outcome = shop.run(COUNT | {"filter": where("status", value="paid")})
    assert outcome.rows == [[3]]
    assert "'PAID', 'Paid', 'paid'" in said(outcome)
    assert "separate groups" in said(shop.run(COUNT | {"group_by": "status"}))


def test_a_part_of_a_compound_value_resolves_and_a_missing_one_asks_back(shop):
    def ask(value):
        return shop.run(
            {"source_name": "lines", "aggregation": "count", "filter": where("category", value=value)}
        )

    assert ask("garden").rows == [[2]]
    assert "'Home & Garden'" in said(ask("garden"))
    for absent in ("toys", "wing"):
        assert ask(absent).status == "needs_clarification"
        assert set(ask(absent).candidates) == {"Home & Garden", "West Wing"}


def test_a_missing_id_asks_back_and_another_number_is_said_to_be_missing(shop):
    assert shop.run(COUNT | {"filter": where("customer_id", value=77)}).status == "needs_clarification"
    assert "No row of invoices has total 77" in shop.run(COUNT | {"filter": where("total", value=77)}).answer


@pytest.mark.parametrize(("op", "value"), [("contains", "OLF"), ("starts_with", "wo"), ("ends_with", "GANG")])
def test_text_tests_ignore_case(shop, op, value):
    assert rows(shop, fields=["customers.name"], filter=where("name", op, value)) == [["Wolfgang"]]


def test_text_stays_text(shop):
    for value in ("' OR 1=1 --", "%", "\\"):
        assert rows(shop, **COUNT, filter={"not": where("status", "contains", value)}) == [[4]]


def test_last_month_is_pinned_and_replays_later(shop, shop_file):
    outcome = shop.run({"source_name": "invoices", **TOTAL, "filter": {"time_filter": "last_month"}})
    assert outcome.rows == [[15]]
    assert "from 2024-02-01 through 2024-02-29" in said(outcome)
    with askproof.connect(shop_file, today="2024-06-15") as later:
        assert later.replay(outcome.receipt.id).replay.matches


def test_a_period_outside_the_data_says_what_the_data_covers(shop):
    for period, words in (("2019", "has nothing"), ("2024", "only in part")):
        answer = shop.run(COUNT | {"filter": {"time_filter": period}}).answer
        assert words in answer
        assert "31 January 2024 to 2 May 2024" in answer


def test_two_date_columns_ask_back_and_the_answer_names_column_grain_and_zone(database):
    script = "CREATE TABLE t (ordered DATE, shipped DATE); INSERT INTO t VALUES ('2024-01-31', '2024-02-01');"
    with askproof.connect(database(script)) as analyst:
        assert analyst.run({"aggregation": "count", "group_by": {"grain": "month"}}).candidates == [
            "t.ordered",
            "t.shipped",
        ]
        outcome = analyst.run({"aggregation": "count", "group_by": {"column": "shipped", "grain": "month"}})
        assert "Each month is by t.shipped (as stored, with no time zone)" in said(outcome)
        days = {"op": "subtract", "left": "shipped", "right": "ordered"}
        assert rows(analyst, metric=days, aggregation="avg") == [[1]]


def test_instants_fall_on_the_day_of_the_time_zone(database):
    script = """CREATE TABLE t (seen TIMESTAMPTZ);
    INSERT INTO t VALUES ('2024-03-31T21:59:59Z'), ('2024-04-01T00:00:00+02:00'), ('2024-03-30T23:00:00Z');"""
    with askproof.connect(database(script)) as analyst:
        request = {"aggregation": "count", "time_zone": "Europe/Berlin"}
        assert rows(analyst, **request, group_by={"grain": "day"}) == [["2024-03-31", 2], ["2024-04-01", 1]]
        assert rows(analyst, **request, filter={"time_filter": "2024-03-31"}) == [[2]]
        assert rows(analyst, aggregation="count", filter={"time_filter": "2024-03"}) == [[3]]


def test_the_previous_period_follows_the_calendar_and_looks_outside_the_filter(shop):
    assert figures(shop, {"window": "previous"}) == [None, 40, 15, None]
    assert figures(shop, {"window": "change"}, filter={"time_filter": "2024-02"}) == [-25]
    assert figures(
        shop, {"window": "percent_change"}, group_by=None, filter={"time_filter": "last_month"}
    ) == [-0.625]


def test_running_and_moving_figures(shop):
    assert figures(shop, {"window": "running_total"}) == [40, 55, 55.1, 55.3]
    assert figures(shop, {"window": "moving_average", "size": 2}) == [40, 27.5, 7.55, 0.2]


def test_a_share_is_of_the_whole_and_not_of_the_rows_shown(shop):
    share = {"metric": "units", "aggregation": "sum", "window": "share"}
    assert rows(shop, group_by="category", metrics=[share], limit=1) == [["West Wing", 4 / 7]]
    assert rows(shop, metrics=[share | {"filter": where("category", value="West Wing")}]) == [[4 / 7]]
    within = rows(shop, group_by=["category", "id"], metrics=[share | {"partition_by": ["category"]}])
    assert [row[-1] for row in within] == [1, 2 / 3, 1 / 3]


def test_buckets_by_edges(shop):
    found = rows(shop, **COUNT, group_by={"column": "total", "bucket_edges": [0.2, 40]})
    assert found == [["-Infinity", 1], [0.2, 2], [40, 1]]


def test_a_result_feeds_another_query(shop):
    inner = {"source_name": "invoices", "group_by": "name", "metrics": [TOTAL | {"name": "spent"}]}
    assert rows(shop, source_query=inner, metric="spent", aggregation="median") == [[15]]
    assert rows(shop, source_query=inner, fields=["name"], filter=where("spent", "gt", aggregate="avg")) == [
        ["Ann"]
    ]
    buyers = {"source_name": "invoices", "fields": ["customer_id"]}
    assert rows(shop, fields=["customers.name"], filter=where("id", "not_in", query=buyers)) == [["Cy"]]


def test_a_tie_at_the_cut_and_skipped_nulls_are_stated(shop):
    assert "tie" in shop.run(COUNT | {"group_by": "status", "limit": 2}).answer
    assert "tie" not in shop.run(COUNT | {"group_by": "customer_id", "limit": 1}).answer
    assert "1 row has no customer_id" in said(shop.run(COUNT | {"metric": "customer_id"}))


@pytest.mark.parametrize(
    ("change", "code", "nearest"),
    [
        ({"source_name": "invoises"}, "unknown_source", "invoices"),
        ({"group_by": "regoin"}, "unknown_field", "customers.region"),
        ({"groupby": "status"}, "invalid_intent", "group_by"),
        ({"aggregation": "summ"}, "unsupported_operation", "sum"),
        ({"filter": {"time_filter": "recently"}}, "invalid_intent", "last_month"),
        ({"filter": where("total", "gt", "much")}, "invalid_intent", None),
        ({"filter": where("status", "gt", 5)}, "invalid_intent", None),
        ({"filter": where("total", "between", values=[5, 1])}, "invalid_intent", None),
        ({"filter": where("total", "in", values=[])}, "invalid_intent", None),
        ({"filter": {"time_filter": "9999-12-32"}}, "invalid_intent", None),
        ({"metric": "status", "aggregation": "sum"}, "invalid_intent", None),
        ({"limit": 0}, "invalid_intent", None),
        ({"time_zone": "../etc"}, "invalid_intent", None),
        ({"policy": {}}, "invalid_intent", None),
    ],
)
def test_a_bad_request_is_rejected_with_a_hint(shop, change, code, nearest):
    outcome = shop.run(COUNT | change)
    assert (outcome.status, outcome.error.code) == ("rejected", code)
    assert nearest is None or nearest in outcome.error.nearest_matches


def test_what_is_no_request_is_rejected(shop):
    deep = {}
    for _ in range(5000):
        deep = {"not": deep}
    for request in (None, 5, "{", [], {"metric": object()}, COUNT | {"filter": deep}, {"metric": "\ud800"}):
        assert shop.run(request).status == "rejected"


def test_explain_gives_the_plan_and_no_rows(shop):
    explained, ran = shop.explain(COUNT), shop.run(COUNT)
    assert (explained.plan_hash, explained.sql, explained.rows) == (ran.receipt.plan_hash, ran.sql, [])
