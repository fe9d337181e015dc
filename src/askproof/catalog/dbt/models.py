"""dbt's models and semantic models: descriptions, relationships, dimensions, and the filters that name them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from sqlglot import exp

from askproof.catalog.dbt import sql
from askproof.catalog.dbt.draft import Draft
from askproof.spec.definitions import Definitions, FieldDefinition, SourceDefinition
from askproof.spec.errors import ConfigError, SourceError

Entry = dict[str, Any]
_CALL = re.compile(r"\{\{\s*(\w+)\s*\((.*?)\)\s*\}\}", re.S)
_ARGUMENT = re.compile(r"""\s*(?:\w+\s*=\s*)?['"](\w+)['"]\s*""")
_GRAINS = ("day", "week", "month", "quarter", "year")


def add_nodes(draft: Draft, nodes: Mapping[str, Entry]) -> None:
    """Descriptions, and the relationships that tests declare."""
    sources: dict[str, str] = {}
    for key, node in nodes.items():
        if node["resource_type"] in ("model", "seed", "snapshot"):
            # A project has many tables that are not meant for analysis, so one that is missing is no fault.
            with suppress(ConfigError, SourceError):
                sources[key] = draft.source(node["schema"], node.get("alias") or node["name"])
    if not sources:
        raise ConfigError("None of the project's models is connected. Name its database with -s.")
    for key, source in sources.items():
        node = nodes[key]
        renamed = (node["name"],) * (node["name"].casefold() != source.casefold())
        draft.describe(source, description=text_of(node, "description"), synonyms=renamed)
        for name, column in (node.get("columns") or {}).items():
            with draft.taking(f"column of {source}", name):
                draft.describe_field(
                    source, draft.column(source, name), description=text_of(column, "description")
                )
    for node in nodes.values():
        test, child = node.get("test_metadata") or {}, node.get("attached_node")
        if test.get("name") == "relationships" and child in sources:
            given = test["kwargs"]
            parent = next((one for one in node["depends_on"]["nodes"] if one != child), child)
            with draft.taking("relationship", f"{sources[child]}.{given['column_name']}"):
                if parent not in sources:
                    raise ConfigError(f"Its parent, {parent}, is not a connected model.")
                if (node.get("config") or {}).get("where"):
                    raise ConfigError("Its test holds only for some rows.")
                draft.link(sources[child], given["column_name"], sources[parent], given["field"])


def text_of(entry: Entry, key: str) -> str:
    return str(entry.get(key) or "").strip()


@dataclass(frozen=True)
class Model:
    """A semantic model, on its source."""

    source: str
    entry: Entry

    def named(self, kind: str, name: str) -> Entry | None:
        return next((one for one in self.entry.get(kind) or () if one["name"] == name), None)

    @property
    def time(self) -> str | None:
        """The time dimension by which its measures are dated, unless they say otherwise."""
        default = (self.entry.get("defaults") or {}).get("agg_time_dimension")
        return default or next(
            (one.get("agg_time_dimension") for one in self.entry.get("measures") or ()), None
        )

    def is_keyed_by(self, entity: str) -> bool:
        return (self.named("entities", entity) or {}).get("type") in ("primary", "unique")


