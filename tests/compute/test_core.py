import json
import math
import random
import re
import statistics
from fractions import Fraction
from pathlib import Path

import pytest

from askproof.compute import contract
from askproof.spec.errors import Rejected

REFERENCES = json.loads(Path(__file__).with_name("reference_values.json").read_text())
CHECKED_BY_PROPERTY = {"simulation.latin_hypercube", "simulation.sobol_sequence", "simulation.random_sample"}
LINEAR = ["Filip", "Longley", "NoInt1", "NoInt2", "Norris", "Pontius", *(f"Wampler{k}" for k in range(1, 6))]


def assert_close(found, expected, tolerance):
    if isinstance(expected, dict):
        for key, item in expected.items():
            assert_close(found[key], item, tolerance)
    elif isinstance(expected, list):
        for one, item in zip(found, expected, strict=True):
            assert_close(one, item, tolerance)
    elif expected is None or isinstance(expected, str):
        assert found == expected
    else:
        assert found == pytest.approx(expected, rel=tolerance, abs=1e-11)


@pytest.mark.parametrize("name", REFERENCES)
def test_example_agrees_with_an_independent_reference(call, name):
    found = call(name, seed=1, **contract.operation(name).example)
    assert_close(found, REFERENCES[name]["value"], REFERENCES[name]["tolerance"])


def test_every_core_operation_has_a_reference():
    core = {name for name, entry in contract.entries().items() if entry["adapter"] == "core"}
    assert core == set(REFERENCES) | CHECKED_BY_PROPERTY


@pytest.mark.parametrize("name", ["simulation.latin_hypercube", "simulation.sobol_sequence"])
def test_designs_put_one_point_in_each_slice(call, name):
    points = call(name, [0, 0], [16, 16], 16, seed=3)
    assert [sorted(map(int, column)) for column in zip(*points, strict=True)] == [list(range(16))] * 2
    assert points != call(name, [0, 0], [16, 16], 16, seed=4)


def test_a_whole_sample_is_a_shuffle(call):
    drawn = call("simulation.random_sample", list(range(50)), 50, seed=1)
    assert drawn != sorted(drawn) == list(range(50))


def nist(path):
    text = path.read_text()
    rows = [
        [float(cell) for cell in line.split()]
        for line in text.split("Data:")[-1].splitlines()[1:]
        if line.strip("- ")
    ]
    return text, rows


@pytest.mark.parametrize("name", LINEAR)
def test_regression_agrees_with_nist(call, shared_data, name):
    text, rows = nist(shared_data / "nist" / "linear" / f"{name}.dat")
    certified = [(float(b), float(e)) for b, e in re.findall(r"^\s+B\d+\s+(\S+)\s+(\S+)\s*$", text, re.M)]
    y, x = [row[0] for row in rows], [row[1:] for row in rows]
    if name == "Longley" or name.startswith("NoInt"):
        fit = call("regression.multiple", x, y, intercept=name == "Longley")
    else:
        fit = call("regression.polynomial", [row[0] for row in x], y, len(certified) - 1)
    assert fit["coefficients"] == pytest.approx([b for b, _ in certified], rel=1e-11, abs=0)
    assert fit["standard_errors"] == pytest.approx([e for _, e in certified], rel=1e-11, abs=1e-13)
    assert fit["r_squared"] == pytest.approx(float(re.search(r"R-Squared\s+(\S+)", text)[1]), rel=1e-11)


@pytest.mark.parametrize("name", ["Lew", "Lottery", "Mavro", "Michelso"])
def test_summaries_agree_with_nist(call, shared_data, name):
    text, rows = nist(shared_data / "nist" / "univariate" / f"{name}.dat")
    values = [row[0] for row in rows]
    mean, stddev = (float(re.search(rf"{label}:\s+(\S+)", text)[1]) for label in ("ybar", " s"))
    assert call("stats.mean", values) == pytest.approx(mean, rel=1e-13)
    assert call("stats.stddev", values) == pytest.approx(stddev, rel=1e-11)


