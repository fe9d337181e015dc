"""Entries for each method of each of SciPy's univariate distributions."""

import re

from scipy import stats
from scipy.stats._distr_params import distcont, distdiscrete

from scripts.contract.entry import entry, parameter

_SHAPES = dict(reversed([*distcont, *distdiscrete]))
_DATA = [0.21, 0.35, 0.42, 0.48, 0.55, 0.61, 0.74, 0.9]
_COMMON = {
    "norm": "normal",
    "t": "student t",
    "binom": "binomial",
    "chi2": "chi square",
    "expon": "exponential",
}

_PLACEMENT = {
    "norm": " with mean loc and standard deviation scale",
    "expon": " with scale 1 / rate",
    "gamma": " with scale 1 / rate",
    "lognorm": " whose log has mean log(scale) and standard deviation s",
    "uniform": " from loc to loc + scale",
    "triang": " from loc to loc + scale, peaking at loc + c × scale",
    "truncnorm": " cut at a and b standard deviations from loc",
}

# Method: its name here, its own parameter, what it gives, and its other names.
_METHODS = {
    "pdf": ("pdf", "x", "Probability density", ["distribution", "density"]),
    "logpdf": ("logpdf", "x", "Log of the density", []),
    "pmf": ("pmf", "k", "Probability of exactly k", ["distribution", "probability"]),
    "logpmf": ("logpmf", "k", "Log of the probability of exactly k", []),
    "cdf": ("cdf", "x", "Probability of a value at or below this one", ["distribution", "cumulative"]),
    "sf": ("sf", "x", "Probability of a value above this one", ["tail"]),
    "ppf": ("ppf", "q", "The value with probability q at or below it", ["quantile", "inverse"]),
    "isf": ("isf", "q", "The value with probability q above it", ["critical value"]),
    "interval": ("interval", "confidence", "The central range that holds this probability", []),
    "stats": ("stats", None, "Mean, variance, skewness and excess kurtosis", []),
    "moment": ("moment", "order", "A moment about zero", []),
    "entropy": ("entropy", None, "Entropy in nats", []),
    "fit": ("fit", "data", "Parameters fitted by likelihood; the search may stop at a local best", []),
    "rvs": ("sample", "size", "Seeded random draws", ["random numbers"]),
}
_OUTPUTS = {"interval": ["low", "high"], "stats": ["mean", "variance", "skewness", "kurtosis"]}
_FIRST = {
    "q": ("array", 0.9), "confidence": ("number", 0.9), "order": ("integer", 2), "size": ("integer", 3),
    "data": ("numbers", _DATA),
}  # fmt: skip

# SciPy marks these shapes as whole numbers only for its own fitting.
_ANY_NUMBER = {"nbinom": {"n"}}

_LEFT_OUT = {
    "levy_stable": "its results depend on settings held in global state",
    "poisson_binom": "its parameter is a list, unlike the other distributions'",
}
_SLOW = {
    "studentized_range": {"stats", "moment", "entropy", "fit"},
    "kstwo": {"stats", "moment", "entropy", "fit"},
    "ksone": {"fit"},
    "irwinhall": {"fit"},
    "erlang": {"fit"},
}


def entries(excluded):
    for name in sorted(name for name in _SHAPES if isinstance(name, str)):
        distribution = getattr(stats, name)
        if name in _LEFT_OUT:
            excluded[f"scipy.stats.{name}"] = _LEFT_OUT[name]
            continue
        for method in _METHODS:
            if method in _SLOW.get(name, ()):
                excluded[f"scipy.stats.{name}.{method}"] = "too slow, or not defined for whole-number shapes"
            elif hasattr(distribution, method):
                yield _entry(name, distribution, method)


def _title(distribution):
    first = " ".join(distribution.__doc__.strip().split("\n\n")[0].split())
    return re.sub(r"^An? |\s*(continuous |discrete )?(random variable|distribution)\b.*|\.$", "", first)


def _entry(name, distribution, method):
    suffix, first, gives, synonyms = _METHODS[method]
    continuous = isinstance(distribution, stats.rv_continuous)
    names = distribution.shapes.replace(",", " ").split() if distribution.shapes else []
    shapes = {shape: float(f"{value:.3g}") for shape, value in zip(names, _SHAPES[name], strict=True)}
    place = {"loc": 0, "scale": 1} if continuous else {"loc": 0}
    outputs, example, parameters = _OUTPUTS.get(method), {}, []
    if first:
        first = "k" if first == "x" and not continuous else first
        type_, example[first] = _FIRST.get(first) or (
            "array",
            float(f"{distribution.ppf(0.6, **shapes):.2g}"),
        )
        rows = {"array": "rows", "numbers": "sample"}.get(type_)
        parameters.append(parameter(first, type_, required=True, rows=rows))
    if method == "fit":
        outputs = [*shapes, *place]
        parameters += [parameter("floc", "number"), parameter("fscale", "number")]
    else:
        example |= shapes
        whole = {shape.name for shape in distribution._shape_info() if shape.integrality} - _ANY_NUMBER.get(
            name, set()
        )
        parameters += [
            parameter(one, "integer" if one in whole else "number", required=True) for one in shapes
        ]
        parameters += [parameter(key, "number", default=value) for key, value in place.items()]
    title = _title(distribution)
    return entry(
        f"distributions.{name}_{suffix}",
        f"{gives}: {title} distribution{_PLACEMENT.get(name, '')}.",
        parameters,
        example,
        f"scipy.stats:{name}.{method}",
        "distribution",
        seeded=method == "rvs",
        outputs=outputs,
        synonyms=[f"{_COMMON.get(name, title.lower())} {word}" for word in (suffix, *synonyms)],
        positional=int(first not in (None, "size")),
    )
