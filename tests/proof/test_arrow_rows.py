"""Rows that are held as Arrow hash, store and export as the same rows in Python do."""

import math
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from random import Random

import pyarrow as pa
import pytest

import askproof
from askproof.present.export import export
from askproof.proof.hashes import result_hash
from askproof.spec.arrow import to_arrow
from askproof.spec.values import ArrowRows, Result
from askproof.store.pages import ARROW, ROWS_PER_PAGE, read_pages, write_pages
from askproof.store.store import Store

LETTERS = 'ab ,"\\\n\r\t\x00\x1f\x7f\x85\u2028\u3000é😀=+-@＝1.'
FLOATS = [
    0.0,
    -0.0,
    1e-6,
    1e-7,
    1e-4,
    1e10,
    1e15,
    1e16,
    5e-324,
    1.7e308,
    100.0,
    math.inf,
    -math.inf,
    math.nan,
]


def moment(dice):
    past = timedelta(seconds=dice.choice([0, 60, 86_399]), microseconds=dice.choice([0, 0, 1, 500_000]))
    return datetime.combine(date.fromordinal(dice.randint(1, 3_652_059)), time()) + past


DRAWS = {
    "integer": lambda dice: dice.randint(-(2**63), 2**63 - 1) >> dice.randrange(64),
    "decimal": lambda dice: Decimal(dice.randint(-9, 9) * 10 ** dice.randint(0, 20)).scaleb(-12),
    "price": lambda dice: Decimal(dice.randint(-999, 999) * 10 ** dice.randint(0, 3)).scaleb(-3),
    "float": lambda dice: dice.choice(
        [dice.choice(FLOATS), dice.uniform(-1, 1) * 10.0 ** dice.randint(-25, 25)]
    ),
    "text": lambda dice: "".join(dice.choices(LETTERS, k=dice.randrange(4))),
    "boolean": lambda dice: dice.random() < 0.5,
    "date": lambda dice: moment(dice).date(),
    "time": lambda dice: moment(dice).time(),
    "timestamp": moment,
    "timestamptz": lambda dice: moment(dice).replace(tzinfo=UTC),
}


@pytest.mark.parametrize("kinds", [*((kind,) for kind in DRAWS), tuple(DRAWS)])
@pytest.mark.parametrize("nulls", [0, 0.2, 1])
def test_the_hash_and_the_csv_keep_their_bytes(kinds, nulls, tmp_path):
    dice = Random(0)
    rows = [tuple(None if dice.random() < nulls else DRAWS[one](dice) for one in kinds) for _ in range(1_000)]
    table = to_arrow(Result(kinds, tuple(one.replace("price", "decimal") for one in kinds), rows))
    held = ArrowRows(pa.concat_tables([table.slice(0, 7), table.slice(7)]))
    assert result_hash(held) == result_hash(rows)
    export(Result(kinds, kinds, held), ours := tmp_path / "arrow.csv", [])
    export(Result(kinds, kinds, list(held)), theirs := tmp_path / "rows.csv", [])
    assert ours.read_bytes() == theirs.read_bytes()


def test_small_floats_of_every_exponent_keep_their_hash():
    sizes = [
        float(f"{digits}e-{power}") for digits in ("1", "9", "1.25", "9.87654321") for power in range(325)
    ]
    cells = [one for size in sizes for one in (size, None, -size)]
    assert result_hash(ArrowRows(pa.table({"x": cells}))) == result_hash([(one,) for one in cells])


def test_a_short_float_takes_no_exponent_from_the_one_before():
    shorts = (0.0, 5.0, 0.5, -1.0, 1e-7, 1e-17, 1e-117, 1e14)
    cells = [one for first in shorts for second in shorts for one in (first, second)]
    assert result_hash(ArrowRows(pa.table({"x": cells}))) == result_hash([(one,) for one in cells])


ODD_CELLS = [
    *(
        None,
        True,
        1,
        1.0,
        -0.0,
        2**53 + 1,
        2**63,
        2**64,
        -(2**63) - 1,
        float("nan"),
        "1",
        b"1",
        [1],
        date.min,
    ),
    *map(Decimal, ("1E+3", "1E+40", "1E-40", "-0.00", "0E-9", "1.10", "NaN", "Infinity", "9" * 38, "9" * 90)),
]


def test_many_python_rows_keep_their_hash_in_arrow(monkeypatch):
    dice = Random(0)
    tables = [[(one,), (other,)] for one in ODD_CELLS for other in ODD_CELLS]
    tables += [[(draw(dice), None, at) for at in range(300)] for draw in DRAWS.values()]
    expected = list(map(result_hash, tables))
    monkeypatch.setattr("askproof.proof.hashes.MANY_CELLS", 0)
    assert [rows for rows, hashed in zip(tables, expected, strict=True) if result_hash(rows) != hashed] == []


def test_stored_pages_are_read_across_their_edges(tmp_path):
    store, rows = Store(tmp_path), ArrowRows(pa.table({"n": range(70_000)}))
    assert store.put_result("scope", "id", Result(("n",), ("integer",), rows))
    assert result_hash(rows) == result_hash(list(rows))
    for offset, limit in ((0, None), (32_767, 2), (69_999, 5), (70_000, 1), (32_768, 1)):
        page, total = store.result("scope", "id", offset, limit)
        assert (list(page.rows), total) == (rows[offset : limit and offset + limit], 70_000)
    store.close()


def test_a_large_listing_stays_in_arrow_and_a_date_outside_the_calendar_is_still_refused():
    days = pa.array(range(3_000), pa.int32())
    far = pa.array([*range(2_999), 4_000_000], pa.int32())
    with askproof.connect(
        {"log": pa.table({"day": days.cast(pa.date32()), "far": far.cast(pa.date32())})}
    ) as analyst:
        listed = analyst.run({"fields": ["day"]})
        assert isinstance(listed.whole_rows(), ArrowRows)
        assert analyst.result(listed.result_id, offset=2_999).rows == [["1978-03-19"]]
        assert "outside the years" in analyst.run({"fields": ["far"]}).error.message


@pytest.mark.parametrize(
    "texts",
    [["0"], ["0.00", "0.05"], ["1E+3", "-999.125"], ["9" * 38], ["9" * 38, "0.1"], ["1E-30", None, "-1E+7"]],
)
def test_decimals_pass_through_arrow_with_all_their_digits(texts):
    rows = [(None if one is None else Decimal(one),) for one in texts]
    assert list(ArrowRows(to_arrow(Result(("n",), ("decimal",), rows)))) == rows


def test_pages_that_hardly_compress_are_stored_as_they_are():
    dice = Random(0)
    rows = ArrowRows(pa.table({"x": [dice.random() for _ in range(70_000)]}))
    pages = list(write_pages(Result(("x",), ("float",), rows)))
    assert len(pages[0]) < 8 * ROWS_PER_PAGE[ARROW] < len(pages[1])
    assert read_pages(pages, ARROW, ("float",), 0, len(rows)) == rows
