"""A limit that the engine helps with gives the first rows of the whole result."""

import math
import random

import pyarrow as pa
import pytest

import askproof
from askproof.engines.engine import Engine

CLOSE = [1.0, 1.0 + 2**-52, 1.0 - 2**-53, 1e16, -1e16, 0.1, 0.2, 0.3, 0.0, 1e-20, None]


@pytest.mark.parametrize("seed", range(8))
def test_a_limit_gives_the_head_of_the_whole_result(seed, monkeypatch):
    statements, fetch = [], Engine.fetch
    monkeypatch.setattr(Engine, "fetch", lambda *given: statements.append(given[1]) or fetch(*given))
    rng = random.Random(seed)
    pool = CLOSE + [math.inf, -math.inf, math.nan] * (seed % 2)
    table = pa.table(
        {
            "team": [rng.randrange(60) for _ in range(150)],
            "weight": pa.array([rng.choice(pool) for _ in range(150)], pa.float64()),
            "units": [rng.choice([None, 1, 2, 3]) for _ in range(150)],
        }
    )
    with askproof.connect({"games": table}) as analyst:
        for metric in ("weight", "units"):
            for aggregation in ("sum", "avg"):
                for order in ("asc", "desc"):
                    request = {
                        "metric": metric,
                        "aggregation": aggregation,
                        "group_by": "team",
                        "order": order,
                    }
                    whole, limit = analyst.run(request), rng.choice([1, 3, 10, 50])
                    head = analyst.run(request | {"limit": limit})
                    assert "LIMIT" in statements[-1] or "NTH_VALUE" in statements[-1]
                    assert head.rows == whole.rows[:limit]
                    assert set(whole.assumptions) <= set(head.assumptions)
                    tied = limit < len(whole.rows) and whole.rows[limit][1] == whole.rows[limit - 1][1]
                    assert any("tie at the cut" in one for one in head.assumptions) == tied or (
                        whole.rows[limit][1] == "NaN"
                    )


def test_the_top_sums_of_floats_in_a_database(database):
    rows = ", ".join(f"({at % 5}, {at / 7!r})" for at in range(20))
    path = database(f"CREATE TABLE games (team INTEGER, weight DOUBLE); INSERT INTO games VALUES {rows}")
    with askproof.connect(path) as analyst:
        for aggregation in ("sum", "avg"):
            request = {"metric": "weight", "aggregation": aggregation, "group_by": "team", "order": "desc"}
            head = analyst.run(request | {"limit": 2})
            assert [row[0] for row in head.rows] == [4, 3]
            assert head.rows == analyst.run(request).rows[:2]
