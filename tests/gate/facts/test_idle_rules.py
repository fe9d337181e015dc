"""A request skips only the rules that met no fact in an earlier one, which differed in its values alone."""

import pyarrow as pa

import askproof
from askproof.catalog.facts import Facts

SALES = pa.table(
    {
        "region": ["North", "South", "West", "Total"] * 2,
        "team": ["a"] * 4 + ["b"] * 4,
        "amount": [10, 20, 35, 65, 1, 2, 4, 7],
        "age": [30, 41, -999, 25, -999, 52, 38, 44],
    }
)


def total(column, op, value, metric="amount"):
    rule = {"conditions": [{"column": column, "op": op, "value": value}]}
    return {
        "source_name": "sales",
        "metric": metric,
        "aggregation": "sum",
        "filter": rule,
        "apply_facts": True,
    }


def test_a_fact_that_bears_on_one_value_only_is_found_in_any_order():
    requests = [total("region", "neq", "Total"), total("region", "neq", "North")]
    requests += [total("age", "gt", 0), total("age", "gt", -1000), total("amount", "gt", 0, "age")]
    fresh = []
    for request in requests:
        with askproof.connect({"sales": SALES}) as analyst:
            fresh.append(analyst.run(request).to_dict())
    assert [one["rows"] for one in fresh[:2]] == [[[72]], [[61]]]
    for step in (1, -1):
        with askproof.connect({"sales": SALES}) as analyst:
            assert [analyst.run(one).to_dict() for one in requests[::step]] == fresh[::step]


def test_a_fact_that_is_absent_is_not_looked_up_for_other_values(monkeypatch):
    with askproof.connect({"sales": SALES.slice(0, 3)}) as analyst:
        assert analyst.run(total("amount", "gt", 10)).rows == [[55]]
        monkeypatch.setattr(Facts, "missing", None)
        assert analyst.run(total("amount", "gt", 20)).rows == [[35]]
