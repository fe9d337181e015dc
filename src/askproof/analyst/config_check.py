"""Checks definitions and policy against the data, so that a typo is an error and never a silent no-op."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from askproof.analyst.session import Session
from askproof.catalog.config_file import Config, KeyPath
from askproof.catalog.links import resolve_relationship
from askproof.catalog.metrics import defining_filter, named_metric
from askproof.catalog.names import matching, nearest
from askproof.gate.context import time_zone
from askproof.spec.definitions import Policy
from askproof.spec.errors import AskproofError, ConfigError, SourceError
from askproof.spec.requests import QueryRequest
from askproof.spec.values import TEMPORAL


def check_config(config: Config, session: Session) -> None:
    runner, definitions = session.runner.whole, config.definitions

    @contextmanager
    def at(*where: str | int) -> Iterator[None]:
        try:
            yield
        except SourceError:
            # A file's own fault is reported when it is asked about, and leaves other sources usable.
            # A policy that cannot be applied leaves nothing usable.
            if where[0] == "policy":
                raise
        except AskproofError as error:
            path: KeyPath = where
            raise config.error(path, error.message, error.nearest_matches) from None

    def source_named(name: str) -> str:
        return _known(name, runner.source_names(), "No connected source is named")

    def field_named(source: str, name: str) -> str:
        return _known(name, runner.column_names(source), f"{source} has no field")

    for name, described in definitions.sources.items():
        if described.path is not None and not (described.fields or described.date_field):
            continue
        with at("sources", name):
            source = source_named(name)
        for field in described.fields:
            with at("sources", name, "fields", field):
                field_named(source, field)
        if described.date_field is not None:
            with at("sources", name, "date_field"):
                info = runner.column(source, field_named(source, described.date_field))
                if info.type not in TEMPORAL and info.problem is None:
                    raise ConfigError(f"'{described.date_field}' holds {info.type} values, not dates.")
    for index, relationship in enumerate(definitions.relationships):
        with at("relationships", index):
            resolve_relationship(runner, relationship)
    for name, metric in definitions.metrics.items():
        with at("metrics", name, "source"):
            source_named(metric.source)
        with at("metrics", name, "expression"):
            named_metric(name, definitions.metrics | {name: metric.model_copy(update={"filter": None})})
        with at("metrics", name, "filter"):
            named_metric(name, definitions.metrics)
    unrestricted = Session(runner, definitions, Policy(), session.today) if definitions.metrics else session
    for name, metric in definitions.metrics.items():
        with at("metrics", name, "filter"):
            if rule := defining_filter(metric):
                unrestricted.gate.plan(
                    QueryRequest(source_name=metric.source, aggregation="count", filter=rule), "exact"
                )
        with at("metrics", name, "expression"):
            unrestricted.gate.plan(QueryRequest(source_name=metric.source, metric=name), "exact")
    policy = session.policy
    for name in policy.row_filters:
        with at("policy", "row_filters", name):
            session.gate.visibility.check(source_named(name))
    for name in policy.unfiltered_sources:
        with at("policy", "unfiltered_sources"):
            source_named(name)
    for name in policy.allowed_fields:
        with at("policy", "allowed_fields", name):
            source_named(name)


def check_time_zone(config: Config) -> None:
    try:
        time_zone(config.definitions.time_zone)
    except AskproofError as error:
        raise config.error(("time_zone",), error.message) from None


def _known(name: str, known: Iterable[str], complaint: str) -> str:
    found = matching(name, known)
    if not found:
        raise ConfigError(f"{complaint} '{name}'.", nearest_matches=nearest(name, known))
    return found[0]
