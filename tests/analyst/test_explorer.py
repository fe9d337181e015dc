"""Changing a query's parts, and the rows behind its groups."""

import pytest

import askproof
from askproof.analyst.request_parts import Change, changed, parts_of
from askproof.spec.requests import QueryRequest, as_dict

REVENUE = {"source_name": "orders", "metric": "revenue"}


@pytest.fixture(scope="module")
def shop():
    with askproof.connect(demo=True) as analyst:
        yield analyst


@pytest.mark.parametrize(
    "group_by",
    [
        None,
        "customers.region",
        [{"grain": "week"}, "channel"],
        {"column": "order_date", "grain": "quarter"},
        {"column": "order_date", "part": "weekday"},
        {"column": "unit_price", "bucket_size": 12.5},
        {"column": "unit_price", "bucket_edges": [10, 50]},
        ["customers.segment", {"column": "customers.id", "hidden": True}],
    ],
)
def test_the_rows_behind_a_figure_add_up_to_it(shop, group_by):
    outcome = shop.run(REVENUE | {"group_by": group_by, "filter": {"time_filter": {"start": "2025-02-12"}}})
    whole = outcome.whole_rows()
    for row in {0, len(whole) // 2, len(whole) - 1}:
        rows = shop.run(shop.explorer.rows_behind(outcome, row)).to_arrow().to_pylist()
        assert sum(one["quantity"] * one["unit_price"] for one in rows) == whole[row][-1]


@pytest.mark.parametrize(
    "question", ["top 5 customers by revenue in 2025", "number of orders by month in the North"]
)
def test_every_choice_that_is_offered_runs_and_changes_only_its_part(shop, question):
    outcome = shop.ask(question)
    request, columns = QueryRequest.model_validate(outcome.request), [one.name for one in outcome.columns]
    choices = [
        one.change
        for kind in ("measure", "grouping", "period")
        for one in shop.explorer.choices(request, kind)
    ]
    assert len(choices) > 20
    for change in (*choices, Change(kind="grouping"), Change(kind="period")):
        after = changed(request, columns, change)
        assert shop.explain(as_dict(after)).status == "ok", change
        others = [[part for part in parts_of(one) if part.kind != change.kind] for one in (request, after)]
        assert others[0] == others[1]
        assert change.kind == "grouping" or shop.explorer.question_for(after), change
