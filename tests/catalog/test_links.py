import re
import sqlite3
from contextlib import closing

import pytest

import askproof
from askproof.engines.remote.engine import Cursor
from askproof.engines.runner import Runner
from benchmarks.links import verdicts


def table(header, *rows):
    return [dict(zip(header.split(","), row, strict=True)) for row in rows]


def links(tables):
    return {
        f"{source.name}.{'+'.join(link.fields)} > {link.parent}.{'+'.join(link.parent_fields)}": link.origin
        for source in askproof.connect(tables).sources().sources
        for link in source.relationships
    }


CUSTOMERS = table("id,name,region", (1, "Ann", "West"), (2, "Bo", "East"), (3, "Cy", "East"))
BY_REGION = {"source_name": "orders", "metric": "amount", "aggregation": "sum", "group_by": "region"}


def orders(column):
    return table(f"order_no,{column},amount", (71, 1, 50), (72, 2, 700), (73, 3, 20), (74, 1, 100))


@pytest.mark.parametrize(
    ("child", "parent"),
    [
        ("raw_orders", "raw_customers"),
        ("fct_orders", "dim_customer"),
        ("acme_eu_orders", "acme_eu_customers"),
    ],
)
def test_a_prefix_hides_no_link(child, parent):
    assert links({child: orders("customer_id"), parent: CUSTOMERS}) == {
        f"{child}.customer_id > {parent}.id": "inferred"
    }


@pytest.mark.parametrize("column", ["user_id", "buyer_id", "cust_no", "placedByID"])
def test_small_numbers_under_another_name_are_only_suggested(column):
    found = links({"orders": orders(column), "customers": CUSTOMERS})
    assert found[f"orders.{column} > customers.id"] == "suggested"
    assert "inferred" not in found.values()


def test_a_kindred_name_chooses_among_parents_that_all_fit():
    shippers = table("shipperID,company", (1, "Fast"), (2, "Slow"), (3, "Far"))
    found = links({"orders": orders("shipVia"), "customers": CUSTOMERS, "shippers": shippers})
    assert found == {"orders.shipVia > shippers.shipperID": "suggested"}


def test_a_quantity_is_no_link():
    assert links({"orders": orders("quantity"), "customers": CUSTOMERS}) == {}


def test_a_question_that_needs_a_suggested_link_asks_once():
    tables = {"orders": orders("buyer_id"), "customers": CUSTOMERS}
    chat = askproof.connect(tables).chat()
    assert chat.ask("total amount").rows == [[870]]
    (candidate,) = chat.ask("total amount by region").candidates
    assert candidate == "total amount by region, linking orders to customers by buyer_id = id"
    assert chat.ask("yes").rows == [["East", 720], ["West", 150]]
    assert chat.ask("how many orders by region").status == "ok"
    alone = askproof.connect(tables).ask(candidate)
    assert askproof.connect(tables).replay(alone).replay.matches


def test_a_typed_request_follows_a_suggested_link_with_a_caution():
    outcome = askproof.connect({"orders": orders("buyer_id"), "customers": CUSTOMERS}).run(BY_REGION)
    assert sorted(outcome.rows) == [["East", 720], ["West", 150]]
    assert "only its values suggest it" in outcome.answer


def test_a_typed_request_names_one_of_two_suggested_roles():
    deals = table("no,buyer_id,seller_id,amount", (71, 1, 2, 5), (72, 1, 3, 7), (73, 2, 1, 100))
    analyst = askproof.connect({"orders": deals, "customers": CUSTOMERS})
    assert "relationships" in analyst.run(BY_REGION).question
    assert sorted(analyst.run(BY_REGION | {"via": ["seller_id"]}).rows) == [["East", 12], ["West", 100]]


def test_many_matching_texts_prove_links_in_two_roles():
    codes = [f"A{letter}X" for letter in "BCDEFGHIJK"]
    flights = table("origin,dest,miles", *((codes[at % 10], codes[at * 3 % 10], at) for at in range(30)))
    airports = table("faa,city", *((code, "Ely") for code in codes))
    assert links({"flights": flights, "airports": airports}) == {
        "flights.origin > airports.faa": "inferred",
        "flights.dest > airports.faa": "inferred",
    }


@pytest.mark.parametrize(
    ("column", "key"), [("Client", "Client"), ("Client", "Name"), ("Client name", "Name")]
)
def test_sheets_are_linked_by_a_name(column, key):
    sales = table(f"{column},Amount", ("Ann", 5), ("Bo", 6), ("Ann", 9))
    clients = table(f"{key},Region", ("Ann", "West"), ("Bo", "East"), ("Cy", "East"))
    assert links({"Sales": sales, "Client list": clients}) == {
        f"Sales.{column} > Client list.{key}": "inferred"
    }


