"""The conformance suite on MySQL, whose test server has an odd `sql_mode` and time zone."""

import math

import pyarrow as pa
import pytest
from engines.conformance import test_where_engines_differ as differ
from engines.conformance.test_random_queries import WORLDS, check


def _finite(name):
    """MySQL stores no NaN or infinity."""
    cells = [one if one is None or math.isfinite(one) else 7.25 for one in differ.ODD[name].to_pylist()]
    return differ.ODD.column_names.index(name), name, pa.array(cells)


ODD = differ.ODD.set_column(*_finite("x")).set_column(*_finite("y"))


@pytest.mark.parametrize("seed", range(WORLDS // 2))
def test_mysql_agrees_with_the_oracle(seed, tmp_path, mysql):
    check(seed, tmp_path, mysql)


@pytest.mark.parametrize("topic", differ.CASES)
def test_a_receipt_made_on_parquet_replays(topic, mysql, tmp_path):
    differ.replays(ODD, differ.CASES[topic], tmp_path, mysql)


@pytest.mark.parametrize("spread", [1, 15, 60])
def test_float_sums_are_exact(spread, mysql, tmp_path):
    differ.test_float_sums_and_their_top_groups_are_exact_over_any_range(spread, mysql, tmp_path)


def test_bindings_and_refusals(mysql, tmp_path):
    differ.test_bindings_give_the_same_computation(mysql, tmp_path)
    mysql.execute("DROP TABLE t")
    differ.test_what_cannot_be_exact_is_refused_by_name(mysql)
