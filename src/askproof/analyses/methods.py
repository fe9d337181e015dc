"""The ten methods: the module that holds each, the keys that it takes, and the figures that it suits."""

from dataclasses import dataclass
from importlib import import_module

from askproof.analyses.report import Report
from askproof.analyses.study import Study
from askproof.spec.analysis import AnalysisName

OPTIONS = ("against", "group_by", "values", "entity", "grain", "horizon", "top_percent", "limit")
_SPLIT = ("total", "average", "proportion", "ratio")


@dataclass(frozen=True)
class Method:
    """`reading` says what it gives, of `{}`. With `searches`, it reads the source's parents too."""

    reading: str
    options: tuple[str, ...] = ()
    dated: bool = True
    searches: bool = False
    forms: tuple[str, ...] = (*_SPLIT, "other")
    most_metrics: int = 1
    most_groups: int = 1


METHODS: dict[AnalysisName, Method] = {
    "overview": Method("an overview of the data", dated=False, most_metrics=20),
    "compare": Method(
        "a comparison of {}", ("against", "group_by", "values", "grain"), most_metrics=20, most_groups=3
    ),
    "change": Method(
        "what accounts for the change in {}",
        ("against", "group_by", "values", "grain", "limit"),
        searches=True,
        forms=_SPLIT,
        most_groups=60,
    ),
    "drivers": Method(
        "the segments where {} differs most",
        ("group_by", "limit"),
        dated=False,
        searches=True,
        forms=("average", "proportion"),
        most_groups=60,
    ),
    "trend": Method("the trend of {}", ("grain",)),
    "anomalies": Method("unusual periods in {}", ("grain", "limit")),
    "forecast": Method("a forecast of {}", ("grain", "horizon")),
    "cohorts": Method(
        "how many of each cohort stay active",
        ("group_by", "entity", "grain"),
        searches=True,
        forms=("total",),
    ),
    "concentration": Method(
        "how concentrated {} is",
        ("group_by", "entity", "top_percent", "limit"),
        dated=False,
        searches=True,
        forms=("total",),
    ),
    "basket": Method(
        "the items that go together", ("group_by", "entity", "limit"), dated=False, searches=True
    ),
}


def run(study: Study) -> Report:
    """A method's module, and so its libraries, is loaded on first use."""
    report: Report = import_module(f"askproof.analyses.{study.request.analysis}").run(study)
    return report