@pytest.mark.parametrize("column", ["manager_id", "ReportsTo"])
def test_a_table_points_at_itself(column):
    staff = {"employees": table(f"employee_id,name,{column}", (1, "Ann", None), (2, "Bo", 1), (3, "Cy", 1))}
    assert links(staff) == {f"employees.{column} > employees.employee_id": "inferred"}
    request = {"source_name": "employees", "aggregation": "count", "group_by": f"{column}.name"}
    assert ["Ann", 2] in askproof.connect(staff).run(request).rows


def test_panels_share_their_keys():
    def panel(measure, scale):
        pairs = [(country, year) for country in ("Peru", "Chad") for year in (2020, 2021)]
        return table(f"country,year,{measure}", *((*pair, scale * at) for at, pair in enumerate(pairs, 1)))

    analyst = askproof.connect(
        {"output": panel("gdp", 60), "people": panel("heads", 3), "land": panel("farms", 1)}
    )
    for source, other in (("output", "heads"), ("people", "gdp")):
        request = {"source_name": source, "fields": ["country", "year", other, "farms"]}
        assert len(analyst.run(request).rows) == 4
    ratio = {"op": "divide", "left": "gdp", "right": "heads"}
    assert analyst.run({"source_name": "output", "metric": ratio, "aggregation": "max"}).rows == [[20]]


def test_two_lists_with_the_same_columns_are_not_linked():
    stock = table("sku,units", ("A1", 5), ("B2", 6))
    assert "inferred" not in links({"stock_may": stock, "stock_june": stock}).values()


def test_the_first_question_on_many_tables_checks_few_links(tmp_path, monkeypatch):
    with closing(sqlite3.connect(path := tmp_path / "many.sqlite")) as database:
        database.executescript(
            "BEGIN; CREATE TABLE customers (id, region); INSERT INTO customers VALUES (1, 'East'), (2, 'West');"
            "CREATE TABLE orders (id, customer_id, freight); INSERT INTO orders VALUES (1, 1, 5), (2, 1, 7);"
            + "".join(f"CREATE TABLE log{at} AS SELECT id, customer_id FROM orders;" for at in range(500))
            + "COMMIT;"
        )
    sampled, first_rows = set(), Runner.first_rows
    monkeypatch.setattr(Runner, "first_rows", lambda *given: sampled.add(given[1]) or first_rows(*given))
    assert askproof.connect(path).ask("total freight by region").rows == [["East", 12]]
    assert sampled == {"orders", "customers"}


def test_spider_without_its_keys(shared_data):
    found = [
        one for name in ("election", "wedding") for one in verdicts(shared_data / f"spider/db/{name}.sqlite")
    ]
    assert {verdict for verdict, _ in found} == {"applied", "offered", "offered in vain"}


def test_a_servers_large_table_is_only_sampled_for_links(postgres, monkeypatch):
    postgres.execute(
        "CREATE TABLE visits AS SELECT n AS id, 1 + n % 3 AS customer_id FROM generate_series(1, 9000) AS t(n);"
        "CREATE TABLE clicks AS SELECT 1 + n % 8000 AS visit_id FROM generate_series(1, 9000) AS t(n);"
        "CREATE TABLE customers AS SELECT n AS id FROM generate_series(1, 3) AS t(n); ANALYZE visits, clicks"
    )
    monkeypatch.setattr("askproof.engines.remote.keys._SCANNED_ROWS", 5_000)
    statements, execute = [], Cursor.execute
    monkeypatch.setattr(Cursor, "execute", lambda cursor, sql: statements.append(sql) or execute(cursor, sql))
    found = links(postgres.url)
    assert found["visits.customer_id > customers.id"] == "inferred"
    assert found["clicks.visit_id > visits.id"] == "suggested"
    reads = [sql for sql in statements if '"visits"' in sql and not sql.startswith("EXPLAIN")]
    assert reads
    assert all(re.search(r'"visits"\s+LIMIT \d+', sql) for sql in reads)


def sold(column, *values):
    return table(f"{column},paid", *((one, 5) for one in values * 2))


@pytest.mark.parametrize(
    ("column", "keys", "used", "origin"),
    [
        ("PLU", (101, 102, 205), (101, 102, 205), "inferred"),
        ("PLU", (1, 2, 3), (1, 2, 3), "suggested"),
        ("PLU", (101, 102, 205), (101, 102), "suggested"),
        ("size", (250, 500, 750), (250, 500, 750), "suggested"),
    ],
)
def test_codes_under_one_name_are_a_link_unless_chance_could_match_them(column, keys, used, origin):
    menu = table(f"{column},dish", *zip(keys, "abc", strict=True))
    assert links({"till": sold(column, *used), "menu": menu}) == {f"till.{column} > menu.{column}": origin}


@pytest.mark.parametrize(("column", "origin"), [("OwnerId", "inferred"), ("GateId", "suggested")])
def test_a_few_lettered_keys_are_a_link_under_a_kindred_name(column, origin):
    users = table("UserId,name", ("U1", "Ann"), ("U2", "Bo"), ("U3", "Cy"))
    found = links({"deals": sold(column, "U1", "U2", "U3"), "users": users})
    assert found == {f"deals.{column} > users.UserId": origin}
