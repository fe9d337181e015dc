"""Which sources a row filter reaches, and what the owner is told of the others."""

import json
import re

import pyarrow as pa
import pytest
from gate.helpers import rows, sqlite_file, where

import askproof

EAST = {"row_filters": {"customers": where("region", value="east")}}
CUSTOMERS = [{"id": 1, "region": "east"}, {"id": 2, "region": "west"}]
TOTAL = {"source_name": "orders", "metric": "n", "aggregation": "sum"}
DECLARED = "relationships: [{from: orders.buyer_id, to: customers.id}]"


def orders(field="buyer_id", keys=(1, 2, 3, None)):
    return [{field: key, "n": 10**at} for at, key in enumerate(keys)]


@pytest.fixture
def config(tmp_path):
    def write(text):
        (tmp_path / "askproof.yaml").write_text(text)
        return tmp_path / "askproof.yaml"

    return write


def names(analyst):
    return {one.name for one in analyst.sources().sources}


@pytest.mark.parametrize("field", ["customer_id", "cust_id", "buyer_id"])
def test_an_undeclared_child_is_denied_and_either_suggested_line_settles_it(field, config, caplog):
    data = {"customers": CUSTOMERS, "orders": orders(field)}
    with askproof.connect(data, policy=EAST) as analyst:
        assert analyst.run(TOTAL).error.code == "policy_denied_source"
    link, _, whole = re.findall("`(.*?)`", caplog.text)
    for text, total in ((f"relationships:\n{link}", 1), (f"policy:\n  {whole}", 1111)):
        caplog.clear()
        with askproof.connect(
            data,
            config=config(
                f"{text}\n" + "policy:\n" * (total == 1) + f"  row_filters: {json.dumps(EAST['row_filters'])}"
            ),
        ) as analyst:
            assert rows(analyst, **TOTAL) == [[total]]
        assert not caplog.text


@pytest.mark.parametrize("repeated", [{"id": 1, "region": "west"}, {"id": 2, "region": "west"}])
def test_a_hidden_duplicate_key_changes_nothing(config, repeated):
    data = {"customers": [*CUSTOMERS, repeated], "orders": orders()}
    with askproof.connect(data, config=config(DECLARED), policy=EAST) as analyst:
        assert rows(analyst, **TOTAL, group_by="region") == [["east", 1]]


def test_a_hidden_duplicate_key_changes_nothing_on_a_server(remote, config):
    data = {"customers": [*CUSTOMERS, {"id": 1, "region": "west"}], "orders": orders()}
    url = remote.load({name: pa.Table.from_pylist(table) for name, table in data.items()})
    with askproof.connect(url, config=config(DECLARED), policy=EAST) as analyst:
        outcome = analyst.run(TOTAL | {"group_by": "region"})
        assert outcome.rows == [["east", 1]] and "east" not in outcome.sql
        assert analyst.narrowed({"max_rows": 5}, caller="t").run(TOTAL).rows == [[1]]


def test_keys_that_are_spelt_apart_hide_the_rows_and_the_owner_is_told(config, caplog):
    data = {"customers": CUSTOMERS, "orders": pa.Table.from_pylist(orders(keys=("001", "002")))}
    with askproof.connect(data, config=config(DECLARED), policy=EAST) as analyst:
        assert rows(analyst, **TOTAL) == [[None]]
    assert "001 and 1" in caplog.text


def test_a_tenant_with_no_records_is_not_told_that_the_definitions_are_wrong(config):
    data = {"customers": CUSTOMERS, "orders": orders(keys=(2, 2))}
    with askproof.connect(data, config=config(DECLARED), policy=EAST) as analyst:
        assert rows(analyst, source_name="orders", aggregation="count") == [[0]]
        assert analyst.run(TOTAL).error.code == "unknown_field"


def test_a_parent_shows_only_the_rows_that_visible_rows_point_at(shop_file):
    with askproof.connect(
        shop_file, policy={"row_filters": {"invoices": where("status", value="open")}}
    ) as analyst:
        assert names(analyst) == {"customers", "invoices", "lines"}
        assert rows(analyst, source_name="customers", fields=["name"]) == [["Ann"]]
        # A filter of its own must not turn the parent into a source that shows more.
        assert rows(analyst.narrowed(EAST, caller="t"), source_name="customers", fields=["name"]) == [["Ann"]]


def test_a_second_policy_cannot_undo_the_first(shop_file):
    wider = {"unfiltered_sources": ["invoices", "everything"], "allowed_sources": ["invoices", "everything"]}
    with askproof.connect(shop_file, policy=EAST) as analyst:
        tenant = analyst.narrowed(wider, caller="t")
        assert names(tenant) == {"invoices"}
        assert rows(tenant, source_name="invoices", fields=["id"]) == [[1], [4]]
    with askproof.connect(shop_file, policy={"allowed_fields": {"customers": ["id"]}}) as analyst:
        assert names(analyst.narrowed(wider, caller="t")) == {"invoices"}


