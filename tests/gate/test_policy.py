import json

import pytest
from gate.helpers import rows, sqlite_file, where

import askproof

EAST = {"row_filters": {"customers": where("region", value="east")}}
NO_SECRET = {"allowed_fields": {"customers": ["id", "name", "region"]}}
COUNT = {"source_name": "invoices", "aggregation": "count"}


@pytest.mark.parametrize(
    "use",
    [
        lambda name: {"metric": name, "aggregation": "max"},
        lambda name: {"source_name": None, "metric": name, "aggregation": "max"},
        lambda name: {"group_by": name},
        lambda name: {"group_by": f"customers.{name}"},
        lambda name: {"group_by": f"customer_id.{name}"},
        lambda name: {"filter": {"not": where(name, "is_null")}},
        lambda name: {"filter": where("status", other_column=name)},
        lambda name: {"filter": {"has": [{"source": "customers", "filter": where(name, "is_null")}]}},
        lambda name: {"filter": where("status", "in", query={"source_name": "customers", "fields": [name]})},
        lambda name: {"aggregation": None, "fields": ["id"], "order_by": [{"column": name}]},
    ],
)
def test_a_hidden_field_is_denied_like_one_that_does_not_exist(shop_file, use):
    with askproof.connect(shop_file, policy=NO_SECRET) as analyst:
        hidden, absent = (analyst.run(COUNT | use(name)).error for name in ("secret", "secrex"))
    assert hidden.code == absent.code == "policy_denied_field"
    assert hidden.message.replace("secret", "secrex") == absent.message
    assert "secret" not in str(hidden.nearest_matches + absent.nearest_matches)


def test_listings_show_only_what_is_allowed(shop_file):
    with askproof.connect(shop_file, policy=NO_SECRET) as analyst:
        listed = json.dumps([analyst.sources().to_dict(), analyst.run({"fields": ["customers.*"]}).to_dict()])
        assert "Wolfgang" in listed
        assert not any(word in listed for word in ("secret", "MARK", "everything"))
        assert (
            analyst.run({"source_name": "everything", "fields": ["*"]}).error.code == "policy_denied_source"
        )


def test_a_hidden_source_is_denied_like_one_that_does_not_exist(shop_file):
    with askproof.connect(shop_file, policy={"allowed_sources": ["invoices"]}) as analyst:
        for name in ("customers", "nothing"):
            assert analyst.run(COUNT | {"source_name": name}).error.code == "policy_denied_source"
            assert analyst.run(COUNT | {"group_by": f"{name}.region"}).error.code == "policy_denied_source"
        assert "customers" not in json.dumps(analyst.sources().to_dict())


def test_a_join_needs_its_keys(shop_file):
    with askproof.connect(shop_file, policy={"allowed_fields": {"customers": ["region"]}}) as analyst:
        assert analyst.run(COUNT | {"group_by": "customers.region"}).error.code == "policy_denied_field"


def test_a_metric_is_hidden_with_any_field_of_its_definition(shop_file, tmp_path):
    metric = {"source": "invoices", "expression": "sum(total)", "filter": "customers.secret IS NOT NULL"}
    (config := tmp_path / "askproof.yaml").write_text(json.dumps({"metrics": {"known_total": metric}}))
    with askproof.connect(shop_file, config=config) as analyst:
        assert rows(analyst, metric="known_total") == [[55.2]]
        limited = analyst.narrowed(NO_SECRET, caller="guest")
        assert limited.run({"metric": "known_total"}).error.code == "policy_denied_field"
        assert "known_total" not in json.dumps(limited.sources().to_dict())


def test_row_filters_carry_down_and_hide_orphans(shop_file):
    with askproof.connect(shop_file, policy=EAST | {"allowed_sources": ["invoices", "lines"]}) as analyst:
        assert rows(analyst, source_name="invoices", fields=["id"]) == [[1], [4]]
        assert rows(analyst, metric="units", aggregation="sum") == [[3]]


def test_row_filters_cannot_be_escaped(shop_file):
    everyone = {"or": [where("id", "is_null"), where("id", "is_not_null")]}
    with askproof.connect(shop_file, policy=EAST) as analyst:
        assert rows(analyst, source_name="customers", fields=["name"], filter=everyone) == [["Ann"], ["Cy"]]
        assert rows(analyst, source_query={"fields": ["lines.units"]}, metric="units", aggregation="max") == [
            [2]
        ]
        assert rows(analyst, fields=["units"], filter=where("units", aggregate="max")) == [[2]]
        hinted = analyst.run(COUNT | {"filter": where("name", value="Wolfgan")})
        assert hinted.candidates == ["Ann", "Cy"]
        assert "2024-02-29" not in analyst.run(COUNT | {"filter": {"time_filter": "2020"}}).answer


def test_row_filters_match_exactly(shop_file):
    with askproof.connect(
        shop_file, policy={"row_filters": {"invoices": where("status", value="paid")}}
    ) as analyst:
        assert rows(analyst, **COUNT) == [[1]]


def test_a_hidden_rows_cell_is_in_no_message(tmp_path):
    script = "CREATE TABLE t (g TEXT, n INT); INSERT INTO t VALUES ('a', 1), ('a', 2), ('b', 'MARK');"
    policy = {"row_filters": {"t": where("g", value="a")}}
    with askproof.connect(sqlite_file(tmp_path / "t.db", script), policy=policy) as analyst:
        outcomes = [analyst.run({"metric": "n", "aggregation": "sum"}), analyst.sources()]
    assert "MARK" not in json.dumps([one.to_dict() for one in outcomes])


@pytest.mark.parametrize(
    "policy",
    [
        {"row_filter": {}},
        {"row_filters": {"custmers": where("region", value="east")}},
        {"row_filters": {"customers": where("regoin", value="east")}},
        {"row_filters": {"customers": {}}},
        {"allowed_fields": {"custmers": ["id"]}},
        {"allowed_sources": "customers"},
    ],
)
def test_a_slip_in_the_policy_is_an_error_and_not_a_free_pass(shop_file, policy):
    with pytest.raises(askproof.ConfigError):
        askproof.connect(shop_file, policy=policy)


def test_a_second_policy_only_narrows(shop_file):
    wider = {"row_filters": {"Customers": where("region", value="west")}, "max_rows": 10**6}
    with askproof.connect(shop_file, policy=EAST | NO_SECRET) as analyst:
        other = analyst.narrowed(wider | {"allowed_fields": {"customers": ["name", "secret"]}}, caller="b")
        outcome = other.run({"source_name": "customers", "fields": ["*"]})
    assert ([column.name for column in outcome.columns], outcome.rows) == (["name"], [])


def test_a_timeout_stops_the_engine_and_the_next_query_works(database):
    script = """CREATE VIEW endless AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n FROM up) SELECT n FROM up;
    CREATE TABLE small (n INTEGER);"""
    with askproof.connect(database(script), policy={"timeout_seconds": 1}) as analyst:
        assert analyst.run({"source_name": "endless", "aggregation": "count"}).error.code == "timeout"
        assert rows(analyst, source_name="small", aggregation="count") == [[0]]
