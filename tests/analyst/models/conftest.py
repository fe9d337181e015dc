import sqlite3
from contextlib import ExitStack, closing

import pytest
from stand_ins import ChatServer, SystemOneServer

import askproof
from askproof.analyst.llm.vendors import VENDORS

KEYS = ("AI_GATEWAY_API_KEY", "TYPESAFE_API_KEY", "ASKPROOF_MODEL_API_KEY", "ASKPROOF_REVIEWER_API_KEY")


@pytest.fixture(autouse=True)
def no_keys(monkeypatch):
    """A developer's own keys play no part."""
    theirs = [name for one in VENDORS.values() for name in (*one.keys, *one.url_variables)]
    for name in (*KEYS, *theirs, "OPENAI_API_VERSION"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def shop(tmp_path):
    """By region the amounts are East 300, West 125 and North 40."""
    path = tmp_path / "shop.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("""
            CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, card TEXT);
            CREATE TABLE sales (
                id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id),
                region TEXT, amount INTEGER, units INTEGER, sold_on DATE);
            INSERT INTO customers VALUES (1, 'Ada', 'CARD-4111'), (2, 'Bo', 'CARD-5500');
            INSERT INTO sales VALUES
                (1, 1, 'East', 100, 1, '2025-01-05'), (2, 1, 'East', 200, 4, '2025-02-11'),
                (3, 2, 'West', 50, 2, '2025-02-20'), (4, 2, 'West', 75, 7, '2025-03-03'),
                (5, 1, 'North', 40, 3, '2025-03-31');
        """)
    return path


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def model(opened):
    return lambda *script, **options: opened(ChatServer(*script, **options))


@pytest.fixture
def judge(opened):
    return lambda *default, **steps: opened(SystemOneServer(*default, **steps))


@pytest.fixture
def analyst(opened, shop):
    """Connects to the shop, or to `source`, with these stand-ins."""

    def connect(*servers, source=shop, **options):
        named = {key: value for server in servers for key, value in server.options.items()}
        return opened(askproof.connect(source, **{"today": "2025-04-10"} | named | options))

    return connect