def test_the_owners_unfiltered_sources_serve_a_tenant_unless_its_filter_reaches_them(config):
    data = {"customers": CUSTOMERS, "orders": orders(), "calendar": [{"day": 1}]}
    with askproof.connect(
        data, config=config(DECLARED), policy={"unfiltered_sources": ["calendar", "orders"]}
    ) as owner:
        tenant = owner.narrowed(EAST, caller="t")
        assert (names(tenant), rows(tenant, **TOTAL)) == (set(data), [[1]])


def test_a_receipts_relationships_reach_no_source(config):
    data = {"customers": CUSTOMERS, "orders": orders()}
    with askproof.connect(data, config=config(DECLARED)) as owner:
        receipt = owner.run(TOTAL | {"group_by": "region"}).receipt
    with askproof.connect(data, policy=EAST) as tenant:
        assert tenant.replay(receipt).error.code == "policy_denied_source"


def test_a_filter_may_join_only_by_a_declared_relationship(config):
    policy = {"row_filters": {"orders": where("customers.region", value="east")}}
    with pytest.raises(askproof.ConfigError, match="Declare that"):
        askproof.connect({"customers": CUSTOMERS, "orders": orders("customer_id", (1, 2, 2))}, policy=policy)
    with askproof.connect(
        {"customers": CUSTOMERS, "orders": orders()}, config=config(DECLARED), policy=policy
    ) as analyst:
        assert rows(analyst, **TOTAL) == [[1]]


def test_a_filter_on_a_period_is_applied(shop_file):
    policy = {"row_filters": {"invoices": {"time_filter": "February 2024"}}}
    with askproof.connect(shop_file, policy=policy) as analyst:
        assert rows(analyst, source_name="invoices", fields=["id"]) == [[2]]


@pytest.mark.parametrize("policy", [EAST, {"allowed_fields": {"customers": ["id"]}}])
def test_full_text_tables_and_their_shadows_are_denied_like_views(tmp_path, policy):
    script = """CREATE TABLE customers (id INTEGER PRIMARY KEY, region TEXT); INSERT INTO customers VALUES (1, 'west');
    CREATE VIRTUAL TABLE lookup USING fts5 (region); INSERT INTO lookup SELECT region FROM customers;"""
    with askproof.connect(sqlite_file(tmp_path / "t.db", script), policy=policy) as analyst:
        assert names(analyst) == {"customers"}
        for table in ("lookup", "lookup_content", "lookup('west')"):
            assert analyst.run({"kind": "sql", "sql": f"SELECT * FROM {table}"}).status == "rejected"


def test_a_hidden_cell_is_cause_for_no_note(tmp_path):
    script = """CREATE TABLE t (g TEXT, n INT, day TEXT);
    INSERT INTO t VALUES ('a', 1, '2025-01-02'), ('b', 'N/A', '2025/01/31');"""
    requests = [{"fields": ["n", "day"]}, {"kind": "sql", "sql": "SELECT sum(n) FROM t WHERE day > '2025'"}]
    with askproof.connect(sqlite_file(tmp_path / "t.db", script)) as owner:
        for group in "ab":
            tenant = owner.narrowed({"row_filters": {"t": where("g", value=group)}}, caller=group)
            notes = " ".join(line for one in requests for line in tenant.run(one).assumptions)
            assert ("N/A" in notes) == ("YYYY" in notes) == (group == "b")


def test_a_derived_field_shows_no_hidden_field(config):
    text = """
sources: {customers: {fields: {loud: {expression: "coalesce(region, 'none')"}}}}
policy: {allowed_fields: {customers: [id]}}"""
    with askproof.connect({"customers": CUSTOMERS}, config=config(text)) as analyst:
        outcomes = [analyst.sources(), analyst.run({"fields": ["*"]}), analyst.run({"fields": ["loud"]})]
    assert not re.search("east|region", json.dumps([one.to_dict() for one in outcomes]), re.I)


def test_a_taught_relationship_reaches_no_source():
    lesson = {"relationships": [{"from": "orders.buyer_id", "to": "customers.id"}]}
    analyst = askproof.connect({"customers": CUSTOMERS, "orders": orders()}, policy=EAST)
    with analyst, pytest.raises(askproof.AskproofError, match="allows no source"):
        analyst.taught([{"clause": "orders belong to customers", "definitions": lesson}])


def test_check_tells_no_count_of_rows_that_wait_for_approval():
    with askproof.connect({"t": [{"n": n, "k": 1} for n in range(137)]}) as analyst:
        for statement in (
            "SELECT sum(a.n) FROM t a JOIN t b ON a.k = b.k",
            "SELECT count(*) FROM t a, t b",
            "SELECT count(*) + 1 FROM t",
            "SELECT n FROM t",
        ):
            outcome = analyst.check("how many rows are in t", statement, "There are 5.")
            assert not outcome.rows and not re.search(r"\b13[78]\b", json.dumps(outcome.to_dict())), statement
