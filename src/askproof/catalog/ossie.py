"""Turns an Apache Ossie semantic model into definitions, and says what it had to leave out."""

from collections.abc import Callable, Iterator, Sequence

import yaml
from sqlglot import exp

from askproof.catalog.derived import derivation
from askproof.catalog.metrics import named_metric
from askproof.catalog.names import matching
from askproof.catalog.ossie_sql import (
    Dataset,
    Entry,
    expression_of,
    in_columns,
    join_keys,
    table_name,
    text_of,
    written,
)
from askproof.spec.definitions import (
    Definitions,
    Described,
    FieldDefinition,
    MetricDefinition,
    RelationshipDefinition,
    SourceDefinition,
)
from askproof.spec.errors import ConfigError

_TEMPORAL = ("Date", "DateTime", "DateTimeTz")
_READ_KEYS = {
    "model": {"version", "datasets", "relationships", "metrics"},
    "dataset": {"source", "fields", "description", "ai_context"},
    "field": {"expression", "datatype", "dimension", "label", "description", "ai_context"},
    "relationship": {"from", "to", "from_columns", "to_columns"},
    "metric": {"expression", "datatype", "description", "ai_context"},
}


# Finds a model's table among those connected: its name as a source, and its columns.
FindTable = Callable[[str], tuple[str, Sequence[str]]]


def _by_name(table: str) -> tuple[str, Sequence[str]]:
    return table.rpartition(".")[2], ()


def import_ossie(text: str, find_table: FindTable = _by_name) -> tuple[Definitions, list[str]]:
    """The definitions, and one line for each thing that was skipped. Reads YAML or JSON, 0.1 or 0.2."""
    try:
        document = yaml.safe_load(text)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise ConfigError(
            f"The Ossie model is not valid YAML{f' at line {mark.line + 1}' if mark else ''}."
        ) from None
    models = document.get("semantic_model", document) if isinstance(document, dict) else None
    models = models if isinstance(models, list) else [models]
    if not models or not all(isinstance(model, dict) and model.get("datasets") for model in models):
        raise ConfigError(
            "This is not an Ossie model: it has no `datasets`, at the top or under `semantic_model`."
        )
    importer = _Importer(find_table)
    for model in models:
        importer.add_model(model)
    return importer.definitions(), importer.skipped


