from gate.helpers import rows, said, sqlite_file, where

import askproof

TOTAL = {"metric": "invoices.total", "aggregation": "sum"}
FLIGHTS = """
CREATE TABLE airports (id INTEGER PRIMARY KEY, city TEXT);
CREATE TABLE flights (origin INTEGER REFERENCES airports (id), target INTEGER REFERENCES airports (id), seats INTEGER);
INSERT INTO airports VALUES (1, 'Oslo'), (2, 'Rome');
INSERT INTO flights VALUES (1, 2, 100), (1, 2, 50), (2, 1, 7);
"""


def test_a_parents_amount_is_not_multiplied_by_its_lines(shop):
    assert rows(shop, source_name="lines", metrics=[TOTAL, {"aggregation": "count"}]) == [[55, 3]]


def test_a_parent_counts_once_in_each_of_its_childrens_groups(shop):
    found = rows(shop, source_name="invoices", group_by="category", **TOTAL)
    assert found == [["Home & Garden", 40], ["West Wing", 15], [None, 0.3]]


def test_two_fact_tables_do_not_multiply_each_other(shop):
    refunds = {"name": "back", "metric": "refunds.amount", "aggregation": "sum"}
    net = {"formula": {"op": "subtract", "left": "billed", "right": "back"}}
    found = rows(
        shop, source_name="invoices", group_by="name", metrics=[TOTAL | {"name": "billed"}, refunds, net]
    )
    assert found == [["Ann", 40.2, 7, 33.2], ["Wolfgang", 15, None, 15], [None, 0.1, None, 0.1]]


def test_each_fact_table_is_cut_by_its_own_date(shop):
    metrics = [TOTAL, {"metric": "refunds.amount", "aggregation": "sum"}]
    assert rows(shop, source_name="invoices", metrics=metrics, filter={"time_filter": "2024-02"}) == [[15, 5]]


def test_one_facts_field_cannot_group_another(shop):
    outcome = shop.run(
        {"source_name": "invoices", "metric": "amount", "aggregation": "sum", "group_by": "status"}
    )
    assert outcome.status == "rejected"


def test_childless_parents_count_zero(shop):
    found = rows(shop, source_name="customers", metric="invoices.*", aggregation="count", group_by="name")
    assert found == [["Ann", 2], ["Wolfgang", 1], [None, 1], ["Cy", 0]]


def test_has_and_has_no_reach_grandchildren(shop):
    related = [{"source": "lines", "filter": where("units", "gte", 2)}]
    assert rows(shop, source_name="customers", fields=["name"], filter={"has": related}) == [
        ["Ann"],
        ["Wolfgang"],
    ]
    assert rows(shop, source_name="customers", fields=["name"], filter={"has_no": related}) == [["Cy"]]


def test_two_paths_ask_back_unless_one_is_named(database):
    request = {"source_name": "flights", "metric": "seats", "aggregation": "sum", "group_by": "city"}
    with askproof.connect(database(FLIGHTS)) as analyst:
        asked = analyst.run(request)
        assert (asked.status, asked.candidates) == (
            "needs_clarification",
            ["flights.origin", "flights.target"],
        )
        assert rows(analyst, **request, via=["flights.target"]) == [["Rome", 150], ["Oslo", 7]]
        both = rows(analyst, **request | {"group_by": ["origin.city", "target.city"]})
        assert both == [["Oslo", "Rome", 150], ["Rome", "Oslo", 7]]


def test_a_table_joins_itself_through_a_named_key(tmp_path):
    script = """CREATE TABLE staff (id INTEGER PRIMARY KEY, name TEXT, boss INTEGER REFERENCES staff, pay INTEGER);
    INSERT INTO staff VALUES (1, 'Top', NULL, 100), (2, 'A', 1, 10), (3, 'B', 1, 20);"""
    with askproof.connect(sqlite_file(tmp_path / "staff.db", script)) as analyst:
        assert rows(analyst, metric="pay", aggregation="sum", group_by="boss.name") == [
            [None, 100],
            ["Top", 30],
        ]
        assert rows(analyst, metric="boss.pay", aggregation="sum") == [[100]]


def test_a_composite_key_joins_on_all_its_columns(database):
    script = """CREATE TABLE plans (shop INTEGER, month INTEGER, goal TEXT, PRIMARY KEY (shop, month));
    CREATE TABLE sold (shop INTEGER, month INTEGER, n INTEGER,
        FOREIGN KEY (shop, month) REFERENCES plans (shop, month));
    INSERT INTO plans VALUES (1, 1, 'low'), (1, 2, 'high'); INSERT INTO sold VALUES (1, 1, 3), (1, NULL, 4);"""
    with askproof.connect(database(script)) as analyst:
        assert rows(analyst, metric="n", aggregation="sum", group_by="goal") == [[None, 4], ["low", 3]]
        assert rows(analyst, fields=["goal"], filter={"has_no": [{"source": "sold"}]}) == [["high"]]


def test_files_are_related_only_where_the_data_bears_it_out():
    orders = [{"customer_id": key, "amount": 10} for key in (1, 1, 2, 9)]
    request = {"source_name": "orders", "metric": "amount", "aggregation": "sum", "group_by": "city"}

    def run(*ids):
        with askproof.connect(
            {"orders": orders, "customers": [{"id": one, "city": f"c{one}"} for one in ids]}
        ) as db:
            return db.run(request)

    assert run(1, 2).rows == [["c1", 20], ["c2", 10], [None, 10]]
    assert "inferred" in said(run(1, 2))
    assert run(1, 2, 2).status == run(5, 6).status == "rejected"


def test_a_declared_parent_with_duplicate_keys_is_an_error(tmp_path):
    script = """CREATE TABLE kinds (code TEXT, name TEXT);
    CREATE TABLE items (kind TEXT REFERENCES kinds (code), n INT);
    INSERT INTO kinds VALUES ('a', 'x'), ('a', 'y'); INSERT INTO items VALUES ('a', 1);"""
    with askproof.connect(sqlite_file(tmp_path / "items.db", script)) as analyst:
        outcome = analyst.run({"metric": "n", "aggregation": "sum", "group_by": "name"})
    assert "twice" in outcome.error.message


def test_a_file_joins_a_database(shop_file, tmp_path):
    (visits := tmp_path / "visits.csv").write_text("customer_id,minutes\n1,5\n1,6\n2,7\n")
    with askproof.connect(shop_file, visits) as analyst:
        assert rows(analyst, metric="minutes", aggregation="sum", group_by="region") == [
            ["east", 11],
            ["west", 7],
        ]


def test_a_tally_by_a_parents_field_counts_the_rows_asked_about():
    tables = {
        "customers": [{"id": 1, "region": "West"}, {"id": 2, "region": "East"}],
        "orders": [{"id": at, "customer_id": 1 + at // 4} for at in range(1, 5)],
    }
    west = {"when": {"conditions": [{"column": "customers.region", "value": "West"}]}, "then": 1}
    with askproof.connect(tables) as analyst:
        outcome = analyst.run({"source_name": "orders", "metric": {"case": [west]}, "aggregation": "sum"})
    assert outcome.rows == [[3]]
