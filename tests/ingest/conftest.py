from dataclasses import dataclass

import duckdb
import pytest

from askproof.ingest import FoundTable, LoadReport, load_memory
from askproof.ingest.reader import FileReader
from askproof.spec.definitions import ReadOptions

TABLE = 'my "table"'
QUOTED = '"my ""table"""'


@dataclass
class Table:
    types: dict[str, str]
    rows: list[tuple]
    loaded: LoadReport

    def column(self, name):
        return [row[list(self.types).index(name)] for row in self.rows]

    def problem(self, name):
        return f"{self.loaded.problems[name].text} {self.loaded.problems[name].cells}"

    @property
    def notes(self):
        remarks = [
            *self.loaded.notes,
            *(note for notes in self.loaded.column_notes.values() for note in notes),
        ]
        return " ".join(f"{remark.text} {remark.cells}" for remark in remarks)


def _table(connection, loaded):
    cursor = connection.cursor()
    assert cursor.execute("SHOW TABLES").fetchall() == [(TABLE,)]
    types = {name: type_ for name, type_, *_ in cursor.execute(f"DESCRIBE {QUOTED}").fetchall()}
    return Table(types, cursor.execute(f"FROM {QUOTED}").fetchall(), loaded)


@pytest.fixture
def read(tmp_path):
    """Loads paths, or texts and bytes saved under `name`, on a connection that may read nothing else."""
    scratch = tmp_path / "scratch"
    scratch.mkdir()

    def read(*contents, name="data.csv", sheet=None, **options):
        paths = []
        for number, content in enumerate(contents):
            if isinstance(content, str | bytes):
                path = tmp_path / (f"{number + 1}_{name}" if len(contents) > 1 else name)
                path.write_bytes(content.encode() if isinstance(content, str) else content)
                content = path
            paths.append(content)
        with duckdb.connect(config={"autoload_known_extensions": False}) as connection:
            connection.execute("SET allowed_paths = ?", [list(map(str, paths))])
            connection.execute("SET allowed_directories = ?", [[str(scratch)]])
            connection.execute("SET enable_external_access = false")
            reader = FileReader(paths, lambda use: use(connection))
            loaded = reader.load(connection, TABLE, FoundTable(sheet), ReadOptions(**options), scratch)
            return _table(connection, loaded)

    return read


@pytest.fixture
def read_memory():
    def read(data):
        with duckdb.connect(config={"enable_external_access": False}) as connection:
            return _table(connection, load_memory(connection, TABLE, data))

    return read
