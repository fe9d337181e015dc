"""References that hold only to a few digits, and the exact answers that simulations estimate."""

import math
import statistics as st

import lifelines
import numpy as np
import numpy_financial as npf

from scripts.references.formulas import bootstrap_error, permutation_p

# Shapiro and Wilk's coefficients for 12 values.
SHAPIRO_WILK = [0.5475, 0.3325, 0.2347, 0.1586, 0.0922, 0.0303]

CLOSE = {
    "hypothesis.normality_test": lambda values: {
        "statistic": (SHAPIRO_WILK @ (np.sort(values)[::-1] - np.sort(values))[:6]) ** 2
        / (11 * st.variance(values))
    },
    "survival.weibull_fit": lambda durations, events: {
        "shape": (fit := lifelines.WeibullFitter().fit(durations, events)).rho_,
        "scale": fit.lambda_,
    },
}

ESTIMATED = {
    "simulation.monte_carlo": lambda: {
        "mean": 150,
        "stddev": 125**0.5,
        "p95": st.NormalDist(150, 125**0.5).inv_cdf(0.95),
    },
    "simulation.three_point_estimate": lambda: {"mean": 53 / 3, "stddev": math.sqrt((13 + 84) / 18)},
    "simulation.monte_carlo_npv": lambda cashflows, stddevs: {
        "mean": npf.npv(0.1, cashflows),
        "stddev": npf.npv(0.21, np.square(stddevs)) ** 0.5,
    },
    "simulation.bootstrap": lambda values: bootstrap_error(values),
    "simulation.bootstrap_difference": lambda a, b: bootstrap_error(a, b),
    "simulation.permutation_test": lambda a, b: {"p_value": permutation_p(a, b)},
    "simulation.sensitivity": lambda: {
        "first_order": np.array([4 / 3 * 225, 25 / 3 * 16]) / (4 / 3 * 225 + 25 / 3 * 16 + 100 / 9)
    },
    "simulation.scenarios": lambda: {"mean": 22.5, "probability_negative": 0.25},
    "simulation.price_paths": lambda: {
        "mean": 42 * np.exp(0.05 * np.arange(1, 13) / 6),
        "median": 42 * np.exp(0.03 * np.arange(1, 13) / 6),
    },
    "simulation.random_walk": lambda: {"mean": [35 + 23 / 11 * step for step in (1, 2, 3)]},
    "simulation.aggregate_loss": lambda losses: {
        "mean": 3 * st.mean(losses),
        "stddev": math.sqrt(3 * np.mean(np.square(losses))),
    },
    "simulation.markov_chain": lambda transitions: [
        np.linalg.matrix_power(transitions, step)[0] for step in (1, 2, 3)
    ],
}
