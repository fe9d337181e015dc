"""Checks definitions and policy against the data, so that a typo is an error and never a silent no-op."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from askproof.analyst.session import Session
from askproof.catalog.catalog import Catalog
from askproof.catalog.config_file import Config, KeyPath
from askproof.catalog.derived import derivation
from askproof.catalog.links import resolve_relationship
from askproof.catalog.metrics import defining_filter, named_metric, named_segment
from askproof.catalog.names import in_schema, is_table, matching, nearest
from askproof.gate.context import time_zone
from askproof.spec.definitions import Policy
from askproof.spec.errors import AskproofError, ConfigError, SourceError
from askproof.spec.requests import Filter, QueryRequest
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

    @cache
    def unrestricted() -> Session:
        return Session(runner, definitions, Policy.model_construct(), session.today)

    def source_named(name: str) -> str:
        return _known(name, runner.source_names(), "No connected source is named")

    def field_named(source: str, name: str) -> str:
        return _known(name, runner.column_names(source), f"{source} has no field")

    for name, described in definitions.sources.items():
        if described.path is not None and not (described.fields or described.date_field or described.table):
            continue
        with at("sources", name):
            source = source_named(name)
        place = described.table and runner.kind(source) != "file" and in_schema(runner.aliases(source))
        # A DuckDB file's tables are in `main` unless they were given a schema.
        if (
            place
            and not is_table(described.table or "", place)
            and (runner.server(source) or not place.startswith("main."))
        ):
            message = f"These definitions are for {described.table}, but {source} is {place}. Connect to that schema."
            raise config.error(("sources", name, "table"), message)
        for field, definition in described.fields.items():
            with at("sources", name, "fields", field):
                if definition.expression is None:
                    field_named(source, field)
                else:
                    _check_derived(unrestricted(), source, field, definition.expression)
        if described.date_field is not None:
            with at("sources", name, "date_field"):
                _check_date_field(unrestricted().catalog, source, described.date_field)
    for name, segment in definitions.segments.items():
        with at("segments", name, "source"):
            source = source_named(segment.source)
        with at("segments", name, "filter"):
            for asked in (named_segment(name, segment).filter, Filter(segments=(name,))):
                unrestricted().gate.plan(
                    QueryRequest(source_name=source, aggregation="count", filter=asked), "exact"
                )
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
    for name, metric in definitions.metrics.items():
        with at("metrics", name, "filter"):
            if rule := defining_filter(metric):
                unrestricted().gate.plan(
                    QueryRequest(source_name=metric.source, aggregation="count", filter=rule), "exact"
                )
        with at("metrics", name, "expression"):
            for segment_name in named_metric(name, definitions.metrics).segments:
                _known(segment_name, definitions.segments, "No segment is named")
            # An offset needs a period to count back from.
            looks_back = any(
                definitions.metrics[one].offset
                for one in (name, *named_metric(name, definitions.metrics).uses)
            )
            period = Filter(time_filter="this_year") if looks_back else None
            unrestricted().gate.plan(
                QueryRequest(source_name=metric.source, metric=name, filter=period), "exact"
            )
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


def _check_derived(session: Session, source: str, name: str, expression: str) -> None:
    catalog = session.catalog
    if matching(name, catalog.stored_names(source)):
        raise ConfigError(f"{source} has a column '{name}' already. Give the derived field another name.")
    for read in derivation(expression).reads:
        if catalog.defined.locate(source, read) is None:
            if catalog.defined.field(source, read).expression:
                raise ConfigError(
                    f"It reads '{read}', which is defined by itself or by a field that is missing."
                )
            message = f"{source} has no field '{read}'. Write a field of another source as source.field."
            raise ConfigError(message, nearest_matches=nearest(read, catalog.field_names(source)))
    session.gate.plan(QueryRequest(source_name=source, fields=(name,)), "exact")


def _check_date_field(catalog: Catalog, source: str, name: str) -> None:
    field = catalog.field(source, _known(name, catalog.field_names(source), f"{source} has no field"))
    if (
        field.type not in TEMPORAL
        and field.problem is None
        and not catalog.facts.time_axis(source, field.name)
    ):
        raise ConfigError(f"'{name}' holds {field.type} values, not dates.")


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
