"""The results that are said to keep their input's scale are those that grow with it."""

import importlib
import inspect
from types import SimpleNamespace

import numpy as np

from askproof.compute import contract, search
from askproof.present.computed_units import scaled_units

OTHERS = {
    **{"x": np.arange(1.0, 25), "groups": np.array(list("abc") * 8), "weights": np.arange(1.0, 25)},
    **{"percent": 30, "window": 3, "periods": 3, "season_length": 4, "expected_mean": 0, "rate": 0.1},
}
IN_THOUSANDS = (SimpleNamespace(terms=[SimpleNamespace(unit="thousand")]), 0)


def test_each_column_with_a_scale_grows_as_its_input_does():
    draw, checked = np.random.default_rng(1), 0
    for name in filter(search.is_core, contract.entries()):
        module, _, short = name.partition(".")
        function = getattr(importlib.import_module(f"askproof.compute.core.{module}"), short)
        needed = [
            key for key, one in inspect.signature(function).parameters.items() if one.default is one.empty
        ]
        measured = {
            key: draw.random(24) * 10 + np.arange(24) for key in needed if key in ("values", "a", "b", "y")
        }
        has_matrix = short in ("multiple", "logistic", "poisson", "ridge", "residuals")
        if not measured or has_matrix or set(needed) - {*measured, *OTHERS}:
            continue
        rest = {key: OTHERS[key] for key in needed if key not in measured}
        results = (
            function(**{key: one * size for key, one in measured.items()}, **rest) for size in (1, 1000)
        )
        small, large = (one if isinstance(one, dict) else {"value": one} for one in results)
        for column in scaled_units(
            SimpleNamespace(name=name), dict.fromkeys(measured, IN_THOUSANDS), list(small)
        ):
            ours, theirs = (np.array(one[column], float) for one in (small, large))
            assert np.allclose(ours * 1000, theirs, rtol=0.01, equal_nan=True), (name, column)
            checked += 1
    assert checked > 80
