import gc

import pytest

from askproof import AskproofError
from askproof.engines.duck.engine import DuckEngine
from askproof.engines.locations import locate
from askproof.engines.read_context import ReadContext
from askproof.engines.remote.engine import open_server

SLOW = "SELECT max(hash(i)) FROM range(100000000000) AS t(i)"


def test_a_time_limit_holds_for_its_view_alone():
    engine = DuckEngine()
    with pytest.raises(AskproofError) as stopped:
        engine.within(ReadContext(0)).fetch(SLOW)
    assert stopped.value.code == "timeout"
    assert engine.fetch("SELECT count(*) FROM range(100000000) AS t(i) WHERE i % 2 = 0") == [(50_000_000,)]


def test_a_view_keeps_its_engine_open():
    view = DuckEngine().within(ReadContext())
    gc.collect()
    assert view.fetch("SELECT 1") == [(1,)]


def test_two_contexts_on_one_thread_have_a_transaction_each(postgres):
    postgres.execute("CREATE TABLE orders AS SELECT 1 AS id")
    engine, count = open_server(locate(postgres.url)), f"SELECT count(*) FROM {postgres.name}.orders"
    with ReadContext() as earlier, ReadContext() as later:
        assert engine.within(earlier).fetch(count) == [(1,)]
        postgres.execute("INSERT INTO orders VALUES (2)")
        assert engine.within(later).fetch(count) == [(2,)]
        assert engine.within(earlier).fetch(count) == [(1,)]
    engine.close()