class _Importer:
    def __init__(self, find_table: FindTable) -> None:
        self._find_table = find_table
        self.skipped: list[str] = []
        self._sources: dict[str, SourceDefinition] = {}
        self._relationships: list[RelationshipDefinition] = []
        self._metrics: dict[str, MetricDefinition] = {}
        self._parents: dict[str, set[str]] = {}
        self._datasets: dict[str, Dataset] = {}

    def definitions(self) -> Definitions:
        return Definitions(
            sources=self._sources, relationships=tuple(self._relationships), metrics=self._metrics
        )

    def add_model(self, model: Entry) -> None:
        self._datasets = {}
        self._report_unread("model", model)
        steps = (("dataset", self._add_dataset), ("relationship", self._add_relationship))
        for kind, add in steps:
            for entry in self._entries(kind, model):
                try:
                    add(entry)
                    self._report_unread(kind, entry)
                except ConfigError as error:
                    self._skip(kind, entry, error.message)
        self._add_metrics(list(self._entries("metric", model)))

    def _entries(self, kind: str, owner: Entry) -> Iterator[Entry]:
        entries = owner.get(f"{kind}s") or []
        for number, entry in enumerate(entries if isinstance(entries, list) else [None], 1):
            if isinstance(entry, dict) and isinstance(entry.get("name"), str):
                yield entry
            else:
                self.skipped.append(f"{kind} {number} of '{text_of(owner, 'name')}': It has no name.")

    def _skip(self, kind: str, entry: Entry, reason: str) -> None:
        self.skipped.append(f"{kind} '{text_of(entry, 'name')}': {' '.join(reason.split())}")

    def _report_unread(self, kind: str, entry: Entry) -> None:
        unread = [str(key) for key in entry if key != "name" and key not in _READ_KEYS[kind]]
        if "ai_context" in _READ_KEYS[kind] and isinstance(entry.get("ai_context"), dict):
            unread += [
                f"ai_context.{key}" for key in entry["ai_context"] if key not in ("synonyms", "instructions")
            ]
        if unread:
            self.skipped.append(
                f"{', '.join(unread)} of {kind} '{text_of(entry, 'name')}': Definitions have no such setting."
            )

    def _add_dataset(self, entry: Entry) -> None:
        table = table_name(text_of(entry, "source"))
        source, columns = self._find_table(table)
        dataset = Dataset(source)
        if matching(dataset.table, self._sources) or entry["name"].lower() in self._datasets:
            raise ConfigError(
                f"Another dataset has its name or describes the table '{dataset.table}' already."
            )
        fields: dict[str, Described] = {}
        times = set()
        for one in self._entries("field", entry):
            column = self._add_field(dataset, one)
            if column is not None:
                fields[column] = _described(one, column, fields.get(column))
                times |= {column} if _is_time(one) else set()
        derived = self._derived_fields(dataset, entry, (*columns, *fields))
        about = _described(entry, dataset.table)
        self._datasets[entry["name"].lower()] = dataset
        self._sources[dataset.table] = SourceDefinition(
            description=about.description,
            synonyms=about.synonyms,
            table=table if "." in table else None,
            date_field=times.pop() if len(times) == 1 else None,
            fields={
                name: FieldDefinition(**dict(one))
                for name, one in fields.items()
                if one.description or one.synonyms
            }
            | derived,
        )

    def _derived_fields(
        self, dataset: Dataset, entry: Entry, columns: Sequence[str]
    ) -> dict[str, FieldDefinition]:
        derived = {}
        for one in entry.get("fields") or ():
            name = text_of(one, "name") if isinstance(one, dict) else ""
            tree = dataset.fields.get(name.lower())
            if tree is None or isinstance(tree, exp.Column):
                continue
            try:
                text = written(in_columns(dataset, exp.column(name)), dataset.table)
                if matching(name, (*columns, *derivation(text).reads)):
                    raise ConfigError("A column has its name. Metrics that use it hold its expression.")
                derived[name] = FieldDefinition(expression=text, **dict(_described(one, name)))
            except ConfigError as error:
                self._skip(f"field of {dataset.table}", one, error.message)
        return derived

    def _add_field(self, dataset: Dataset, entry: Entry) -> str | None:
        """The column that the field stands for, if it is just a column."""
        dataset.fields[entry["name"].lower()] = None
        try:
            tree = dataset.fields[entry["name"].lower()] = expression_of(entry).unnest()
        except ConfigError as error:
            self._skip(f"field of {dataset.table}", entry, error.message)
            return None
        self._report_unread("field", entry)
        return tree.name if isinstance(tree, exp.Column) else None

    def _dataset(self, name: str) -> Dataset:
        if name.lower() not in self._datasets:
            raise ConfigError(f"It needs the dataset '{name}', which is missing or was skipped.")
        return self._datasets[name.lower()]

    def _add_relationship(self, entry: Entry) -> None:
        child, parent = (self._dataset(text_of(entry, side)) for side in ("from", "to"))
        own, theirs = join_keys(child, entry.get("from_columns")), join_keys(parent, entry.get("to_columns"))
        if len(own) != len(theirs):
            raise ConfigError("Its two sides have different numbers of columns.")
        sides = {"from": own, "to": theirs} if len(own) > 1 else {"from": own[0], "to": theirs[0]}
        self._relationships.append(RelationshipDefinition.model_validate({**sides, "name": entry["name"]}))
        self._parents.setdefault(child.table, set()).add(parent.table)

    def _add_metrics(self, waiting: list[Entry]) -> None:
        """Adds metrics in repeated passes, since one may use another that is defined after it."""
        while True:
            failures = []
            for entry in waiting:
                try:
                    self._add_metric(entry, {one["name"] for one in waiting} - {entry["name"]})
                    self._report_unread("metric", entry)
                except ConfigError as error:
                    failures.append((entry, error.message))
            if len(failures) == len(waiting):
                break
            waiting = [entry for entry, _ in failures]
        for entry, reason in failures:
            self._skip("metric", entry, reason)

    def _add_metric(self, entry: Entry, waiting: set[str]) -> None:
        name = entry["name"]
        if matching(name, self._metrics):
            raise ConfigError("Another metric has its name.")
        tree = exp.Paren(this=expression_of(entry))
        tables = set()
        for column in list(tree.find_all(exp.Column)):
            if column.find_ancestor(exp.AggFunc, exp.Filter):
                dataset = self._owner(column)
                column.replace(in_columns(dataset, column))
                tables.add(dataset.table)
            elif used := matching(column.name, self._metrics):
                tables.add(self._metrics[used[0]].source)
            elif matching(column.name, waiting):
                raise ConfigError(f"It needs the metric '{column.name}', which was skipped.")
        home = self._home(tables)
        if len(tables) > 1 and any(not call.find(exp.Column) for call in tree.find_all(exp.AggFunc)):
            raise ConfigError("It does not say which dataset's rows it counts.")
        about = _described(entry, name)
        metric = MetricDefinition(
            source=home,
            expression=written(tree, home),
            description=about.description,
            synonyms=about.synonyms,
        )
        named_metric(name, {**self._metrics, name: metric})
        self._metrics[name] = metric

    def _owner(self, column: exp.Column) -> Dataset:
        if column.table:
            return self._dataset(column.table)
        datasets = list(self._datasets.values())
        owners = [dataset for dataset in datasets if column.name.lower() in dataset.fields] or datasets
        if len(owners) != 1:
            raise ConfigError(f"It does not say which dataset '{column.name}' belongs to.")
        return owners[0]

    def _home(self, tables: set[str]) -> str:
        """The table from which many-to-one relationships lead to all the others."""
        if not tables and len(self._datasets) != 1:
            raise ConfigError("It does not say which dataset it is about.")
        for table in sorted(tables or {dataset.table for dataset in self._datasets.values()}):
            reached = {table}
            while more := {parent for one in reached for parent in self._parents.get(one, ())} - reached:
                reached |= more
            if tables <= reached:
                return table
        raise ConfigError(
            f"It spans {' and '.join(sorted(tables))}, and none of them leads to all the others."
        )


def _described(entry: Entry, own_name: str, earlier: Described | None = None) -> Described:
    """The model's name for a thing becomes a synonym, where ours is that of its table or column."""
    context = entry.get("ai_context")
    context = context if isinstance(context, dict) else {"instructions": context}
    listed = context.get("synonyms")
    earlier = earlier or Described()
    names = [*earlier.synonyms, entry["name"], *(listed if isinstance(listed, list) else [listed])]
    texts = (earlier.description, text_of(entry, "description"), text_of(context, "instructions"))
    return Described(
        description="\n".join(filter(None, texts)),
        synonyms=tuple(dict.fromkeys(n for n in names if isinstance(n, str) and not matching(n, [own_name]))),
    )


def _is_time(entry: Entry) -> bool:
    """Whether a field is a date. Ossie also marks years and month names as time, so its type is checked."""
    dimension, datatype = entry.get("dimension"), text_of(entry, "datatype")
    marked = dimension.get("is_time") if isinstance(dimension, dict) else None
    return marked is not False and datatype in _TEMPORAL if datatype else marked is True
