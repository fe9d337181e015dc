"""Which of a function's results have the scale of its input: a mean of thousands does, and a variance does not."""

from collections.abc import Mapping, Sequence

from askproof.catalog.catalog import Catalog
from askproof.catalog.facts.scales import shared_unit
from askproof.present.phrases import Phrases
from askproof.present.phrasing import phrase
from askproof.spec.computation import Binding, BoundRows, ComputationPlan
from askproof.spec.display import is_scaled
from askproof.spec.requests import QueryRequest

# The parameters that hold the figure. Any other says where, when or with what weight.
_MEASURED = ("values", "a", "b", "y", "actual", "predicted", "cash_flows")
_KEEPING_COLUMNS = frozenset(
    """mean mean_a mean_b mean_before mean_after difference margin ci_low ci_high low high centre values modes
    stddev min q1 median q3 max range slope intercept residual_stddev prediction mae rmse bias forecast
    trend seasonal residual adjusted""".split()  # noqa: SIM905
)
# Of these functions, the column `value` keeps it too.
_KEEPING_VALUE = frozenset(
    """sum mean median stddev standard_error percentile quantiles iqr frequencies geometric_mean harmonic_mean
    trimmed_mean weighted_mean weighted_median root_mean_square mean_absolute_deviation median_absolute_deviation
    grubbs_test winsorize cumulative_sum difference moving_average weighted_moving_average exponential_smoothing
    rolling_sum rolling_median rolling_stddev naive_forecast drift_forecast holt_forecast holt_winters_forecast
    residuals npv xnpv""".split()  # noqa: SIM905
)
_MODULES = ("stats", "hypothesis", "experiments", "outliers", "timeseries", "regression", "finance")
# Each bound parameter's query in words, and its place among that query's columns.
Bound = Mapping[str, tuple[Phrases, int]]


def bound_phrases(catalog: Catalog, plan: ComputationPlan, *, chinese: bool) -> Bound:
    found: dict[str, tuple[Phrases, int]] = {}
    for binding, rows in zip(plan.request.bindings, plan.bindings, strict=True):
        phrases = phrase(catalog, _request(binding, rows), rows.query, chinese=chinese)
        found |= {slot.parameter: (phrases, slot.outputs[0]) for slot in rows.slots}
    return found


def _request(binding: Binding, rows: BoundRows) -> QueryRequest:
    if binding.query or rows.query.listing is None:
        return binding.query or QueryRequest()
    return QueryRequest(source_name=rows.query.listing.rows.source, fields=("*",), filter=binding.filter)


def scaled_units(plan: ComputationPlan, bound: Bound, columns: Sequence[str]) -> dict[str, str]:
    """For the result's columns that have one, a unit such as "thousand $"."""
    terms = {name: phrases.terms[at] for name, (phrases, at) in bound.items()}
    unit = shared_unit(terms[name].unit for name in _MEASURED if name in terms)
    module, _, function = plan.name.partition(".")
    if not unit or not is_scaled(unit) or module not in _MODULES or function in ("logistic", "poisson"):
        return {}
    kept = {
        one for one in columns if one in _KEEPING_COLUMNS or (one == "value" and function in _KEEPING_VALUE)
    }
    if "x" in terms and is_scaled(terms["x"].unit):
        # These are for each stored unit of x, which is a thousand or a cent.
        kept -= {"slope", "ci_low", "ci_high"}
    return dict.fromkeys(kept, unit)
