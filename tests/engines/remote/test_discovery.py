"""What the servers' catalogs say: schemas, types, keys and comments."""

import pytest

import askproof


def listed(url, **settings):
    with askproof.connect(url, **settings) as analyst:
        return {source.name: source for source in analyst.sources().sources}


def test_comments_describe_sources_and_fields(shop):
    shop.execute("COMMENT ON TABLE orders IS 'What was bought'")
    shop.execute("COMMENT ON COLUMN orders.amount IS 'In euros'")
    shop.execute("CREATE VIEW big AS SELECT * FROM orders")
    sources = listed(shop.url)
    assert (sources["orders"].description, sources["big"].kind) == ("What was bought", "view")
    assert [(one.name, one.type, one.description) for one in sources["orders"].fields][2:] == [
        ("amount", "decimal", "In euros"),
        ("weight", "float", ""),
    ]


def test_declared_keys_are_used_and_partitions_hidden(postgres):
    postgres.execute("""
        CREATE TABLE "Areas" (a int, b int, "Full Name" text, PRIMARY KEY (a, b));
        CREATE TABLE sales (x int, y int, FOREIGN KEY (x, y) REFERENCES "Areas") PARTITION BY LIST (x);
        CREATE TABLE sales_one PARTITION OF sales DEFAULT;
        INSERT INTO "Areas" VALUES (1, 1, 'near'), (1, 2, 'far'); INSERT INTO sales VALUES (1, 2), (1, NULL)""")
    sources = listed(postgres.url)
    assert set(sources) == {"Areas", "sales"} and sources["Areas"].primary_key == ("a", "b")
    with askproof.connect(postgres.url) as analyst:
        grouped = analyst.run({"source_name": "sales", "aggregation": "count", "group_by": "full name"})
        idle = analyst.run(
            {"source_name": "areas", "fields": ["b"], "filter": {"has_no": [{"source": "sales"}]}}
        )
    assert (grouped.rows, idle.rows) == ([["far", 1], [None, 1]], [[1]])


def test_two_schemas_may_have_a_table_of_one_name(postgres):
    other = type(postgres)()
    try:
        for number, schema in enumerate((postgres, other)):
            schema.execute(f"CREATE TABLE t AS SELECT {number} AS n")
        with askproof.connect(f"{postgres.url},{other.name}") as analyst:
            assert analyst.run({"source_name": f"{other.name}_t", "fields": ["n"]}).rows == [[1]]
            sql = {"kind": "sql", "sql": f"SELECT n FROM {postgres.name}.t WHERE n < 5"}
            assert analyst.run(sql).rows == [[0]]
            assert analyst.run({"kind": "sql", "sql": "SELECT n FROM t WHERE n < 5"}).status == "rejected"
    finally:
        other.drop()


UUID = "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"
VALUES = {
    "postgres": {
        "'ab'::char(5)": "ab",
        f"'{UUID}'::uuid": UUID,
        "12.5::numeric::money": 12.5,
        "'{\"a\": 1}'::json": '{"a": 1}',
        "ARRAY[1, 2]": [1, 2],
        "interval '1 month'": "1 mon",
        "'infinity'::date": "9999-12-31",
        "'\\x01'::bytea": {"base64": "AQ=="},
        "1e40 + 0.5": "1" + "0" * 40 + ".5",
    },
    "trino": {
        "CAST('ab' AS char(5))": "ab",
        f"UUID '{UUID}'": UUID,
        "JSON '{\"a\": 1}'": '{"a":1}',
        "ARRAY[1, 2]": [1, 2],
        "TIMESTAMP '2024-12-31 23:59:59.999999999'": "2024-12-31T23:59:59.999999",
        "TIMESTAMP '2025-01-01 00:59:59.999999999 Europe/Berlin'": "2024-12-31T23:59:59.999999+00:00",
        "X'01'": {"base64": "AQ=="},
    },
}


@pytest.mark.parametrize("kind", VALUES)
def test_each_servers_own_types_are_read(kind, request):
    schema = request.getfixturevalue(kind)
    schema.execute(
        f"CREATE VIEW t AS SELECT {', '.join(f'{sql} AS c{at}' for at, sql in enumerate(VALUES[kind]))}"
    )
    with askproof.connect(schema.url) as analyst:
        outcome = analyst.run({"source_name": "t", "fields": ["*"]})
        free = analyst.run({"kind": "sql", "sql": "SELECT * FROM t WHERE c0 = 'ab'"})
    assert outcome.rows == [list(VALUES[kind].values())], outcome.error
    assert free.status == "ok", free.error


def test_a_columns_own_collation_is_ignored_and_an_enums_order_is_kept(postgres):
    postgres.execute("""
        CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level2', deterministic = false);
        CREATE TYPE size AS ENUM ('small', 'large');
        CREATE TABLE t (word text COLLATE blind, size size); INSERT INTO t VALUES ('a', 'small'), ('A', 'large')""")
    only_a = {"row_filters": {"t": {"conditions": [{"column": "word", "value": "a"}]}}}
    with askproof.connect(postgres.url) as analyst:
        rows = analyst.run(
            {"source_name": "t", "fields": ["size", "word"], "order_by": [{"column": "size"}]}
        ).rows
        assert rows == [["small", "a"], ["large", "A"]]
        assert analyst.run({"source_name": "t", "metric": "word", "aggregation": "count_distinct"}).rows == [
            [2]
        ]
        assert analyst.narrowed(only_a, caller="a").run({"source_name": "t", "fields": ["word"]}).rows == [
            ["a"]
        ]
