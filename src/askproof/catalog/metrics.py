"""Named metrics and segments: their definitions, parsed into the typed language."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from askproof.spec.calendar import STEPS, Step
from askproof.spec.definitions import MetricDefinition, SegmentDefinition
from askproof.spec.errors import ConfigError
from askproof.spec.requests import (
    Arithmetic,
    Call,
    Case,
    Condition,
    Filter,
    Formula,
    Metric,
    QueryRequest,
    Related,
)

# Stands for the source in a reference to a segment. No source can have this name.
_SEGMENT = "\0"


@dataclass(frozen=True, slots=True)
class NamedMetric:
    """`sources`, `fields` (as source and name) and `uses` (other metrics) are all that it depends on."""

    name: str
    source: str
    metric: Metric
    description: str
    synonyms: tuple[str, ...]
    sources: frozenset[str]
    fields: frozenset[tuple[str, str]]
    uses: frozenset[str]
    segments: frozenset[str] = frozenset()
    cumulative: bool = False
    # How long before each period the figure is taken.
    offset: Step | None = None


@dataclass(frozen=True, slots=True)
class Segment:
    """A named filter. `fields` (as source and name) are all that it reads."""

    name: str
    source: str
    filter: Filter
    description: str
    synonyms: tuple[str, ...]
    fields: frozenset[tuple[str, str]]


def named_segment(name: str, definition: SegmentDefinition) -> Segment:
    rule = defining_filter(definition) or Filter()
    references = list(_references(rule, definition.source))
    if any(source == _SEGMENT for source, _ in references):
        raise ConfigError("A segment's filter cannot name a segment.")
    fields = frozenset((str(source), field) for source, field in references)
    return Segment(name, definition.source, rule, definition.description, definition.synonyms, fields)


def named_metric(
    name: str, defined: Mapping[str, MetricDefinition], within: tuple[str, ...] = ()
) -> NamedMetric:
    from askproof.catalog.expressions import parse_metric

    if name in within:
        raise ConfigError(f"The metric '{name}' is defined by itself.")
    definition = defined[name]
    metric = parse_metric(definition.expression, definition.aggregation, set(defined) - {name})
    rule = defining_filter(definition)
    if rule is not None:
        both = Filter(all_of=(metric.filter, rule)) if metric.filter else rule
        metric = metric.model_copy(update={"filter": both})
    if definition.over_time in ("first_value", "last_value"):
        metric = metric.model_copy(update={"at": definition.over_time.removesuffix("_value")})
    count, _, unit = (definition.offset or "").removesuffix("s").partition(" ")
    offset = next((step * int(count) for grain, step in STEPS.items() if grain == unit), None)
    segments: set[str] = set()
    sources = {definition.source}
    fields: set[tuple[str, str]] = set()
    uses: set[str] = set()
    for source, field in _references(metric, definition.source):
        if source is None:
            inner = named_metric(field, defined, (*within, name))
            sources |= inner.sources
            fields |= inner.fields
            uses |= {field, *inner.uses}
            segments |= inner.segments
        elif source == _SEGMENT:
            segments.add(field)
        else:
            sources.add(source)
            fields.add((source, field))
    return NamedMetric(
        name,
        definition.source,
        metric,
        definition.description,
        definition.synonyms,
        frozenset(sources),
        frozenset(fields),
        frozenset(uses),
        frozenset(segments),
        definition.over_time == "cumulative",
        offset,
    )


def defining_filter(definition: MetricDefinition | SegmentDefinition) -> Filter | None:
    from askproof.catalog.expressions import parse_filter

    return parse_filter(definition.filter) if isinstance(definition.filter, str) else definition.filter


def _references(part: object, source: str) -> Iterator[tuple[str | None, str]]:
    """Each field as (source, name), each other metric as (None, name), and each segment."""
    inner: tuple[object, ...] = ()
    match part:
        case str():
            yield source, part
        case tuple():
            inner = part
        case Formula():
            yield from ((None, side) for side in (part.left, part.right) if isinstance(side, str))
            inner = tuple(side for side in (part.left, part.right) if not isinstance(side, str))
        case Arithmetic():
            inner = (part.left, part.right)
        case Call():
            inner = part.of
        case Case():
            inner = (*(side for one in part.case for side in (one.when, one.then)), part.otherwise)
        case Metric():
            inner = (part.metric, part.formula, part.filter)
        case Condition():
            inner = (part.column, part.other_column, part.query)
        case Filter():
            yield from ((_SEGMENT, name) for name in part.segments)
            inner = (
                part.conditions,
                part.time_column,
                part.all_of,
                part.any_of,
                part.negated,
                part.has,
                part.has_no,
            )
        case Related():
            source, inner = part.source, ("*", part.filter)
        case QueryRequest():
            raise ConfigError("A definition's filter cannot hold a query.")
    for item in inner:
        yield from _references(item, source)