@pytest.mark.parametrize("seed", range(5))
def test_a_line_is_the_exact_least_squares_line(call, seed):
    rng = random.Random(seed)
    x = [1e6 + rng.random() * 10 ** rng.randint(0, 4) for _ in range(5000)]
    y = [rng.gauss(0, 1e5) for _ in x]
    xs, ys = list(map(Fraction, x)), list(map(Fraction, y))
    centre = statistics.mean(xs)
    slope = sum((a - centre) * b for a, b in zip(xs, ys, strict=True)) / sum((a - centre) ** 2 for a in xs)
    assert call("regression.linear", x, y)["slope"] == float(slope)


def test_a_perfect_fit(call):
    fit = call("regression.linear", [1, 2, 3], [2, 4, 6])
    assert (fit["slope"], fit["intercept"], fit["r_squared"]) == (2, 0, 1)
    assert call("timeseries.forecast", [5, 5, 5], 2)["forecast"] == [5, 5]


def test_collinear_predictors_are_called_ill_conditioned(call):
    with pytest.raises(Rejected, match="ill-conditioned"):
        call("regression.multiple", [[k * 0.1, k * 0.3] for k in range(9)], [k * k for k in range(9)])


@pytest.mark.parametrize(
    ("name", "args", "cause"),
    [
        ("finance.irr", [[-100, 230, -132]], "several rates of return, near 0.10, 0.20"),
        ("finance.irr", [[100, 200]], "both a payment and a receipt"),
        ("finance.irr", [[-100, 50, -100]], "no solution"),
        ("finance.npv", [0.1, []], "cashflows is empty"),
        ("finance.payback_period", [[-100, 10]], "never paid back"),
        ("finance.nper", [0.1, -50, 1000], "no solution"),
        ("stats.stddev", [[1]], "at least 2"),
        ("stats.weighted_mean", [[1, 2, 3], [1]], "equal in number"),
        ("correlation.pearson", [[1, 2, 3], [5, 5, 5]], "all the same"),
        ("hypothesis.mean_interval", [[1, 2, 3], 95], "fraction between 0 and 1"),
        ("regression.logistic", [[[1], [2], [3], [4]], [0, 0, 1, 1]], "does not converge"),
        ("optimization.linear_program", [[-1]], "unbounded"),
        ("distributions.norm_cdf", [1, 0, -1], "not defined"),
        ("linalg.inv", [[[1, 2], [2, 4]]], "singular"),
    ],
)
def test_a_question_with_no_sound_answer_is_refused(call, name, args, cause):
    with pytest.raises(Rejected, match=cause):
        call(name, *args)


def test_a_guess_chooses_among_several_rates(call):
    assert call("finance.irr", [-100, 230, -132], guess=0.22) == pytest.approx(0.2)


@pytest.mark.parametrize("seed", range(20))
def test_cash_flows_are_worth_nothing_at_their_own_rate(call, seed):
    rng = random.Random(seed)
    flows = [-rng.uniform(100, 1e6), *(rng.uniform(1, 1e5) for _ in range(rng.randint(1, 40)))]
    rate = call("finance.irr", flows)
    assert call("finance.npv", rate - 1e-7, flows) > 0 > call("finance.npv", rate + 1e-7, flows)


def test_puts_and_calls_keep_parity(call):
    terms = {"spot": 100, "strike": 90, "years": 2, "rate": 0.03, "volatility": 0.4, "dividend_yield": 0.01}
    gap = call("options.black_scholes", **terms) - call("options.black_scholes", kind="put", **terms)
    assert gap == pytest.approx(100 * math.exp(-0.02) - 90 * math.exp(-0.06))


@pytest.mark.parametrize("name", ["timeseries.forecast", "timeseries.holt_winters_forecast"])
def test_a_clean_seasonal_series_is_continued(call, name):
    series = [10 + 2 * step + (5, -1, -4)[step % 3] for step in range(14)]
    found = call(name, series[:10], 4, season_length=3)
    assert (found["forecast"] if isinstance(found, dict) else found) == pytest.approx(series[10:])
