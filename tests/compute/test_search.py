import subprocess
import sys

import pytest

from askproof.compute.contract import entries
from askproof.compute.search import nearest, search

EVERYDAY = {
    "median": "stats.median", "average": "stats.mean", "standard deviation": "stats.stddev",
    "95th percentile": "stats.percentile", "t test": "hypothesis.t_test", "ttest": "hypothesis.t_test",
    "paired t-test": "hypothesis.paired_t_test", "moving average": "timeseries.moving_average",
    "loan payment": "finance.loan_payment", "mortgage": "finance.loan_payment", "npv": "finance.npv",
    "internal rate of return": "finance.irr", "CAGR": "finance.cagr", "correlation": "correlation.pearson",
    "corelation": "correlation.pearson", "linear regression": "regression.linear",
    "forecast next 3 months": "timeseries.forecast", "seasonality": "timeseries.decompose",
    "chi-squared": "hypothesis.chi_square", "ANOVA": "hypothesis.anova", "A/B test": "experiments.ab_test",
    "sample size": "experiments.sample_size_proportions", "confidence interval": "hypothesis.mean_interval",
    "detect outliers": "outliers.by_iqr", "k-means": "clustering.kmeans", "kaplan meier": "survival.kaplan_meier",
    "sharpe": "risk.sharpe_ratio", "value at risk": "risk.value_at_risk", "Black-Scholes": "options.black_scholes",
    "linear programming": "optimization.linear_program", "working days": "dates.business_days",
    "monte carlo": "simulation.monte_carlo", "z-score": "stats.z_scores", "normal cdf": "distributions.norm_cdf",
    "depreciation": "finance.straight_line_depreciation", "matrix inverse": "linalg.inv",
    "shortest path": "graphs.shortest_path", "fft": "fourier.fft", "eigenvalues": "linalg.eigvals",
    "growth rate": "timeseries.percent_change",
}  # fmt: skip


@pytest.mark.parametrize(("words", "name"), EVERYDAY.items())
def test_everyday_words_find_the_right_operation(words, name):
    assert name in search(words, entries())[:3]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("finance.nvp", "finance.npv"), ("stats.ttest_ind", "hypothesis.t_test"), ("stats.npv", "finance.npv"),
     ("finance.net_present_value", "finance.npv"), ("stats.meidan", "stats.median")],
)  # fmt: skip
def test_an_unknown_name_has_near_matches(typed, meant):
    assert meant in nearest(typed, entries())


def test_only_permitted_operations_are_named():
    permitted = {"finance.irr", "stats.mean"}
    assert set(search("npv rate", permitted)) | set(nearest("finance.npv", permitted)) <= permitted


def test_searching_imports_no_numeric_library():
    script = (
        "import sys; from askproof.compute import contract, search; search.search('npvv', contract.entries());"
        "assert not {'scipy', 'numpy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
