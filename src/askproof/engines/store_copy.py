"""What an s3:// source names. Lake tables are read where they are, and other files from a copy."""

import glob
import re
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path

from askproof.engines.locations import (
    FileSet,
    Location,
    StoreLocation,
    expand,
    is_data_name,
    text_parts,
)
from askproof.ingest.lakes import LakeTable, refuse_versioned, table_at, tables_in
from askproof.ingest.lakes.storage import S3Storage, StoredFile
from askproof.spec.errors import SourceError


class StoreCopy:
    """`files` and `tables` are what a local folder with the same content would give."""

    def __init__(self, location: StoreLocation) -> None:
        self._location = location
        self._path = location.shown.removeprefix("s3://")
        self._storage = S3Storage(self._path.partition("/")[0])
        self.identity = f"{self._storage.endpoint or ''} {location.shown}"
        self._found = self.tables, objects = self._find()
        self._folder = tempfile.TemporaryDirectory(prefix="askproof-")
        self.files: list[FileSet] = []
        if not self.tables and not objects:
            raise SourceError(f"There is no data file at {location.shown}.", code="source_not_found")
        for one in objects:
            if ".." in one.path.split("/"):
                raise SourceError(f"Cannot copy s3://{one.path}, which has '..' in its name.")
            self._storage.copy(one.path, Path(self._folder.name, one.path))
        if objects:
            self.files = expand(Location(f"{self._folder.name}/{self._path}", location.name))

    def _find(self) -> tuple[list[LakeTable], list[StoredFile]]:
        storage, path = self._storage, self._path
        if glob.has_magic(path) and "?" not in path and not storage.file(path):
            return [], self._matching()
        if table := table_at(storage, path):
            if table.kind != "folder" or not (parts := text_parts(table)):
                return [table], []
            return [], [one._replace(path=f"{path}/{one.path}") for one in parts]
        if file := storage.file(path):
            return [], [file]
        names = [one for one in storage.children(path)[1] if is_data_name(one)]
        if files := [file for name in names if (file := storage.file(f"{path}/{name}"))]:
            refuse_versioned(storage, [files[0].path])
            return [], files
        return tables_in(storage, path), []

    def _matching(self) -> list[StoredFile]:
        folder = re.split(r"[*[]", self._path)[0].rpartition("/")[0]
        pattern = self._path.replace("**/", "*")
        listed = (one._replace(path=f"{folder}/{one.path}") for one in self._storage.files(folder))
        found = [
            one
            for one in listed
            if fnmatchcase(one.path, pattern)
            and is_data_name(one.path)
            and ("**" in self._path or one.path.count("/") == pattern.count("/"))
        ]
        refuse_versioned(self._storage, [one.path for one in found])
        return found

    def shown(self, text: str) -> str:
        """With the copy's path turned back into the URL."""
        return text.replace(f"{self._folder.name}/", "s3://")

    def is_current(self) -> bool:
        return self._find() == self._found

    def close(self) -> None:
        self._folder.cleanup()
