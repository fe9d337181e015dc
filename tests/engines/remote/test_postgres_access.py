import pytest
from gate.helpers import said

import askproof


@pytest.fixture
def with_options(postgres):
    return lambda *settings: (
        f"{postgres.address}?options=" + "%20".join(f"-c{one}" for one in settings).replace("=", "%3D")
    )


def test_only_the_search_path_is_offered_unless_a_schema_is_named(postgres, with_options):
    auth = f"{postgres.name}_auth"
    postgres.execute(
        f"CREATE TABLE orders (n int); CREATE SCHEMA {auth}; CREATE TABLE {auth}.users (hash text)"
    )
    try:
        url = with_options(f"search_path={postgres.name}")
        for source, names in (
            (url, ["orders"]),
            (f"{url}&schema={postgres.name},{auth}", ["orders", "users"]),
        ):
            with askproof.connect(source) as analyst:
                assert [one.name for one in analyst.sources().sources] == names
    finally:
        postgres.execute(f"DROP SCHEMA {auth} CASCADE")


def test_an_answer_says_when_row_level_security_hides_rows(postgres, with_options):
    role = f"{postgres.name}_reader"
    postgres.execute(
        f"""CREATE TABLE orders AS SELECT 1 AS n; CREATE TABLE plain AS SELECT 1 AS n;
        CREATE VIEW recent WITH (security_invoker) AS SELECT * FROM orders;
        ALTER TABLE orders ENABLE ROW LEVEL SECURITY; CREATE ROLE {role};
        GRANT USAGE ON SCHEMA {postgres.name} TO {role}; GRANT SELECT ON orders, plain, recent TO {role}"""
    )
    try:
        with askproof.connect(with_options(f"search_path={postgres.name}", f"role={role}")) as analyst:
            for source, count in (("orders", 0), ("recent", 0), ("plain", 1)):
                for request in (
                    {"source_name": source, "aggregation": "count"},
                    {"kind": "sql", "sql": f"SELECT count(*) FROM {source} WHERE n > 0"},
                ):
                    outcome = analyst.run(request)
                    assert outcome.rows == [[count]]
                    assert ("row-level security" in said(outcome)) == (count == 0)
    finally:
        postgres.execute(f"DROP OWNED BY {role}; DROP ROLE {role}")
