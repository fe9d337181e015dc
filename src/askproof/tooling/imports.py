"""Imports an Ossie model or a dbt project, for the tables that are connected."""

from collections.abc import Sequence
from pathlib import Path

from askproof.analyst.config_check import check_config
from askproof.analyst.session import Session
from askproof.catalog.config_file import Config
from askproof.catalog.names import in_schema, is_table, matching
from askproof.spec.definitions import Definitions, Policy
from askproof.spec.errors import SourceError
from askproof.spec.values import Type


def import_model(session: Session, model: str | Path) -> tuple[Definitions, list[str]]:
    """`model` is an Ossie model's text, or a dbt project's folder. Also gives what was skipped, and why."""
    from askproof.catalog.dbt import import_dbt
    from askproof.catalog.ossie import import_ossie

    data = _ConnectedData(session)
    definitions, skipped = (
        import_dbt(model, data) if isinstance(model, Path) else import_ossie(model, data.find_table)
    )
    return data.without_namesakes(definitions), skipped


class _ConnectedData:
    """A table is found by its schema too, and its namesakes in other schemas are kept out of answers."""

    def __init__(self, session: Session) -> None:
        self._session, self._catalog = session, session.catalog
        tables = (one for one in self._catalog.sources if self._catalog.kind(one) != "file")
        self._places = {one: place for one in tables if (place := in_schema(session.runner.aliases(one)))}
        self._namesakes: set[str] = set()

    def find_table(self, table: str) -> tuple[str, Sequence[str]]:
        catalog, places, name = self._catalog, self._places, table.rpartition(".")[2]
        alike = [one for one, place in places.items() if name != table and is_table(name, place)]
        found = [one for one in alike if is_table(table, places[one])]
        # A DuckDB file's tables are in `main` unless they were given a schema.
        if (
            alike
            and not found
            and (self._session.runner.server(alike[0]) or not places[alike[0]].startswith("main."))
        ):
            message = f"The model is about {table}, but only {places[alike[0]]} is connected. Connect to its schema."
            raise SourceError(message, code="source_not_found")
        found = found or matching(name, catalog.sources)
        self._namesakes.update(set(alike) - set(found))
        columns = catalog.stored_names(found[0]) if found and not catalog.failure(found[0]) else ()
        return found[0] if found else name, columns

    def type_of(self, source: str, column: str) -> Type:
        return self._session.runner.column(source, column).type

    def spellings(self, source: str, column: str, text: str) -> Sequence[str]:
        return self._session.probe.spellings(source, column, text)

    def check(self, definitions: Definitions) -> None:
        check_config(Config(definitions), self._session)

    def without_namesakes(self, definitions: Definitions) -> Definitions:
        if not (hidden := self._namesakes - set(definitions.sources)):
            return definitions
        allowed = tuple(
            one
            for one in self._catalog.sources
            if one not in hidden and (one in definitions.sources or self._catalog.kind(one) != "view")
        )
        return definitions.model_copy(update={"policy": Policy(allowed_sources=allowed)})
