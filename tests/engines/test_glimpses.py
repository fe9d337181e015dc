"""One look at a table's first rows serves later ones, but never a caller from whom rows are hidden."""

import pytest

import askproof
from askproof.engines.engine import Engine
from askproof.engines.read_context import ReadContext

ROWS = [{"id": at, "zone": "ab"[at % 2], "units": at % 7} for at in range(30)]


@pytest.fixture
def ran(monkeypatch):
    ran, fetch = [], Engine.fetch
    monkeypatch.setattr(Engine, "fetch", lambda *given: ran.append(given[1]) or fetch(*given))
    return ran


def first_rows(analyst, columns, count):
    with ReadContext() as reads:
        return sorted(analyst._workspace.session(reads).runner.first_rows("t", columns, count))


@pytest.mark.parametrize(
    ("before", "count", "is_kept"), [(10, 10, True), (50, 40, True), (10, 20, False), (50, 10, False)]
)
def test_only_the_same_rows_are_not_read_again(ran, before, count, is_kept):
    with askproof.connect({"t": ROWS}) as analyst:
        first_rows(analyst, ("id", "zone", "units"), before)
        ran.clear()
        rows = first_rows(analyst, ("units", "id"), count)
    assert rows == sorted((row["units"], row["id"]) for row in ROWS[:count])
    assert bool(ran) != is_kept


def test_hidden_rows_are_not_served_from_the_owner_s_look():
    policy = {"row_filters": {"t": {"conditions": [{"column": "zone", "value": "a"}]}}}
    with askproof.connect({"t": ROWS}) as analyst:
        assert len(first_rows(analyst, ("id", "zone"), 50)) == 30
        assert first_rows(analyst.narrowed(policy, caller="a"), ("zone",), 50) == [("a",)] * 15
