"""One file, or the files of a glob, as a snapshot holds them: their hash, their reader and their copy."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from askproof.engines.content_hash import LazyHash, hash_files
from askproof.engines.engine import Progress
from askproof.engines.file_sources import FileSource, sheet_options
from askproof.engines.locations import FileSet, stamp
from askproof.ingest import FoundTable, LoadReport
from askproof.ingest.formats import file_format, plain_path
from askproof.ingest.reader import Borrow, FileReader
from askproof.proof.hashes import digest_strings
from askproof.spec.definitions import ReadOptions

if TYPE_CHECKING:
    from askproof.engines.parsed_cache import ParsedCache

_ANNOUNCED_BYTES = 5_000_000
# Smaller files are parsed as quickly as a copy is opened.
_CACHED_BYTES = 2_000_000
_CACHED_PACKED_BYTES = 100_000


def content_hash(files: FileSet) -> str:
    content = hash_files(files.paths)
    return (
        digest_strings("partitions", [content, list(files.partitions.items())])
        if files.partitions
        else content
    )


class OpenFiles:
    def __init__(
        self, files: FileSet, digest: LazyHash, borrow: Borrow, progress: Progress, cache_folder: Path | None
    ) -> None:
        self.digest = digest
        self._files = files
        self._reader = FileReader(files.paths, borrow, files.partitions)
        self._progress = progress
        first, format_ = files.paths[0], file_format(files.paths[0])
        self._size = sum(one[0] for one in stamp([str(path) for path in files.paths]) if one)
        self._is_parsed = format_ != "parquet"
        self._cache: ParsedCache | None = None
        is_packed = format_ == "workbook" or plain_path(first) != first
        is_slow = self._is_parsed and self._size > (_CACHED_PACKED_BYTES if is_packed else _CACHED_BYTES)
        if cache_folder and is_slow:
            from askproof.engines import parsed_cache

            if self._size < parsed_cache.size_limit():
                self._cache = parsed_cache.ParsedCache(cache_folder, files.paths, self.digest.result, borrow)

    def tables(self, options: Mapping[str, ReadOptions]) -> list[FoundTable]:
        """A file that cannot be read is listed too, and fails when it is loaded."""
        find = partial(self._reader.tables, partial(sheet_options, self._files, options))
        settings = self._files.name, sorted(options.items())
        return (self._cache.tables(settings, find) if self._cache else find()) or [FoundTable()]

    def load(self, source: FileSource, connection: Any, name: str, scratch: Path) -> LoadReport:
        def parse() -> LoadReport:
            if self._size > _ANNOUNCED_BYTES:
                self._progress(f"Reading {name} ({self._size / 1e6:,.0f} MB)")
            return self._reader.load(connection, name, source.table, source.options, scratch)

        if self._is_parsed:
            # Hashing costs little beside parsing, and can share its time.
            self.digest.start()
        if self._cache is None:
            return parse()
        return self._cache.load((source.table, source.options), connection, name, scratch, parse)

    def close(self) -> None:
        if self._cache:
            self._cache.flush()
