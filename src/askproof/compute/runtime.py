"""Which numeric libraries are installed, and whether their files are the ones that were installed."""

import base64
import csv
import hashlib
import platform
import sys
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from askproof.compute.contract import read_contract
from askproof.compute.pin import CONTRACT_HASH
from askproof.proof.hashes import digest
from askproof.spec.errors import AskproofError
from askproof.spec.version import __version__

LIBRARIES = ("numpy", "scipy", "pyarrow", "pyxirr", "rapidfuzz")


@dataclass(frozen=True, slots=True)
class Finding:
    check: str
    ok: bool
    detail: str


@cache
def runtime() -> dict[str, Any]:
    """The library versions for a receipt. The digest covers their recorded file hashes, not their location."""
    installed = {name: metadata.distribution(name) for name in LIBRARIES}
    records = {
        name: hashlib.sha256("".join(sorted(map("".join, _records(one)))).encode()).hexdigest()
        for name, one in installed.items()
    }
    versions = {name: one.version for name, one in installed.items()}
    return {
        "versions": {"askproof": __version__, "python": platform.python_version(), **versions},
        "digest": digest("runtime", {"versions": versions, "records": records}),
        "platform": f"{sys.platform}-{platform.machine()}",
        "precision": "float64",
        "threads": 1,
    }


def _records(library: metadata.Distribution) -> list[tuple[str, str]]:
    """Each file and its `algorithm=hash`, less what the installer wrote: scripts and its own notes."""
    rows = csv.reader((library.read_text("RECORD") or "").splitlines())
    return [
        (row[0], row[1])
        for row in rows
        if row and row[1] and not row[0].startswith("..") and ".dist-info/" not in row[0]
        if not row[0].endswith(".pyc")
    ]


def verify_installation() -> list[Finding]:
    """Checks the contract against its pin, and every file of each library against its record."""
    return [_verify_contract(), *map(verify_library, LIBRARIES)]


def _verify_contract() -> Finding:
    try:
        count = len(read_contract()["operations"])
    except (AskproofError, OSError, UnicodeError) as error:
        return Finding("contract", False, str(error))
    return Finding("contract", True, f"{count:,} operations, hash {CONTRACT_HASH}")


def verify_library(name: str) -> Finding:
    try:
        library = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return Finding(name, False, f"not installed: pip install {name}")
    records = _records(library)
    if not records:
        return Finding(name, False, f"{library.version} was installed with no file hashes to check")
    changed = [path for path, recorded in records if not _matches(str(library.locate_file(path)), recorded)]
    if changed:
        detail = f"{len(changed):,} of {len(records):,} files changed or missing, such as {changed[0]}"
        return Finding(name, False, f"{library.version}: {detail}. Reinstall it.")
    return Finding(name, True, f"{library.version}: {len(records):,} files match their record")


def _matches(path: str, recorded: str) -> bool:
    algorithm, _, expected = recorded.partition("=")
    try:
        with Path(path).open("rb") as file:
            found = hashlib.file_digest(file, algorithm).digest()
    except OSError:
        return False
    return base64.urlsafe_b64encode(found).decode().rstrip("=") == expected