class SemanticLayer:
    def __init__(self, draft: Draft, entries: Sequence[Entry]) -> None:
        self.draft = draft
        self.models: dict[str, Model] = {}
        # The models whose time dimension is their source's date field.
        self.dated: set[str] = set()
        for entry in entries:
            with draft.taking("semantic model", entry["name"]):
                table = entry["node_relation"]
                self.models[entry["name"]] = Model(draft.source(table["schema_name"], table["alias"]), entry)
        for model in self.models.values():
            draft.describe(model.source, description=text_of(model.entry, "description"))
            for dimension in model.entry.get("dimensions") or ():
                with draft.taking(f"dimension of {model.source}", dimension["name"]):
                    self._add_dimension(model, dimension)
        # Foreign entities go first, so that a link between two keys never turns one of them round.
        entities = [
            (model, one) for model in self.models.values() for one in model.entry.get("entities") or ()
        ]
        for model, entity in sorted(
            entities, key=lambda pair: ("foreign", "unique", pair[1]["type"]).index(pair[1]["type"])
        ):
            with draft.taking(f"entity of {model.source}", entity["name"]):
                self._add_links(model, entity)

    def value(self, model: Model, element: Entry) -> exp.Expr:
        """A dimension or an entity, in its table's columns."""
        return sql.in_columns(self.draft, model.source, text_of(element, "expr") or element["name"]).unnest()

    def _add_dimension(self, model: Model, dimension: Entry) -> None:
        draft, source, name = self.draft, model.source, dimension["name"]
        value, about = self.value(model, dimension), {"description": text_of(dimension, "description")}
        if isinstance(value, exp.Column):
            field = value.name
            is_alias = not draft.has_column(source, name)
            draft.describe_field(source, field, synonyms=(name,) * is_alias, **about)
        else:
            # A dimension often has the name of the column that it is made from.
            field = f"{name}_dimension" if draft.has_column(source, name) else name
            expression = sql.written(draft, value, source)
            derived = SourceDefinition(fields={field: FieldDefinition(expression=expression)})
            draft.connected.check(Definitions(sources={source: derived}))
            draft.describe_field(source, field, expression=expression, **about)
        if name == model.time:
            dated = draft.sources[source].model_copy(update={"date_field": field})
            draft.connected.check(Definitions(sources={source: dated}))
            if draft.sources[source].date_field not in (None, field):
                raise ConfigError(f"{source} is dated by {draft.sources[source].date_field} already.")
            draft.describe(source, date_field=field)
            self.dated.add(model.entry["name"])

    def _parents(self, model: Model, entity: str) -> list[Model]:
        return [one for one in self.models.values() if one.source != model.source and one.is_keyed_by(entity)]

    def _add_links(self, model: Model, entity: Entry) -> None:
        if entity["type"] == "natural":
            raise ConfigError(
                "A natural key is joined within dates of validity, which a relationship cannot say."
            )
        for parent in self._parents(model, entity["name"]):
            self._link(model, parent, entity["name"])

    def _link(self, child: Model, parent: Model, entity: str) -> None:
        ours, theirs = (self.value(one, one.named("entities", entity) or {}) for one in (child, parent))
        if not (isinstance(ours, exp.Column) and isinstance(theirs, exp.Column)):
            raise ConfigError(f"The entity '{entity}' is computed, and a relationship joins columns.")
        self.draft.link(child.source, ours.name, parent.source, theirs.name)

    def condition(self, model: Model, templates: Iterable[str]) -> exp.Expr | None:
        """Filters in MetricFlow's Jinja, as one condition on a model's rows."""
        values: dict[str, exp.Expr] = {}

        def placeholder(call: re.Match[str]) -> str:
            values[name := f"askproof_{len(values)}"] = self._called(model, call)
            return name

        def value_of(column: exp.Column) -> exp.Expr:
            if column.name not in values:
                raise ConfigError(
                    f"Its filter names '{column.name}' outside Dimension(), TimeDimension() or Entity()."
                )
            return values[column.name]

        trees = (sql.parse(self.draft, _CALL.sub(placeholder, one)) for one in templates)
        tests = [sql.substituted(tree, value_of).unnest() for tree in trees]
        return exp.and_(*tests) if tests else None

    def _called(self, model: Model, call: re.Match[str]) -> exp.Expr:
        arguments = [found[1] for one in call[2].split(",") if (found := _ARGUMENT.fullmatch(one))]
        if call[1] == "Metric":
            raise ConfigError("Its filter depends on another metric, which a definition's filter cannot.")
        if (
            call[1] not in ("Dimension", "TimeDimension", "Entity")
            or len(arguments) != call[2].count(",") + 1
        ):
            raise ConfigError(f"Its filter has {call[0]}, which cannot be read.")
        *path, name = arguments[0].split("__")
        grain = arguments[1].lower() if len(arguments) > 1 else None
        if name in _GRAINS and path and (path[-1] == "metric_time" or self._is_time(path[-1])):
            grain, name = name, path.pop()
        kind = "entities" if call[1] == "Entity" else "dimensions"
        name = (model.time or name) if name == "metric_time" else name
        owner = self._owner(model, path, kind, name)
        element = owner.named(kind, name) or {}
        value = self.value(owner, element)
        if element["type"] != "time":
            return value
        grain = grain or element["type_params"]["time_granularity"]
        if grain == "day" and sql.type_of(value) == "date":
            return value
        return exp.TimestampTrunc(this=value, unit=exp.var(grain.upper()))

    def _is_time(self, name: str) -> bool:
        return any(
            (one.named("dimensions", name) or {}).get("type") == "time" for one in self.models.values()
        )

    def _owner(self, model: Model, path: Sequence[str], kind: str, name: str) -> Model:
        """The model that a path of entities leads to."""
        is_own = not path or (
            len(path) == 1 and (model.is_keyed_by(path[0]) or model.entry.get("primary_entity") == path[0])
        )
        if is_own and model.named(kind, name):
            return model
        routes = [[model]]
        for entity in path:
            leaving = (route for route in routes if route[-1].named("entities", entity))
            routes = [[*route, parent] for route in leaving for parent in self._parents(route[-1], entity)]
        routes = [route for route in routes if route[-1].named(kind, name)]
        if len(routes) != 1:
            raise ConfigError(
                f"Its filter needs {'__'.join([*path, name])}, which no one connected model has."
            )
        route = routes[0]
        for child, parent, entity in zip(route, route[1:], path, strict=False):
            self._link(child, parent, entity)
        steps = [self.draft.links_between(one.source, other.source) for one, other in pairwise(route)]
        if set(steps) != {1} or (len(path) > 1 and self.draft.links_between(model.source, route[-1].source)):
            raise ConfigError(f"Its filter needs {route[-1].source}, to which no single relationship leads.")
        return route[-1]
